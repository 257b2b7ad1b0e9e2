#include "Misc/ScopeLock.h"
#include "StandIn/Objects.h"
#include "UObject/Package.h"
#include "UObject/UObjectIterator.h"

#if STANDIN_SANITIZE
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(Address, Size)
#define ASAN_UNPOISON_MEMORY_REGION(Address, Size)
#endif

FUObjectArray GUObjectArray;

namespace
{
struct FObjectItem
{
	UObject* Object;
	int32 Flags;
	int32 SerialNumber;
	int32 Size;
};

struct FObjectTables
{
	/** Never moves, so a weak pointer can be read while another thread makes objects. */
	static constexpr int32 Capacity = 1 << 21;
	FObjectItem* Items = static_cast<FObjectItem*>(FMemory::Malloc(Capacity * sizeof(FObjectItem)));
	int32 Count = 0;
	int32 PermanentCount = 0;
	int32 LastSerialNumber = 0;
	TArray<int32> FreeIndices;
	TMap<int32, TArray<void*>> FreeBlocks;
	TMap<const UObjectBase*, TMap<FName, UObject*>> ByOuter;
	TMap<const UClass*, TSet<UObject*>> ByClass;
	TArray<FUObjectArray::FUObjectCreateListener*> CreateListeners;
	TArray<FUObjectArray::FUObjectDeleteListener*> DeleteListeners;
	FCriticalSection Lock;
};

FObjectTables& GTables = *new FObjectTables;
thread_local FObjectInitializer* GInitializer = nullptr;

FObjectItem& ItemOf(const UObjectBase* Object)
{
	return GTables.Items[Object->GetUniqueID()];
}
}

FCriticalSection& FStandInObjects::Lock()
{
	return GTables.Lock;
}

void* FStandInObjects::Allocate(int32 Size)
{
	FScopeLock Guard(&Lock());
	TArray<void*>& Blocks = GTables.FreeBlocks.FindOrAdd(Size);
	void* Memory = Blocks.IsEmpty() ? FMemory::Malloc(Size) : Blocks.Pop();
	ASAN_UNPOISON_MEMORY_REGION(Memory, Size);
	return FMemory::Memzero(Memory, Size);
}

void FStandInObjects::Free(UObject* Object)
{
	const int32 Size = ItemOf(Object).Size;
	Object->~UObject();
	FMemory::Memset(Object, 0xDD, Size);
	ASAN_POISON_MEMORY_REGION(Object, Size);
	GTables.FreeBlocks.FindOrAdd(Size).Add(Object);
}

FObjectInitializer& FObjectInitializer::Get()
{
	if (!GInitializer)
	{
		UE_LOG(LogCore, Fatal, TEXT("An object must be made with NewObject"));
	}
	return *GInitializer;
}

UObject* FStandInObjects::Construct(void* Memory, UClass* Class, UObject* Outer, FName Name, EObjectFlags Flags,
	void (*Constructor)(const FObjectInitializer&))
{
	FObjectInitializer Initializer;
	Initializer.Object = static_cast<UObject*>(Memory);
	Initializer.Class = Class;
	Initializer.Outer = Outer;
	Initializer.Name = Name;
	Initializer.Flags = Flags;
	TGuardValue<FObjectInitializer*> Current(GInitializer, &Initializer);
	Constructor(Initializer);
	return Initializer.Object;
}

