#include "Blueprint/BlueprintBody.h"
#include "Engine/Blueprint.h"
#include "Engine/BlueprintGeneratedClass.h"
#include "GameFramework/Actor.h"
#include "StandIn/Content.h"
#include "StandIn/Process.h"
#include "StandIn/Reflection.h"

namespace
{
/** Reads every declaration first, so that a body can call a function that comes later. */
class FBlueprintClassBuilder
{
public:
	FBlueprintClassBuilder(UClass* InClass, const FString& File)
		: Class(InClass), Reader(File, *StandIn::FindContent(File))
	{
	}

	void Build()
	{
		Discard();
		while (!Reader.AtEnd())
		{
			Declaration();
		}
		Reader.Require(Class->GetSuperClass(), TEXT("a Blueprint needs a parent"));
		Class->Bind();
		Class->StaticLink(true);
		for (const FBody& Body : Bodies)
		{
			Compile(Body);
		}
		for (UFunction* Function : TFieldRange<UFunction>(Class, EFieldIterationFlags::None))
		{
			Function->Bind();
			Function->StaticLink(true);
		}
		Class->ClearFunctionMapsCaches();
		SetDefaults();
	}

private:
	struct FBody
	{
		UFunction* Function;
		int32 Position;
		bool bInUbergraph;
	};

	/** Empties the function map altogether, as a recompile does. */
	void Discard()
	{
		TArray<FName> Names;
		Class->GenerateFunctionList(Names);
		for (const FName Name : Names)
		{
			Class->RemoveFunctionFromFunctionMap(Class->FindFunctionByName(Name));
		}
		for (UField* Child = Class->Children; Child; Child = Child->Next)
		{
			Child->Rename(nullptr, GetTransientPackage());
		}
		Class->Children = nullptr;
		Class->Interfaces.Empty();
		Class->ClearFunctionMapsCaches();
		Class->DestroyChildPropertiesAndResetPropertyLinks();
	}

	UClass* ReadClass()
	{
		UClass* Named = LoadObject<UClass>(nullptr, *Reader.Take());
		Reader.Require(Named, TEXT("there is no such class"));
		return Named;
	}

	void Declaration()
	{
		if (Reader.Accept(TEXT("parent")))
		{
			Class->SetSuperStruct(ReadClass());
		}
		else if (Reader.Accept(TEXT("implements")))
		{
			Class->Interfaces.Add({ReadClass(), 0, true});
		}
		else if (Reader.Accept(TEXT("var")))
		{
			const FProperty* Variable = FStandInReflection::Append(
				Class, ReadBlueprintVariable(Reader, Class), CPF_Edit | CPF_BlueprintVisible);
			if (Reader.Accept(TEXT("=")))
			{
				Defaults.Emplace(Variable->GetFName(), Reader.Take());
			}
		}
		else if (Reader.Accept(TEXT("default")))
		{
			const FName Name(Reader.Take());
			Reader.Expect(TEXT("="));
			Defaults.Emplace(Name, Reader.Take());
		}
		else if (Reader.Accept(TEXT("event")))
		{
			DeclareFunction(true);
		}
		else
		{
			Reader.Expect(TEXT("function"));
			DeclareFunction(false);
		}
	}

	UFunction* AddFunction(FName Name, EFunctionFlags Flags)
	{
		UFunction* Function = NewObject<UFunction>(Class, Name, RF_Public);
		Function->FunctionFlags = Flags;
		Function->Next = Class->Children;
		Class->Children = Function;
		Class->AddFunctionToFunctionMap(Function, Name);
		return Function;
	}

	void DeclareFunction(bool bEvent)
	{
		const FName Name(Reader.Take());
		UFunction* Inherited = Class->FindFunctionByName(Name);
		while (Inherited && Inherited->HasAnyFlags(RF_Transient))
		{
			Inherited = Inherited->GetSuperFunction();
		}
		UFunction* Function = AddFunction(Name, FUNC_BlueprintEvent | FUNC_BlueprintCallable | FUNC_Public);
		if (Inherited)
		{
			Reader.Require(
				Inherited->HasAnyFunctionFlags(FUNC_BlueprintEvent), TEXT("a Blueprint cannot override this function"));
			Function->SetSuperStruct(Inherited);
			Function->FunctionFlags |= Inherited->FunctionFlags & (FUNC_Event | FUNC_Const);
			for (TFieldIterator<FProperty> Each(Inherited); Each && Each->HasAnyPropertyFlags(CPF_Parm); ++Each)
			{
				AddParameter(Function, FStandInReflection::Duplicate(*Each, Function), Each->PropertyFlags);
			}
		}
		else
		{
			ReadParameters(Function);
		}
		// An event with parameters would need the ubergraph's persistent frame, so it is compiled as a function.
		Bodies.Add({Function, Reader.Position, bEvent && !Function->ChildProperties});
		Reader.SkipBlock();
	}

