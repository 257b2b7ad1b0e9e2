// Puts hooks into classes and takes them out. The core decides where, and never asks twice for one place.

#include "Overrides/Hooks.h"

#include "Misc/ScopeLock.h"
#include "Overrides/Copies.h"
#include "Overrides/Thunks.h"
#include "RustCore.h"
#include "UObject/UObjectHash.h"

namespace LuaHotfix
{
/** Everything is held weakly: a class may be collected or recompiled while it is hooked. */
struct FHook
{
	/** The function that runs our thunk. */
	TWeakObjectPtr<UFunction> Entry;
	/** The saved original of a function hooked in place; for an alias, the alias itself. */
	TWeakObjectPtr<UFunction> Copy;
	TWeakObjectPtr<UClass> Holder;
	bool bIsAlias = false;

	FNativeFuncPtr Thunk = nullptr;
	FNativeFuncPtr OwnThunk = nullptr;
	bool bWasNative = false;
	UFunction* EventGraph = nullptr;
	/** The function's own buffer and not a copy of it, since a running frame may point into it. */
	TArray<uint8> Script;
};

/** Keyed by the id of the entry. Other threads read it, to run an original. */
static TMap<uint64, FHook> GHooks;
static FCriticalSection GHooksLock;

static void Divert(UFunction* Entry, FHook Hook)
{
	const FScopeLock Guard(&GHooksLock);
	Hook.Entry = Entry;
	Hook.OwnThunk = Entry->GetNativeFunc();
	Hook.bWasNative = Entry->HasAnyFunctionFlags(FUNC_Native);

	// Bytecode reaches a thunk only through a native function, whose frame must have no code.
	Entry->SetNativeFunc(Hook.Thunk);
	Entry->FunctionFlags |= FUNC_Native;
	Hook.Script = MoveTemp(Entry->Script);
#if UE_BLUEPRINT_EVENTGRAPH_FASTCALLS
	// With this set, ProcessEvent jumps straight into the event graph.
	Hook.EventGraph = Entry->EventGraphFunction;
	Entry->EventGraphFunction = nullptr;
#endif
	GHooks.Add(ToId(Entry), MoveTemp(Hook));
}

static void Restore(UFunction* Function, FHook& Hook)
{
#if UE_BLUEPRINT_EVENTGRAPH_FASTCALLS
	Function->EventGraphFunction = Hook.EventGraph;
#endif
	Function->Script = MoveTemp(Hook.Script);
	if (!Hook.bWasNative)
	{
		Function->FunctionFlags &= ~FUNC_Native;
	}
	Function->SetNativeFunc(Hook.OwnThunk);
}

/** Each class remembers what it found in its parents, and what it did not. */
static void ForgetLookups(UClass* Class)
{
	TArray<UClass*> Classes;
	GetDerivedClasses(Class, Classes, true);
	Classes.Add(Class);
	for (UClass* Each : Classes)
	{
		Each->ClearFunctionMapsCaches();
	}
}

static void Unlist(UFunction* Alias, UClass* Class)
{
	// A recompile may have put a function of the Blueprint's own under that name.
	if (Class->FindFunctionByName(Alias->GetFName(), EIncludeSuperFlag::ExcludeSuper) == Alias)
	{
		Class->RemoveFunctionFromFunctionMap(Alias);
		UFunction* Real = Alias->GetSuperFunction();
		if (Real && Real->GetOuter() == Class)
		{
			Class->AddFunctionToFunctionMap(Real, Real->GetFName());
		}
	}
	ForgetLookups(Class);
}

rust::String HookInPlace(uint64_t FunctionId)
{
	UFunction* Function = FromId<UFunction>(FunctionId);
	if (!Function)
	{
		return "its class is gone";
	}
	FHook Hook;
	Hook.Thunk = TakeThunk(Function);
	if (!Hook.Thunk)
	{
		return ToRust(FString::Printf(TEXT("at most %d static functions can be patched at once"), MaxStaticHooks));
	}
	Hook.Holder = Function->GetOwnerClass();
	Hook.Copy = CopyFunction(Function, Function->GetOwnerClass());
	Divert(Function, MoveTemp(Hook));
	return {};
}

rust::String AddAlias(uint64_t ClassId, uint64_t FunctionId, uint64_t& EntryId)
{
	UClass* Class = FromId<UClass>(ClassId);
	UFunction* Function = FromId<UFunction>(FunctionId);
	UFunction* Original = FindOriginal(Function);
	if (!Class || !Original)
	{
		return "its class is gone";
	}
	UFunction* Alias = CopyFunction(Original, Class);
	Alias->SetSuperStruct(Function);

	FHook Hook;
	Hook.bIsAlias = true;
	Hook.Thunk = SharedThunk();
	Hook.Holder = Class;
	Hook.Copy = Alias;
	Divert(Alias, MoveTemp(Hook));
	Class->AddFunctionToFunctionMap(Alias, Alias->GetFName());
	ForgetLookups(Class);
	EntryId = ToId(Alias);
	return {};
}

void RemoveHook(uint64_t EntryId)
{
	const FScopeLock Guard(&GHooksLock);
	FHook& Hook = GHooks.FindChecked(EntryId);
	UFunction* Entry = Hook.Entry.Get(true);
	UClass* Holder = Hook.Holder.Get(true);
	// An alias keeps our thunk, which passes a call from whoever still holds it on to the real function.
	if (Entry && !Hook.bIsAlias)
	{
		Restore(Entry, Hook);
	}
	else if (Entry && Holder)
	{
		Unlist(Entry, Holder);
	}
	if (UFunction* Copy = Hook.Copy.Get(true))
	{
		ReleaseCopy(Copy, Holder);
	}
	ReturnThunk(Hook.Thunk);
	GHooks.Remove(EntryId);
}

UFunction* FindOriginal(UFunction* Function)
{
	UFunction* Real = WithoutAlias(Function);
	const FScopeLock Guard(&GHooksLock);
	const FHook* Hook = GHooks.Find(ToId(Real));
	return Hook ? Hook->Copy.Get() : Real;
}

size_t OriginalOf(uint64_t FunctionId)
{
	return ToAddress(FindOriginal(FromId<UFunction>(FunctionId)));
}
}