UObjectBase::UObjectBase()
{
	const FObjectInitializer& Initializer = FObjectInitializer::Get();
	ClassPrivate = Initializer.Class;
	OuterPrivate = Initializer.Outer;
	NamePrivate = Initializer.Name;
	ObjectFlags = Initializer.Flags & ~(RF_MarkAsNative | RF_MarkAsRootSet);
	const EInternalObjectFlags Internal =
		(Initializer.Flags & RF_MarkAsNative ? EInternalObjectFlags::Native : EInternalObjectFlags::None) |
		(Initializer.Flags & RF_MarkAsRootSet ? EInternalObjectFlags::RootSet : EInternalObjectFlags::None) |
		(IsInGameThread() ? EInternalObjectFlags::None : EInternalObjectFlags::Async);
	{
		FScopeLock Guard(&GTables.Lock);
		InternalIndex = GTables.FreeIndices.IsEmpty() ? GTables.Count++ : GTables.FreeIndices.Pop();
		verify(InternalIndex < FObjectTables::Capacity);
		ItemOf(this) = {Initializer.Object, int32(Internal), ++GTables.LastSerialNumber, ClassPrivate->PropertiesSize};
		FStandInObjects::List(this);
	}
	for (FUObjectArray::FUObjectCreateListener* Listener : GTables.CreateListeners)
	{
		Listener->NotifyUObjectCreated(this, InternalIndex);
	}
}

UObjectBase::~UObjectBase()
{
	for (int32 Index = GTables.DeleteListeners.Num(); Index-- > 0;)
	{
		GTables.DeleteListeners[Index]->NotifyUObjectDeleted(this, InternalIndex);
	}
	ItemOf(this) = {};
	GTables.FreeIndices.Add(InternalIndex);
}

void FStandInObjects::List(UObjectBase* Object)
{
	TMap<FName, UObject*>& Siblings = GTables.ByOuter.FindOrAdd(Object->OuterPrivate);
	// The engine would rebuild the other object in place, which is never what the caller meant.
	if (Siblings.Contains(Object->NamePrivate))
	{
		UE_LOG(LogCore, Fatal, TEXT("%s already exists"), *Siblings[Object->NamePrivate]->GetPathName());
	}
	Siblings.Add(Object->NamePrivate, ItemOf(Object).Object);
	GTables.ByClass.FindOrAdd(Object->ClassPrivate).Add(ItemOf(Object).Object);
}

void FStandInObjects::Unlist(UObjectBase* Object)
{
	const auto Remove = [](auto& Table, auto Key, auto Item) {
		Table[Key].Remove(Item);
		if (Table[Key].IsEmpty())
		{
			Table.Remove(Key);
		}
	};
	Remove(GTables.ByOuter, Object->OuterPrivate, Object->NamePrivate);
	Remove(GTables.ByClass, Object->ClassPrivate, ItemOf(Object).Object);
	Object->NamePrivate = NAME_None;
}

void FStandInObjects::Rename(UObjectBase* Object, UObject* Outer, FName Name)
{
	FScopeLock Guard(&Lock());
	Unlist(Object);
	Object->OuterPrivate = Outer;
	Object->NamePrivate = Name;
	List(Object);
}

TArray<UObject*> FStandInObjects::All()
{
	TArray<UObject*> Objects;
	for (int32 Index = 0; Index < GTables.Count; ++Index)
	{
		Objects.Add(GTables.Items[Index].Object);
	}
	return Objects;
}

void FStandInObjects::CloseDisregardForGC()
{
	GTables.PermanentCount = GTables.Count;
}

bool UObjectInitialized()
{
	return GTables.PermanentCount > 0;
}

bool FUObjectArray::IsDisregardForGC(const UObjectBase* Object) const
{
	return int32(Object->GetUniqueID()) < GTables.PermanentCount;
}

int32 FUObjectArray::GetObjectArrayNumMinusAvailable() const
{
	return GTables.Count - GTables.FreeIndices.Num();
}

void FUObjectArray::AddUObjectCreateListener(FUObjectCreateListener* Listener)
{
	check(!GTables.CreateListeners.Contains(Listener));
	GTables.CreateListeners.Add(Listener);
}

void FUObjectArray::RemoveUObjectCreateListener(FUObjectCreateListener* Listener)
{
	verify(GTables.CreateListeners.Remove(Listener) == 1);
}

void FUObjectArray::AddUObjectDeleteListener(FUObjectDeleteListener* Listener)
{
	check(!GTables.DeleteListeners.Contains(Listener));
	GTables.DeleteListeners.Add(Listener);
}

