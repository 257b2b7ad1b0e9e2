#include "ObjectQueue.h"

#include "Engine/GameInstance.h"
#include "Misc/ScopeLock.h"
#include "Overrides/Copies.h"
#include "RustCore.h"
#include "Services/Objects.h"
#include "Sessions.h"
#include "UObject/UObjectIterator.h"

namespace LuaHotfix
{
FObjectQueue& FObjectQueue::Get()
{
	static FObjectQueue Queue;
	return Queue;
}

void FObjectQueue::StartListening()
{
	GUObjectArray.AddUObjectCreateListener(this);
	bIsListening = true;
}

void FObjectQueue::StopListening()
{
	if (bIsListening)
	{
		GUObjectArray.RemoveUObjectCreateListener(this);
		bIsListening = false;
	}
}

void FObjectQueue::SetGameIsRunning(bool bIsRunning)
{
	bGameIsRunning = bIsRunning;
	if (!bIsRunning)
	{
		const FScopeLock Guard(&Lock);
		Objects.Empty();
		Classes.Empty();
	}
}

void FObjectQueue::AddExisting()
{
	for (TObjectIterator<UObject> Object; Object; ++Object)
	{
		if (MayNameModule(*Object))
		{
			const FScopeLock Guard(&Lock);
			Objects.Add(ToId(*Object));
		}
	}
}

// The object has a class, an outer, a name and flags. Its constructor has not run.
void FObjectQueue::NotifyUObjectCreated(const UObjectBase* Created, int32)
{
	const UObject* Object = static_cast<const UObject*>(Created);
	if (Object->IsA<UGameInstance>() && MayNameModule(Object) && CanRunScripts())
	{
		// Its Init event comes before its subsystems exist.
		FSessions::Get().Open(Object);
	}
	if (!bGameIsRunning)
	{
		return;
	}

	if (Object->IsA<UClass>())
	{
		AddClass(Object);
	}
#if WITH_EDITOR
	// Under -game no event tells of a Blueprint being compiled, but its functions are made anew.
	else if (Object->IsA<UFunction>() && Object->GetOuter()->IsA<UClass>() && !Object->GetOuter()->IsNative())
	{
		AddClass(Object->GetOuter());
	}
#endif
	else if (bHasClasses && CanRunScripts() && !Object->IsTemplate())
	{
		DrainAncestry(Object->GetClass());
	}

	if (MayNameModule(Object))
	{
		{
			const FScopeLock Guard(&Lock);
			Objects.Add(ToId(Object));
		}
		// A spawned actor gets its first events before the next frame, so its class is hooked now.
		if (CanRunScripts() && !Object->HasAnyFlags(RF_NeedLoad))
		{
			Core::PrepareClass(ToAddress(Object));
		}
	}
}

void FObjectQueue::AddClass(const UObject* Class)
{
	if (!IsShelter(Class))
	{
		const FScopeLock Guard(&Lock);
		Classes.Add(ToId(Class));
		bHasClasses = true;
	}
}

void FObjectQueue::DrainAncestry(const UClass* Class)
{
	for (; Class && IsReadyForUse(Class); Class = Class->GetSuperClass())
	{
		Lock.Lock();
		const bool bWasQueued = Classes.Remove(ToId(Class)) > 0;
		Lock.Unlock();
		if (bWasQueued)
		{
			Core::ClassChanged(ToId(Class));
		}
	}
}

void FObjectQueue::Drain()
{
	if (!bGameIsRunning || !CanRunScripts())
	{
		return;
	}
	// Scripts run below, and may make more objects or come back here, so the lock is not held.
	Lock.Lock();
	const TArray<uint64> NewClasses = Classes.Array();
	TArray<uint64> NewObjects = MoveTemp(Objects);
	Lock.Unlock();

	for (const uint64 Id : NewClasses)
	{
		DrainAncestry(FromId<UClass>(Id));
	}
	NewObjects.RemoveAll([](uint64 Id) { return Core::BindObject(ToAddress(FromId(Id))); });

	const FScopeLock Guard(&Lock);
	Objects.Append(NewObjects);
	for (const uint64 Id : NewClasses)
	{
		if (!FromId(Id))
		{
			Classes.Remove(Id);
		}
	}
	bHasClasses = Classes.Num() > 0;
}

void QueueExistingObjects()
{
	FObjectQueue::Get().AddExisting();
}
}
