#include "Overrides/Thunks.h"

#include "Overrides/Hooks.h"
#include "RustCore.h"
#include "UObject/Stack.h"
#include "UObject/UnrealType.h"

#include <utility>

namespace LuaHotfix
{
/** Runs bytecode in the parameters and locals that ProcessEvent has laid out for the hooked function. */
static void RunScriptInFrame(UFunction* Original, UObject* Context, FFrame& Stack, RESULT_DECL)
{
	// The copy's bytecode finds its outputs by its own properties, which lie at the same offsets.
	TArray<FOutParmRec, TInlineAllocator<8>> Outputs;
	for (TFieldIterator<FProperty> Property(Original); Property; ++Property)
	{
		for (const FOutParmRec* Record = Property->HasAnyPropertyFlags(CPF_OutParm) ? Stack.OutParms : nullptr; Record;
			 Record = Record->NextOutParm)
		{
			if (Record->Property->GetFName() == Property->GetFName())
			{
				Outputs.Add({*Property, Record->PropAddr, nullptr});
				break;
			}
		}
	}
	FFrame Frame(Context, Original, Stack.Locals, Stack.PreviousFrame, Original->ChildProperties);
	for (FOutParmRec& Output : Outputs)
	{
		Output.NextOutParm = Frame.OutParms;
		Frame.OutParms = &Output;
	}
	Original->Invoke(Context, Frame, RESULT_PARAM);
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
		RunScriptInFrame(Original, Context, Stack, RESULT_PARAM);
	}
}

static void DispatchCall(UFunction* Entry, UObject* Context, FFrame& Stack, RESULT_DECL)
{
	// Lua belongs to the game thread. Animation workers and loading threads get the original.
	const size_t Frame = reinterpret_cast<size_t>(&Stack);
	const size_t Result = reinterpret_cast<size_t>(RESULT_PARAM);
	if (!IsInGameThread() || !Core::CallHook(ToId(Entry), ToAddress(Context), Frame, Result))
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