void FUObjectArray::RemoveUObjectDeleteListener(FUObjectDeleteListener* Listener)
{
	GTables.DeleteListeners.Remove(Listener);
}

void FUObjectArray::ShutdownUObjectArray()
{
	for (auto* Listener : TArray<FUObjectDeleteListener*>(GTables.DeleteListeners))
	{
		Listener->OnUObjectArrayShutdown();
	}
	for (auto* Listener : TArray<FUObjectCreateListener*>(GTables.CreateListeners))
	{
		Listener->OnUObjectArrayShutdown();
	}
	check(GTables.CreateListeners.IsEmpty() && GTables.DeleteListeners.IsEmpty());
}

bool UObjectBaseUtility::HasAnyInternalFlags(EInternalObjectFlags Flags) const
{
	return ItemOf(this).Flags & int32(Flags);
}

void UObjectBaseUtility::SetInternalFlags(EInternalObjectFlags Flags) const
{
	ItemOf(this).Flags |= int32(Flags);
}

void UObjectBaseUtility::ClearInternalFlags(EInternalObjectFlags Flags) const
{
	ItemOf(this).Flags &= ~int32(Flags);
}

FWeakObjectPtr::FWeakObjectPtr(const UObject* Object)
{
	if (Object)
	{
		ObjectIndex = Object->GetUniqueID();
		ObjectSerialNumber = ItemOf(Object).SerialNumber;
	}
}

UObject* FWeakObjectPtr::Get(bool bEvenIfGarbage) const
{
	if (ObjectSerialNumber == 0)
	{
		return nullptr;
	}
	const FObjectItem& Item = GTables.Items[ObjectIndex];
	const int32 Dead =
		int32(EInternalObjectFlags::Unreachable) | (bEvenIfGarbage ? 0 : int32(EInternalObjectFlags::Garbage));
	return Item.SerialNumber == ObjectSerialNumber && !(Item.Flags & Dead) ? Item.Object : nullptr;
}

UObject* StaticFindObjectFast(UClass* Class, UObject* Outer, FName Name)
{
	FScopeLock Guard(&GTables.Lock);
	const TMap<FName, UObject*>* Inner = GTables.ByOuter.Find(Outer);
	UObject* Found = Inner ? Inner->FindRef(Name) : nullptr;
	return Found && (!Class || Found->IsA(Class)) ? Found : nullptr;
}

void GetObjectsWithOuter(const UObjectBase* Outer, TArray<UObject*>& Out, bool bIncludeNested)
{
	FScopeLock Guard(&GTables.Lock);
	for (const auto& Inner : GTables.ByOuter.FindRef(Outer))
	{
		Out.Add(Inner.Value);
		if (bIncludeNested)
		{
			GetObjectsWithOuter(Inner.Value, Out);
		}
	}
}

void GetObjectsOfClass(const UClass* Class, TArray<UObject*>& Out, bool bIncludeDerivedClasses, EObjectFlags Exclude,
	EInternalObjectFlags ExcludeInternal)
{
	FScopeLock Guard(&GTables.Lock);
	for (const auto& Group : GTables.ByClass)
	{
		if (bIncludeDerivedClasses ? !Group.Key->IsChildOf(Class) : Group.Key != Class)
		{
			continue;
		}
		for (UObject* Object : Group.Value)
		{
			if (!Object->HasAnyFlags(Exclude) &&
				!Object->HasAnyInternalFlags(ExcludeInternal | EInternalObjectFlags::Unreachable))
			{
				Out.Add(Object);
			}
		}
	}
}

void GetDerivedClasses(const UClass* Class, TArray<UClass*>& Out, bool bRecursive)
{
	for (UClass* Each : TObjectRange<UClass>())
	{
		if (Each != Class && (bRecursive ? Each->IsChildOf(Class) : Each->GetSuperClass() == Class))
		{
			Out.Add(Each);
		}
	}
}
