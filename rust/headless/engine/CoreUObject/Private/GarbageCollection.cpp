#include "Misc/ScopeLock.h"
#include "StandIn/Objects.h"
#include "UObject/GCObject.h"
#include "UObject/UObjectArray.h"
#include "UObject/UnrealType.h"

static bool GCollecting = false;

static TSet<FGCObject*>& Referencers()
{
	static TSet<FGCObject*>* All = new TSet<FGCObject*>;
	return *All;
}

FGCObject::FGCObject()
{
	FScopeLock Guard(&FStandInObjects::Lock());
	Referencers().Add(this);
}

FGCObject::~FGCObject()
{
	FScopeLock Guard(&FStandInObjects::Lock());
	Referencers().Remove(this);
}

/** Marks what can be reached, by clearing the Unreachable flag. */
class FStandInCollector final : public FReferenceCollector
{
public:
	void Keep(UObject* Object)
	{
		if (Object && Object->IsUnreachable())
		{
			Object->ClearInternalFlags(EInternalObjectFlags::Unreachable);
			Pending.Add(Object);
		}
	}

	void Drain()
	{
		while (!Pending.IsEmpty())
		{
			UObject* Object = Pending.Pop();
			Keep(Object->GetClass());
			Keep(Object->GetOuter());
			VisitFields(Object->GetClass(), Object);
			Object->GetClass()->ClassAddReferencedObjects(Object, *this);
		}
	}

	/** A permanent class is never traced, so a development build checks that what it names is safe anyway. */
	static void VerifyPermanent(const UClass& Class)
	{
		for (const auto& Entry : Class.FuncMap)
		{
			if (!Entry.Value->IsRooted() && !GUObjectArray.IsDisregardForGC(Entry.Value))
			{
				UE_LOG(LogCore, Fatal, TEXT("The permanent class %s refers to %s, which is not rooted"),
					*Class.GetName(), *Entry.Value->GetPathName());
			}
		}
	}

	void AddPropertyReferencesWithStructARO(const UScriptStruct* Struct, void* Instance) override
	{
		VisitFields(Struct, Instance);
	}

private:
	void HandleObjectReference(UObject*& Object) override
	{
		Object = IsValid(Object) ? Object : nullptr;
		Keep(Object);
	}

	void VisitFields(const UStruct* Struct, void* Container)
	{
		for (const FProperty* Property = Struct->PropertyLink; Property; Property = Property->PropertyLinkNext)
		{
			for (int32 Index = 0; Index < Property->ArrayDim; ++Index)
			{
				VisitValue(Property, Property->ContainerPtrToValuePtr<void>(Container, Index));
			}
		}
	}

	void VisitValue(const FProperty* Property, void* Value)
	{
		if (Property->IsA<FObjectProperty>())
		{
			AddReferencedObject(*FObjectProperty::GetPropertyValuePtr(Value));
		}
		else if (Property->IsA<FInterfaceProperty>())
		{
			AddReferencedObject(FInterfaceProperty::GetPropertyValuePtr(Value)->GetObjectRef());
		}
		else if (const auto* Struct = CastField<FStructProperty>(Property))
		{
			VisitFields(Struct->Struct, Value);
		}
		else if (const auto* Array = CastField<FArrayProperty>(Property))
		{
			FScriptArrayHelper Elements(Array, Value);
			for (int32 Index = 0; Index < Elements.Num(); ++Index)
			{
				VisitValue(Array->Inner, Elements.GetRawPtr(Index));
			}
		}
		else if (const auto* Set = CastField<FSetProperty>(Property))
		{
			FScriptSetHelper Elements(Set, Value);
			for (int32 Index = 0; Index < Elements.GetMaxIndex(); ++Index)
			{
				if (Elements.IsValidIndex(Index))
				{
					VisitValue(Set->ElementProp, Elements.GetElementPtr(Index));
				}
			}
		}
		else if (const auto* Map = CastField<FMapProperty>(Property))
		{
			FScriptMapHelper Pairs(Map, Value);
			for (int32 Index = 0; Index < Pairs.GetMaxIndex(); ++Index)
			{
				if (Pairs.IsValidIndex(Index))
				{
					VisitValue(Map->KeyProp, Pairs.GetKeyPtr(Index));
					VisitValue(Map->ValueProp, Pairs.GetValuePtr(Index));
				}
			}
		}
	}

	TArray<UObject*> Pending;
};

static TArray<UObject*> FindUnreachable(EObjectFlags KeepFlags)
{
	TArray<UObject*> Objects = FStandInObjects::All();
	for (const UObject* Object : Objects)
	{
		if (Object && GUObjectArray.IsDisregardForGC(Object) && Object->IsA<UClass>())
		{
			FStandInCollector::VerifyPermanent(*static_cast<const UClass*>(Object));
		}
	}
	Objects.RemoveAll([](const UObject* Each) { return !Each || GUObjectArray.IsDisregardForGC(Each); });
	for (UObject* Object : Objects)
	{
		Object->SetInternalFlags(EInternalObjectFlags::Unreachable);
	}

	FStandInCollector Collector;
	for (UObject* Object : Objects)
	{
		if (Object->HasAnyInternalFlags(
				EInternalObjectFlags::RootSet | EInternalObjectFlags::Native | EInternalObjectFlags::Async) ||
			(Object->HasAnyFlags(KeepFlags) && IsValid(Object)))
		{
			Collector.Keep(Object);
		}
	}
	for (FGCObject* Referencer : Referencers())
	{
		Referencer->AddReferencedObjects(Collector);
	}
	Collector.Drain();
	Objects.RemoveAll([](const UObject* Each) { return !Each->IsUnreachable(); });
	return Objects;
}

void CollectGarbage(EObjectFlags KeepFlags, bool)
{
	check(IsInGameThread() && !GCollecting);
	FCoreUObjectDelegates::GetPreGarbageCollectDelegate().Broadcast();
	{
		FScopeLock Guard(&FStandInObjects::Lock());
		TGuardValue<bool> Collecting(GCollecting, true);
		const TArray<UObject*> Dead = FindUnreachable(KeepFlags);
		for (UObject* Object : Dead)
		{
			Object->SetFlags(RF_BeginDestroyed);
			Object->BeginDestroy();
		}
		for (UObject* Object : Dead)
		{
			Object->SetFlags(RF_FinishDestroyed);
			Object->GetClass()->DestroyStruct(Object);
			FStandInObjects::Unlist(Object);
		}
		for (UObject* Object : Dead)
		{
			FStandInObjects::Free(Object);
		}
	}
	FCoreUObjectDelegates::GetPostGarbageCollect().Broadcast();
}

bool IsGarbageCollecting()
{
	return GCollecting;
}

FSimpleMulticastDelegate& FCoreUObjectDelegates::GetPreGarbageCollectDelegate()
{
	static FSimpleMulticastDelegate Delegate;
	return Delegate;
}

FSimpleMulticastDelegate& FCoreUObjectDelegates::GetPostGarbageCollect()
{
	static FSimpleMulticastDelegate Delegate;
	return Delegate;
}
