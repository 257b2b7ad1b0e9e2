// The two ways into a reflected function: ProcessEvent from C++, and CallFunction from bytecode.
#include "StandIn/Objects.h"
#include "UObject/Stack.h"
#include "UObject/UObjectThreadContext.h"

void UFunction::Invoke(UObject* Object, FFrame& Stack, RESULT_DECL)
{
	UClass* Outer = GetOuterUClass();
	if (Outer->HasAnyClassFlags(CLASS_Interface))
	{
		Object = static_cast<UObject*>(Object->GetInterfaceAddress(Outer));
	}
	TGuardValue<UFunction*> Current(Stack.CurrentNativeFunction, this);
	Func(Object, Stack, RESULT_PARAM);
}

void UObject::ProcessEvent(UFunction* Function, void* Parms)
{
	check(!IsUnreachable());
	check(!FUObjectThreadContext::Get().IsRoutingPostLoad);
	if (!IsValid(this) || (!Function->HasAnyFunctionFlags(FUNC_Native) && Function->Script.IsEmpty()))
	{
		return;
	}

	// The fast call skips the event's own function, whatever its flags and thunk say.
	int32 EntryPoint = Function->EventGraphCallOffset;
	if (Function->EventGraphFunction)
	{
		Function = Function->EventGraphFunction;
		Parms = &EntryPoint;
	}

	uint8* Locals = static_cast<uint8*>(FMemory_Alloca_Aligned(Function->PropertiesSize, Function->MinAlignment));
	FMemory::Memcpy(Locals, Parms, Function->ParmsSize);
	FMemory::Memzero(Locals + Function->ParmsSize, Function->PropertiesSize - Function->ParmsSize);
	FFrame Stack(this, Function, Locals, nullptr, Function->ChildProperties);
	FOutParmRec** LastOut = &Stack.OutParms;
	for (FProperty* Property = Function->HasAnyFunctionFlags(FUNC_HasOutParms) ? Function->PropertyLink : nullptr;
		 Property; Property = Property->PropertyLinkNext)
	{
		if (Property->HasAnyPropertyFlags(CPF_OutParm))
		{
			*LastOut = new (FMemory_Alloca(sizeof(FOutParmRec)))
				FOutParmRec{Property, Property->ContainerPtrToValuePtr<uint8>(Parms), nullptr};
			LastOut = &(*LastOut)->NextOutParm;
		}
	}
	for (FProperty* Local = Function->FirstPropertyToInit; Local; Local = Local->PropertyLinkNext)
	{
		Local->InitializeValue_InContainer(Locals);
	}

	Function->Invoke(this, Stack,
		Function->ReturnValueOffset == MAX_uint16 ? nullptr : static_cast<uint8*>(Parms) + Function->ReturnValueOffset);

	// The callee may have changed a by-value parameter in its bitwise copy, and the caller is the one who destroys it.
	for (FProperty* Property = Function->DestructorLink; Property; Property = Property->DestructorLinkNext)
	{
		if (!Property->HasAnyPropertyFlags(CPF_Parm))
		{
			Property->DestroyValue_InContainer(Locals);
		}
		else if (!Property->HasAnyPropertyFlags(CPF_OutParm))
		{
			FMemory::Memcpy(Property->ContainerPtrToValuePtr<void>(Parms),
				Property->ContainerPtrToValuePtr<void>(Locals), Property->GetSize());
		}
	}
}

void UObject::CallFunction(FFrame& Stack, RESULT_DECL, UFunction* Function)
{
	if (Function->HasAnyFunctionFlags(FUNC_Native))
	{
		return Function->Invoke(this, Stack, RESULT_PARAM);
	}

	uint8* Locals = static_cast<uint8*>(FMemory_Alloca_Aligned(Function->PropertiesSize, Function->MinAlignment));
	Function->InitializeStruct(Locals);
	FFrame Callee(this, Function, Locals, &Stack, Function->ChildProperties);
	FOutParmRec** LastOut = &Callee.OutParms;
	for (FProperty* Property = Function->PropertyLink; Property != Function->FirstPropertyToInit;
		 Property = Property->PropertyLinkNext)
	{
		uint8* Value = Property->ContainerPtrToValuePtr<uint8>(Locals);
		Stack.MostRecentPropertyAddress = nullptr;
		if (!Property->HasAnyPropertyFlags(CPF_ReturnParm))
		{
			Stack.Step(Stack.Object, Value);
		}
		if (Property->HasAnyPropertyFlags(CPF_OutParm))
		{
			uint8* Target = Property->HasAnyPropertyFlags(CPF_ReturnParm) ? static_cast<uint8*>(RESULT_PARAM)
																		  : Stack.MostRecentPropertyAddress;
			*LastOut =
				new (FMemory_Alloca(sizeof(FOutParmRec))) FOutParmRec{Property, Target ? Target : Value, nullptr};
			LastOut = &(*LastOut)->NextOutParm;
		}
	}
	verify(*Stack.Code++ == EX_EndFunctionParms);
	if (!Function->Script.IsEmpty())
	{
		StandIn::ProcessInternal(this, Callee, RESULT_PARAM);
	}
	Function->DestroyStruct(Locals);
}
