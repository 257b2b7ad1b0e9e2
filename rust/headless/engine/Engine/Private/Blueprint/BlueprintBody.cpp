#include "Blueprint/BlueprintBody.h"

#include "Kismet/KismetSystemLibrary.h"
#include "StandIn/Reflection.h"

void FBlueprintBody::CompileBlock()
{
	Statements();
	Emit(EX_Return, EX_Nothing);
}

void FBlueprintBody::CompileEntryJump()
{
	Emit(EX_ComputedJump, EX_LocalVariable, Function->ChildProperties);
}

void FBlueprintBody::CompileEventStub(UFunction* Ubergraph, int32 Offset)
{
	Emit(EX_LocalFinalFunction, Ubergraph, EX_IntConst, Offset, EX_EndFunctionParms, EX_Return, EX_Nothing);
}

void FBlueprintBody::Statements()
{
	Reader.Expect(TEXT("{"));
	while (!Reader.Accept(TEXT("}")))
	{
		Statement();
	}
}

void FBlueprintBody::Statement()
{
	if (Reader.Accept(TEXT("local")))
	{
		FStandInReflection::Append(Function, ReadBlueprintVariable(Reader, Function), CPF_None);
	}
	else if (Reader.Accept(TEXT("print")))
	{
		Print();
	}
	else if (Reader.Accept(TEXT("return")))
	{
		Emit(EX_Return);
		Function->GetReturnProperty() ? Expression(Function->GetReturnProperty()) : Emit(EX_Nothing);
	}
	else if (Reader.Accept(TEXT("if")))
	{
		const FBoolProperty Condition(Function, TEXT("the condition"), RF_NoFlags);
		Emit(EX_JumpIfNot);
		Expression(&Condition);
		EmitSkippable([this] { Statements(); });
	}
	else if (Reader.Peek(1) == TEXT("="))
	{
		const FProperty* Target = FindVariable(Reader.Take());
		Reader.Require(Target, TEXT("there is no such variable"));
		Reader.Expect(TEXT("="));
		Emit(EX_Let);
		Variable(Target);
		Expression(Target);
	}
	else
	{
		Call(nullptr);
	}
}

void FBlueprintBody::Print()
{
	UFunction* Callee = UKismetSystemLibrary::StaticClass()->FindFunctionByName(TEXT("PrintString"));
	Emit(EX_CallMath, Callee, EX_Self);
	Expression(Callee->FindPropertyByName(TEXT("InString")));
	Emit(EX_True, EX_True, EX_LocalVariable, Temporary(Callee->FindPropertyByName(TEXT("TextColor"))), EX_FloatConst,
		2.f, EX_NameConst, FName(), EX_EndFunctionParms);
}

void FBlueprintBody::Expression(const FProperty* Wanted)
{
	if (Literal(Wanted))
	{
		return;
	}
	if (Reader.Peek(1) == TEXT("(") || Reader.Peek(1) == TEXT("."))
	{
		return Call(Wanted);
	}
	const FProperty* Given = FindVariable(Reader.Take());
	RequireType(Wanted, Given);
	Variable(Given);
}

bool FBlueprintBody::Literal(const FProperty* Wanted)
{
	const FString Next = Reader.Peek();
	if (Next.StartsWith(TEXT("\"")))
	{
		if (Wanted->IsA<FNameProperty>())
		{
			Emit(EX_NameConst, FName(Reader.Take()));
		}
		else if (Wanted->IsA<FStrProperty>())
		{
			EmitString(EX_UnicodeStringConst, Reader.Take());
		}
		else if (Wanted->IsA<FTextProperty>())
		{
			EmitString(EX_TextConst, Reader.Take());
		}
		else
		{
			RequireType(Wanted, nullptr);
		}
	}
	else if (Next.IsNumeric())
	{
		const int64 Whole = FCString::Atoi64(*Reader.Take());
		if (Wanted->IsA<FIntProperty>())
		{
			Emit(EX_IntConst, int32(Whole));
		}
		else if (Wanted->IsA<FInt64Property>())
		{
			Emit(EX_Int64Const, Whole);
		}
		else if (Wanted->IsA<FByteProperty>() || Wanted->IsA<FEnumProperty>())
		{
			Emit(EX_ByteConst, uint8(Whole));
		}
		else if (Wanted->IsA<FFloatProperty>())
		{
			Emit(EX_FloatConst, float(FCString::Atod(*Next)));
		}
		else if (Wanted->IsA<FDoubleProperty>())
		{
			Emit(EX_DoubleConst, FCString::Atod(*Next));
		}
		else
		{
			RequireType(Wanted, nullptr);
		}
	}
	else if (Wanted->IsA<FBoolProperty>() && (Reader.Accept(TEXT("true")) || Reader.Accept(TEXT("false"))))
	{
		Emit(Next == TEXT("true") ? EX_True : EX_False);
	}
	else if (Wanted->IsA<FObjectProperty>() && (Reader.Accept(TEXT("self")) || Reader.Accept(TEXT("none"))))
	{
		Emit(Next == TEXT("self") ? EX_Self : EX_NoObject);
	}
	else
	{
		return false;
	}
	return true;
}

