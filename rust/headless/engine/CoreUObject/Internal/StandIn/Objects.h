#pragma once

#include "UObject/Class.h"

/** The object array, and the tables that find objects by name and by class. */
struct FStandInObjects
{
	/** Freed memory is handed out again at once, newest first, so that stale pointers meet new objects. */
	static void* Allocate(int32 Size);
	/** Runs Constructor on Memory, with the initializer that UObjectBase reads. */
	static UObject* Construct(void* Memory, UClass* Class, UObject* Outer, FName Name, EObjectFlags Flags,
		void (*Constructor)(const FObjectInitializer&));
	/** Takes the object out of the tables, while its class and outer still exist. */
	static void Unlist(UObjectBase* Object);
	static void Rename(UObjectBase* Object, UObject* Outer, FName Name);
	static void Free(UObject* Object);
	/** Indexed like the object array, with null for a free slot. */
	static TArray<UObject*> All();
	static void CloseDisregardForGC();
	/** Guards the object array and every function map. */
	static FCriticalSection& Lock();

	/** Makes the objects of a package that is not in memory. Set by the engine module, which knows the content. */
	static inline void (*LoadPackage)(const FString& Name) = nullptr;

private:
	friend class UObjectBase;
	static void List(UObjectBase* Object);
};

namespace StandIn
{
/** The thunk of every Blueprint function. The engine does not export it. */
DEFINE_FUNCTION(ProcessInternal);
}
