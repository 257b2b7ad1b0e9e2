// The Blueprint virtual machine. Operands are raw pointers and values, as they are in a loaded function.
#include "StandIn/Objects.h"
#include "UObject/Stack.h"

namespace
{
constexpr int32 MaxScriptDepth = 120;

template <typename T>
T ReadOperand(FFrame& Stack)
{
	T Value;
	FMemory::Memcpy(&Value, Stack.Code, sizeof(T));
	Stack.Code += sizeof(T);
	return Value;
}

FString ReadString(FFrame& Stack)
{
	FString Text;
	while (const TCHAR Character = ReadOperand<TCHAR>(Stack))
	{
		Text += Character;
	}
	return Text;
}

template <typename T>
void Yield(void* Result, T Value)
{
	*static_cast<T*>(Result) = MoveTemp(Value);
}

void UseVariable(FFrame& Stack, FProperty* Property, uint8* Address, void* Result)
{
	Stack.MostRecentProperty = Property;
	Stack.MostRecentPropertyAddress = Address;
	if (Result)
	{
		Property->CopyCompleteValueToScriptVM(Result, Address);
	}
}

void UseVariableIn(FFrame& Stack, FProperty* Property, void* Container, void* Result)
{
	Stack.MostRecentPropertyContainer = static_cast<uint8*>(Container);
	UseVariable(Stack, Property, Property->ContainerPtrToValuePtr<uint8>(Container), Result);
}

uint8* FindOutParameter(const FFrame& Stack, const FProperty* Property)
{
	for (const FOutParmRec* Record = Stack.OutParms; Record; Record = Record->NextOutParm)
	{
		if (Record->Property == Property)
		{
			return Record->PropAddr;
		}
	}
	StandIn::CheckFailed("the frame has a record for each out parameter", __FILE__, __LINE__);
}

void Assign(FFrame& Stack)
{
	Stack.Step(Stack.Object, nullptr);
	uint8* Target = Stack.MostRecentPropertyAddress;
	if (const FBoolProperty* Bool = CastField<FBoolProperty>(Stack.MostRecentProperty))
	{
		bool bValue = false;
		Stack.Step(Stack.Object, &bValue);
		Bool->SetPropertyValue(Target, bValue);
	}
	else
	{
		Stack.Step(Stack.Object, Target);
	}
}

void StepInContext(UObject* Context, FFrame& Stack, void* Result)
{
	UObject* Target = nullptr;
	Stack.Step(Context, &Target);
	const int32 End = ReadOperand<int32>(Stack);
	if (IsValid(Target))
	{
		return Stack.Step(Target, Result);
	}
	UE_LOG(LogCore, Warning, TEXT("Accessed None in %s"), *Stack.Node->GetPathName());
	Stack.Code += End;
}

void Call(EExprToken Opcode, UObject* Context, FFrame& Stack, void* Result)
{
	const bool bByName = Opcode == EX_VirtualFunction || Opcode == EX_LocalVirtualFunction;
	UFunction* Function =
		bByName ? Context->FindFunctionChecked(ReadOperand<FName>(Stack)) : ReadOperand<UFunction*>(Stack);
	// EX_CallMath goes straight to the thunk, and leaves CurrentNativeFunction as it was.
	if (Opcode == EX_CallMath)
	{
		Function->GetNativeFunc()(Function->GetOuterUClass()->GetDefaultObject(), Stack, Result);
	}
	else
	{
		Context->CallFunction(Stack, Result, Function);
	}
	Stack.MostRecentPropertyAddress = nullptr;
}
}

void FFrame::Step(UObject* Context, RESULT_DECL)
{
	void* const Result = RESULT_PARAM;
	switch (const EExprToken Opcode = ReadOperand<EExprToken>(*this))
	{
	case EX_LocalVariable:
		return UseVariableIn(*this, ReadOperand<FProperty*>(*this), Locals, Result);
	case EX_InstanceVariable:
		return UseVariableIn(*this, ReadOperand<FProperty*>(*this), Context, Result);
	case EX_LocalOutVariable: {
		FProperty* Property = ReadOperand<FProperty*>(*this);
		return UseVariable(*this, Property, FindOutParameter(*this, Property), Result);
	}
	case EX_Let:
		return Assign(*this);
	case EX_Context:
		return StepInContext(Context, *this, Result);
	case EX_JumpIfNot: {
		bool bCondition = false;
		Step(Object, &bCondition);
		const int32 Distance = ReadOperand<int32>(*this);
		return SkipCode(bCondition ? 0 : Distance);
	}
	case EX_ComputedJump: {
		int32 Offset = 0;
		Step(Object, &Offset);
		Code = &Node->Script[Offset];
		return;
	}
	case EX_VirtualFunction:
	case EX_FinalFunction:
	case EX_LocalVirtualFunction:
	case EX_LocalFinalFunction:
	case EX_CallMath:
		return Call(Opcode, Context, *this, Result);
	case EX_Nothing:
		return;
	case EX_EndFunctionParms:
		--Code;
		return;
	case EX_Self:
		return Yield(Result, Context);
	case EX_NoObject:
		return Yield<UObject*>(Result, nullptr);
	case EX_ObjectConst:
		return Yield(Result, ReadOperand<UObject*>(*this));
	case EX_True:
	case EX_False:
		return Yield(Result, Opcode == EX_True);
	case EX_ByteConst:
		return Yield(Result, ReadOperand<uint8>(*this));
	case EX_IntConst:
		return Yield(Result, ReadOperand<int32>(*this));
	case EX_Int64Const:
		return Yield(Result, ReadOperand<int64>(*this));
	case EX_FloatConst:
		return Yield(Result, ReadOperand<float>(*this));
	case EX_DoubleConst:
		return Yield(Result, ReadOperand<double>(*this));
	case EX_NameConst:
		return Yield(Result, ReadOperand<FName>(*this));
	case EX_UnicodeStringConst:
		return Yield(Result, ReadString(*this));
	case EX_TextConst:
		return Yield(Result, FText::FromString(ReadString(*this)));
	default:
		UE_LOG(LogCore, Fatal, TEXT("Unknown code token %02X in %s"), Opcode, *Node->GetPathName());
	}
}

void FFrame::StepCompiledIn(void* Result, const FFieldClass* Expected)
{
	if (Code)
	{
		return Step(Object, Result);
	}
	FProperty* Property = static_cast<FProperty*>(PropertyChainForCompiledIn);
	check(Property && Property->IsA(Expected));
	PropertyChainForCompiledIn = Property->Next;
	if (Property->HasAnyPropertyFlags(CPF_OutParm))
	{
		UseVariable(*this, Property, FindOutParameter(*this, Property), nullptr);
	}
	else
	{
		UseVariableIn(*this, Property, Locals, Result);
	}
}

DEFINE_FUNCTION(StandIn::ProcessInternal)
{
	static thread_local int32 Depth = 0;
	if (Depth == MaxScriptDepth)
	{
		UE_LOG(LogCore, Error, TEXT("Infinite script recursion (%d calls) detected in %s"), Depth,
			*Stack.Node->GetPathName());
		return;
	}
	TGuardValue<int32> Deeper(Depth, Depth + 1);
	while (*Stack.Code != EX_Return)
	{
		// Left behind by a thunk that did not step over its arguments.
		check(*Stack.Code != EX_EndFunctionParms);
		Stack.Step(Stack.Object, nullptr);
	}
	Stack.SkipCode(1);
	Stack.Step(Stack.Object, RESULT_PARAM);
}
