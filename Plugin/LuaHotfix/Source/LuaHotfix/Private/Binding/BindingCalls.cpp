// Calls into the engine, the frames of calls that come from it, and latent actions.

#include "Binding/BindingApi.h"
#include "Engine/LatentActionManager.h"
#include "Engine/World.h"
#include "LatentActions.h"
#include "UObject/Class.h"
#include "UObject/UObjectIterator.h"

namespace LuaHotfix::Binding
{
namespace
{
const TCHAR* const ResumeName = TEXT("LuaHotfixResume");
/** Null unless it is in the function map. */
UFunction* ResumeFunction = nullptr;

/** Blueprint numbers its own latent nodes too, and two actions of one object must not share a number. */
int32 ActionNumber(int32 Ticket)
{
	return Ticket ^ 0x4C480000;
}

void ResumeThunk(UObject*, FFrame& Stack, RESULT_DECL)
{
	OnResume(*reinterpret_cast<const int32*>(Stack.Locals));
}

void ClearAllFunctionCaches()
{
	for (TObjectIterator<UClass> It; It; ++It)
	{
		It->ClearFunctionMapsCaches();
	}
}

UFunction* MakeResumeFunction()
{
	UFunction* Function = NewObject<UFunction>(UObject::StaticClass(), ResumeName, RF_Public | RF_Transient);
	Function->AddToRoot();
	FIntProperty* Ticket = new FIntProperty(Function, TEXT("Ticket"), RF_Public);
	Ticket->PropertyFlags |= CPF_Parm;
	Function->AddCppProperty(Ticket);
	Function->StaticLink(true);
	Function->FunctionFlags |= FUNC_Native | FUNC_Final | FUNC_Public;
	Function->SetNativeFunc(&ResumeThunk);
	return Function;
}

/** The engine finishes an action by calling a function of its target, which can be any object. */
void AddResumeFunction()
{
	static UFunction* const Function = MakeResumeFunction();
	ResumeFunction = Function;
	UObject::StaticClass()->AddFunctionToFunctionMap(Function, ResumeName);
	ClearAllFunctionCaches();
}

/** Runs a thunk on the caller's own buffer, which spares the copy and the checks of ProcessEvent. */
void InvokeNative(UObject* Object, UFunction* Function, uint8* Buffer)
{
	FFrame Frame(Object, Function, Buffer, nullptr, Function->ChildProperties);
	if (Function->HasAnyFunctionFlags(FUNC_HasOutParms))
	{
		FOutParmRec* Record = static_cast<FOutParmRec*>(FMemory_Alloca(sizeof(FOutParmRec) * Function->NumParms));
		FOutParmRec** Link = &Frame.OutParms;
		FField* Field = Function->ChildProperties;
		for (int32 Index = 0; Index < Function->NumParms; ++Index, Field = Field->Next)
		{
			FProperty* Property = static_cast<FProperty*>(Field);
			if (Property->HasAnyPropertyFlags(CPF_OutParm))
			{
				Record->Property = Property;
				Record->PropAddr = Buffer + Property->GetOffset_ForInternal();
				Record->NextOutParm = nullptr;
				*Link = Record;
				Link = &Record++->NextOutParm;
			}
		}
	}
	const bool bHasResult = Function->ReturnValueOffset != MAX_uint16;
	Function->Invoke(Object, Frame, bHasResult ? Buffer + Function->ReturnValueOffset : nullptr);
}
}

bool Invoke(const UObject& Object, const UObject& Function, uint8* Buffer, uint32 Size)
{
	UFunction* Callee = static_cast<UFunction*>(Mutable(Function));
	if (Callee->ParmsSize > Size)
	{
		return false;
	}
	const bool bNative = Callee->HasAnyFunctionFlags(FUNC_Native);
	UClass* Owner = static_cast<UClass*>(Callee->GetOuter());
	if (bNative && Owner->HasAnyClassFlags(CLASS_Interface) && !Mutable(Object)->GetInterfaceAddress(Owner))
	{
		// A Blueprint has the interface and leaves this function out, so there is no C++ object to run it on.
		return true;
	}
	if (bNative && !Callee->HasAnyFunctionFlags(FUNC_Net | FUNC_BlueprintAuthorityOnly | FUNC_BlueprintCosmetic))
	{
		InvokeNative(Mutable(Object), Callee, Buffer);
	}
	else
	{
		// An actor's own version does nothing until its world has initialised its actors.
		Mutable(Object)->UObject::ProcessEvent(Callee, Buffer);
	}
	return true;
}

uint8* FrameLocals(FFrame* Frame)
{
	// A function with no parameters may have no buffer, and null would say that the call came from bytecode.
	return Frame->Code ? nullptr : Frame->Locals ? Frame->Locals : reinterpret_cast<uint8*>(Frame);
}

uint8* FrameOutput(FFrame* Frame, uint32 Offset)
{
	// By offset, since the records may name the properties of a copy of the function.
	for (const FOutParmRec* Record = Frame->OutParms; Record; Record = Record->NextOutParm)
	{
		if (static_cast<uint32>(Record->Property->GetOffset_ForInternal()) == Offset)
		{
			return Record->PropAddr;
		}
	}
	return nullptr;
}

uint8* FrameStep(FFrame* Frame, uint8* To)
{
	Frame->MostRecentPropertyAddress = nullptr;
	Frame->Step(Frame->Object, To);
	return Frame->MostRecentPropertyAddress;
}

void FrameFinish(FFrame* Frame)
{
	++Frame->Code;
}

void WriteLatentInfo(uint8* Value, const UObject& Target, int32 Ticket)
{
	if (!ResumeFunction)
	{
		AddResumeFunction();
	}
	*reinterpret_cast<FLatentActionInfo*>(Value) =
		FLatentActionInfo(Ticket, ActionNumber(Ticket), ResumeName, Mutable(Target));
}

bool IsLatentPending(const UObject& Target, int32 Ticket)
{
	UWorld* World = Target.GetWorld();
	return World && World->GetLatentActionManager().FindExistingAction<FPendingLatentAction>(
						Mutable(Target), ActionNumber(Ticket));
}

void RemoveResumeFunction()
{
	if (ResumeFunction && UObjectInitialized())
	{
		UObject::StaticClass()->RemoveFunctionFromFunctionMap(ResumeFunction);
		ClearAllFunctionCaches();
	}
	ResumeFunction = nullptr;
}
}