void FBlueprintBody::Call(const FProperty* Wanted)
{
	const UClass* Scope = Class;
	const FObjectProperty* Target = nullptr;
	const bool bParent = Reader.Accept(TEXT("super"));
	if (bParent)
	{
		Scope = Class->GetSuperClass();
	}
	else if (Reader.Peek(1) == TEXT("."))
	{
		const FString Name = Reader.Take();
		Target = CastField<FObjectProperty>(FindVariable(Name));
		Scope = Target ? Target->PropertyClass.Get() : FindFirstObject<UClass>(*Name);
		Reader.Require(Scope, Name + TEXT(" is neither an object variable nor a class"));
	}
	Reader.Accept(TEXT("."));
	const FName Name(Reader.Take());
	UFunction* Callee = Scope->FindFunctionByName(Name);
	Reader.Require(Callee, TEXT("there is no function ") + Name.ToString());
	// What runs is decided when the asset is compiled, so nothing added to a function map since then counts.
	while (Callee->HasAnyFlags(RF_Transient) && Callee->GetSuperFunction())
	{
		Callee = Callee->GetSuperFunction();
	}

	if (Wanted)
	{
		RequireType(Wanted, Callee->GetReturnProperty());
	}
	else if (const FProperty* Result = Callee->GetReturnProperty())
	{
		Emit(EX_Let, EX_LocalVariable, Temporary(Result));
	}

	const bool bScript = !Callee->IsNative();
	const auto EmitCall = [&] {
		if (!bScript && Callee->HasAnyFunctionFlags(FUNC_Static))
		{
			Emit(EX_CallMath, Callee);
		}
		else if (bParent || Callee->HasAnyFunctionFlags(FUNC_Final))
		{
			Emit(bScript ? EX_LocalFinalFunction : EX_FinalFunction, Callee);
		}
		else
		{
			Emit(bScript ? EX_LocalVirtualFunction : EX_VirtualFunction, Name);
		}
		Arguments(Callee);
	};
	if (!Target)
	{
		return EmitCall();
	}
	Emit(EX_Context);
	Variable(Target);
	EmitSkippable(EmitCall);
}

void FBlueprintBody::Arguments(const UFunction* Callee)
{
	Reader.Expect(TEXT("("));
	for (TFieldIterator<FProperty> Parameter(Callee); Parameter && Parameter->HasAnyPropertyFlags(CPF_Parm);
		 ++Parameter)
	{
		if (Parameter->HasAnyPropertyFlags(CPF_ReturnParm))
		{
			continue;
		}
		Reader.Peek() == TEXT(")") ? Variable(Temporary(*Parameter)) : Expression(*Parameter);
		Reader.Accept(TEXT(","));
	}
	Reader.Expect(TEXT(")"));
	Emit(EX_EndFunctionParms);
}

void FBlueprintBody::Variable(const FProperty* Property)
{
	Emit(Property->GetOwnerStruct() != Function       ? EX_InstanceVariable
		 : Property->HasAnyPropertyFlags(CPF_OutParm) ? EX_LocalOutVariable
													  : EX_LocalVariable,
		Property);
}

FProperty* FBlueprintBody::FindVariable(const FString& Name) const
{
	for (FProperty* Property : TFieldRange<FProperty>(Function))
	{
		if (Property->GetName() == Name)
		{
			return Property;
		}
	}
	return Class->FindPropertyByName(*Name);
}

FProperty* FBlueprintBody::Temporary(const FProperty* Like)
{
	FProperty* Local = FStandInReflection::Duplicate(Like, Function);
	Local->NamePrivate = FName(TEXT("Temp"), Function->Script.Num());
	Local->ClearPropertyFlags(CPF_ParmFlags);
	return FStandInReflection::Append(Function, Local, CPF_None);
}

void FBlueprintBody::RequireType(const FProperty* Wanted, const FProperty* Given) const
{
	Reader.Require(
		Given && (Wanted->SameType(Given) || (Wanted->IsA<FObjectProperty>() && Given->IsA<FObjectProperty>())),
		Wanted->GetName() + TEXT(" needs a value of kind ") + Wanted->GetClass()->GetName());
}

void FBlueprintBody::EmitString(EExprToken Opcode, const FString& Text)
{
	Emit(Opcode);
	Function->Script.Append(reinterpret_cast<const uint8*>(*Text), (Text.Len() + 1) * sizeof(TCHAR));
}

void FBlueprintBody::EmitSkippable(TFunctionRef<void()> Skipped)
{
	Emit(int32(0));
	const int32 Start = Function->Script.Num();
	Skipped();
	const int32 Distance = Function->Script.Num() - Start;
	FMemory::Memcpy(&Function->Script[Start - sizeof(Distance)], &Distance, sizeof(Distance));
}
