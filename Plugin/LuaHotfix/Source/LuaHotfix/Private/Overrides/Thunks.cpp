#include "Overrides/Thunks.h"

#include "Overrides/Hooks.h"
#include "RustCore.h"
#include "UObject/Stack.h"
#include "UObject/UnrealType.h"

#include <utility>

namespace LuaHotfix
{
static uint8* FindOutput(const FFrame& Stack, const FProperty* Parameter)
{
	// The records name the hooked function's properties, and not its copy's.
	for (const FOutParmRec* Record = Stack.OutParms; Record; Record = Record->NextOutParm)
	{
		if (Record->Property->GetFName() == Parameter->GetFName())
		{
			return Record->PropAddr;
		}
	}
	return Parameter->ContainerPtrToValuePtr<uint8>(Stack.Locals);
}

/** Runs bytecode for a caller that took the function for a native one, and so may have made no room for locals. */
static void RunScript(UFunction* Original, UObject* Context, FFrame& Stack, RESULT_DECL)
{
	const int32 Size = FMath::Max(Original->GetPropertiesSize(), 1);
	void* Locals = FMemory_Alloca_Aligned(Size, Original->GetMinAlignment());
	FMemory::Memzero(Locals, Size);
	TArray<FOutParmRec, TInlineAllocator<8>> Outputs;
	for (TFieldIterator<FProperty> Property(Original); Property; ++Property)
	{
		Property->InitializeValue_InContainer(Locals);
		if (Property->HasAnyPropertyFlags(CPF_OutParm))
		{
			Outputs.Add({*Property, FindOutput(Stack, *Property), nullptr});
		}
		else if (Property->HasAnyPropertyFlags(CPF_Parm))
		{
			Property->CopyCompleteValue_InContainer(Locals, Stack.Locals);
		}
	}

	FFrame Frame(Context, Original, Locals, Stack.PreviousFrame, Original->ChildProperties);
	for (FOutParmRec& Output : Outputs)
	{
		Output.NextOutParm = Frame.OutParms;
		Frame.OutParms = &Output;
	}
	Original->Invoke(Context, Frame, RESULT_PARAM);

	for (TFieldIterator<FProperty> Property(Original); Property; ++Property)
	{
		Property->DestroyValue_InContainer(Locals);
	}
}

static void RunOriginal(UFunction* Entry, UObject* Context, FFrame& Stack, RESULT_DECL)
{
	UFunction* Original = FindOriginal(Entry);
	if (!Original)
	{
		// Only a function that a recompile has thrown away loses its copy, and no bytecode names one of those.
		return;
	}
	if (Original->HasAnyFunctionFlags(FUNC_Native))
	{
		Original->Invoke(Context, Stack, RESULT_PARAM);
	}
	else if (Stack.Code)
	{
		Context->CallFunction(Stack, RESULT_PARAM, Original);
	}
	else if (Original->Script.Num() > 0)
	{
		RunScript(Original, Context, Stack, RESULT_PARAM);
	}
}

static void DispatchCall(UFunction* Entry, UObject* Context, FFrame& Stack, RESULT_DECL)
{
	// Lua belongs to the game thread. Animation workers and loading threads get the original.
	const size_t Frame = reinterpret_cast<size_t>(&Stack);
	const size_t Result = reinterpret_cast<size_t>(RESULT_PARAM);
	if (!IsInGameThread() || !Core::CallHook(ToAddress(Entry), ToAddress(Context), Frame, Result))
	{
		RunOriginal(Entry, Context, Stack, RESULT_PARAM);
	}
}

static void DispatchCurrent(UObject* Context, FFrame& Stack, RESULT_DECL)
{
	DispatchCall(Stack.CurrentNativeFunction, Context, Stack, RESULT_PARAM);
}

// Bytecode can call a static function without saying in the frame which one it is, so each needs its own address.
struct FStaticSlot
{
	UFunction* Function = nullptr;
	bool bIsTaken = false;
};

static FStaticSlot GStaticSlots[MaxStaticHooks];

template <int32 Slot>
static void DispatchStatic(UObject* Context, FFrame& Stack, RESULT_DECL)
{
	DispatchCall(GStaticSlots[Slot].Function, Context, Stack, RESULT_PARAM);
}

template <int32... Slots>
static FNativeFuncPtr StaticThunkAmong(int32 Slot, std::integer_sequence<int32, Slots...>)
{
	static constexpr FNativeFuncPtr Thunks[] = {&DispatchStatic<Slots>...};
	return Thunks[Slot];
}

static FNativeFuncPtr StaticThunk(int32 Slot)
{
	return StaticThunkAmong(Slot, std::make_integer_sequence<int32, MaxStaticHooks>());
}

FNativeFuncPtr SharedThunk()
{
	return &DispatchCurrent;
}

FNativeFuncPtr TakeThunk(UFunction* Function)
{
	if (!Function->HasAnyFunctionFlags(FUNC_Static))
	{
		return SharedThunk();
	}
	// In rotation, because another thread may be about to enter the thunk that was returned last.
	static int32 Next = 0;
	for (int32 Tried = 0; Tried < MaxStaticHooks; ++Tried)
	{
		const int32 Slot = std::exchange(Next, (Next + 1) % MaxStaticHooks);
		if (!GStaticSlots[Slot].bIsTaken)
		{
			GStaticSlots[Slot] = {Function, true};
			return StaticThunk(Slot);
		}
	}
	return nullptr;
}

void ReturnThunk(FNativeFuncPtr Thunk)
{
	for (int32 Slot = 0; Thunk != SharedThunk() && Slot < MaxStaticHooks; ++Slot)
	{
		GStaticSlots[Slot].bIsTaken &= StaticThunk(Slot) != Thunk;
	}
}
}