	void ReadParameters(UFunction* Function)
	{
		for (bool bOpen = Reader.Accept(TEXT("(")); bOpen && !Reader.Accept(TEXT(")")); Reader.Accept(TEXT(",")))
		{
			const EPropertyFlags Flags = Reader.Accept(TEXT("ref"))   ? CPF_OutParm | CPF_ReferenceParm
										 : Reader.Accept(TEXT("out")) ? CPF_OutParm
																	  : CPF_None;
			AddParameter(Function, ReadBlueprintVariable(Reader, Function), Flags);
		}
		if (Reader.Accept(TEXT("->")))
		{
			AddParameter(
				Function, ReadBlueprintVariable(Reader, Function, TEXT("ReturnValue")), CPF_OutParm | CPF_ReturnParm);
		}
	}

	static void AddParameter(UFunction* Function, FProperty* Parameter, EPropertyFlags Flags)
	{
		FStandInReflection::Append(Function, Parameter, Flags | CPF_Parm);
		Function->FunctionFlags |= Flags & CPF_OutParm ? FUNC_HasOutParms : FUNC_None;
	}

	void Compile(const FBody& Body)
	{
		Reader.Position = Body.Position;
		if (!Body.bInUbergraph)
		{
			return FBlueprintBody(Reader, Body.Function).CompileBlock();
		}
		if (!Ubergraph)
		{
			Ubergraph = AddFunction(
				*(TEXT("ExecuteUbergraph_") + Class->GetName().LeftChop(2)), FUNC_UbergraphFunction | FUNC_Final);
			AddParameter(Ubergraph, FStandInReflection::Make<int32>(Ubergraph, TEXT("EntryPoint")), CPF_None);
			FBlueprintBody(Reader, Ubergraph).CompileEntryJump();
		}
		Body.Function->EventGraphFunction = Ubergraph;
		Body.Function->EventGraphCallOffset = Ubergraph->Script.Num();
		FBlueprintBody(Reader, Body.Function).CompileEventStub(Ubergraph, Ubergraph->Script.Num());
		FBlueprintBody(Reader, Ubergraph).CompileBlock();
	}

	void SetDefaults()
	{
		UObject* Object = Class->GetDefaultObject();
		for (const auto& Default : Defaults)
		{
			const FProperty* Property = Class->FindPropertyByName(Default.Key);
			Reader.Require(Property && Property->ImportText_Direct(*Default.Value,
										   Property->ContainerPtrToValuePtr<void>(Object), Object, PPF_None),
				TEXT("cannot set ") + Default.Key.ToString());
		}
		if (AActor* Actor = Cast<AActor>(Object))
		{
			Actor->PrimaryActorTick.bCanEverTick |=
				Class->FindFunctionByName(TEXT("ReceiveTick"), EIncludeSuperFlag::ExcludeSuper) != nullptr;
		}
	}

	UClass* Class;
	FBlueprintReader Reader;
	TArray<FBody> Bodies;
	TArray<TPair<FName, FString>> Defaults;
	UFunction* Ubergraph = nullptr;
};
}

TOptional<FString> StandIn::FindContent(const FString& Path)
{
	for (const FBuiltIn* File = GContent; File->Name; ++File)
	{
		if (Path == UTF8_TO_TCHAR(File->Name))
		{
			return FString(UTF8_TO_TCHAR(File->Text));
		}
	}
	return {};
}

void StandIn::BuildBlueprintClass(UClass* Class)
{
	FBlueprintClassBuilder(Class, Class->GetOuter()->GetName() + TEXT(".blueprint")).Build();
}

void StandIn::LoadBlueprintPackage(const FString& Name)
{
	FString Asset;
	Name.Split(TEXT("/"), nullptr, &Asset, ESearchCase::CaseSensitive, ESearchDir::FromEnd);
	if (!FindContent(Name + TEXT(".blueprint")) ||
		StaticFindObject(nullptr, nullptr, *(Name + TEXT(".") + Asset + TEXT("_C"))))
	{
		return;
	}
	UPackage* Package = CreatePackage(*Name);
	UClass* Class =
		NewObject<UBlueprintGeneratedClass>(Package, *(Asset + TEXT("_C")), RF_Public | RF_WasLoaded | RF_NeedPostLoad);
	Class->ClassFlags = CLASS_CompiledFromBlueprint;
#if WITH_EDITOR
	// Cooking keeps only the class.
	if (!GProcess.bPackaged)
	{
		UBlueprint* Blueprint = NewObject<UBlueprint>(Package, *Asset, RF_Public | RF_Standalone);
		Blueprint->GeneratedClass = Class;
		Class->ClassGeneratedBy = Blueprint;
	}
#endif
	BuildBlueprintClass(Class);
	Class->ClearFlags(RF_NeedPostLoad);
}
