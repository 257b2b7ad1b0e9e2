// Finds, loads, makes and watches objects.

#include "Binding/BindingApi.h"
#include "Engine/Level.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "GameFramework/Pawn.h"
#include "UObject/Package.h"
#include "UObject/UObjectArray.h"
#include "UObject/UObjectGlobals.h"
#include "UObject/WeakObjectPtr.h"

namespace LuaHotfix::Binding
{
namespace
{
class FObjectWatcher final : public FUObjectArray::FUObjectDeleteListener
{
public:
	void Watch(bool bWatch)
	{
		if (bWatch && !Collected.IsValid())
		{
			GUObjectArray.AddUObjectDeleteListener(this);
			Collected = FCoreUObjectDelegates::GetPostGarbageCollect().AddLambda([] { OnGarbageCollected(); });
		}
		else if (!bWatch && Collected.IsValid())
		{
			GUObjectArray.RemoveUObjectDeleteListener(this);
			FCoreUObjectDelegates::GetPostGarbageCollect().Remove(Collected);
			Collected.Reset();
		}
	}

	virtual void NotifyUObjectDeleted(const UObjectBase* Object, int32) override
	{
		OnObjectDeleted(reinterpret_cast<std::size_t>(Object));
	}

	virtual void OnUObjectArrayShutdown() override { Watch(false); }

private:
	FDelegateHandle Collected;
};
}

void WatchObjects(bool bWatch)
{
	static FObjectWatcher Watcher;
	Watcher.Watch(bWatch);
}

static_assert(sizeof(FWeakObjectPtr) == sizeof(std::uint64_t), "Rust keeps a weak pointer as its bits");

std::uint64_t MakeWeak(const UObject& Object)
{
	const FWeakObjectPtr Weak(&Object);
	std::uint64_t Bits = 0;
	FMemory::Memcpy(&Bits, &Weak, sizeof(Bits));
	return Bits;
}

UObject* Resolve(std::uint64_t Weak)
{
	FWeakObjectPtr Pointer;
	FMemory::Memcpy(&Pointer, &Weak, sizeof(Weak));
	return Pointer.Get();
}

UObject* ResolveAs(std::uint64_t Weak, const UObject& Class)
{
	UObject* Object = Resolve(Weak);
	return Object && Conforms(*Object, static_cast<const UClass&>(Class)) ? Object : nullptr;
}

bool IsLive(const UObject& Object)
{
	return IsValid(&Object) && !Object.IsUnreachable();
}

std::unique_ptr<FPin> PinObject(const UObject& Object)
{
	std::unique_ptr<FPin> Pin = std::make_unique<FPin>();
	Pin->Object.Reset(Mutable(Object));
	return Pin;
}

UObject* ClassOf(const UObject& Object)
{
	return Object.GetClass();
}

UObject* OuterOf(const UObject& Object)
{
	return Object.GetOuter();
}

UObject* WorldOf(const UObject& Object)
{
	return Object.GetWorld();
}

rust::String NameOf(const UObject& Object)
{
	return ToRust(Object.GetName());
}

rust::String PathOf(const UObject& Object)
{
	return ToRust(Object.GetPathName());
}

UObject* LoadByPath(rust::Str Path)
{
	// The engine stops the game at a package name with two slashes together.
	const FString Text = ToFString(Path);
	return Text.IsEmpty() || Text.Contains(TEXT("//")) ? nullptr : LoadObject<UObject>(nullptr, *Text);
}

/** Each of these would stop the game inside NewObject, or replace an object that is in use. */
rust::String CheckNewObject(const UObject& Class, const UObject& Outer, rust::Str Name)
{
	const UClass& Made = static_cast<const UClass&>(Class);
	const FName Taken = FindName(Name);
	if (Made.HasAnyClassFlags(CLASS_Abstract | CLASS_Interface))
	{
		return "is abstract";
	}
	if (Made.IsChildOf(AActor::StaticClass()))
	{
		return "is an actor: use SpawnActor";
	}
	if (Made.IsChildOf(UField::StaticClass()) || Made.IsChildOf(UPackage::StaticClass()) ||
		Made.IsChildOf(UWorld::StaticClass()) || Made.IsChildOf(ULevel::StaticClass()))
	{
		return "is made only by the engine";
	}
	if (Made.ClassWithin && !Outer.IsA(Made.ClassWithin))
	{
		return ToRust(TEXT("needs an outer of class ") + Made.ClassWithin->GetName());
	}
	if (!Taken.IsNone() && StaticFindObjectFast(nullptr, Mutable(Outer), Taken))
	{
		return "cannot have that name: its outer already has an object so named";
	}
	return rust::String();
}

UObject* MakeObject(const UObject& Class, const UObject& Outer, rust::Str Name)
{
	return NewObject<UObject>(Mutable(Outer), As<UClass>(Class), FName(*ToFString(Name)));
}

UObject* TransientPackage()
{
	return GetTransientPackage();
}

UObject* BeginSpawn(
	const UObject& World, const UObject& Class, const uint8* Transform, rust::Str Name, const FSpawnRequest& Request)
{
	FActorSpawnParameters Parameters;
	Parameters.Name = FName(*ToFString(Name));
	Parameters.NameMode = FActorSpawnParameters::ESpawnActorNameMode::Requested;
	Parameters.Owner = Cast<AActor>(Request.owner);
	Parameters.Instigator = Cast<APawn>(Request.instigator);
	Parameters.OverrideLevel = Cast<ULevel>(Request.level);
	Parameters.SpawnCollisionHandlingOverride = static_cast<ESpawnActorCollisionHandlingMethod>(Request.collision);
	Parameters.bDeferConstruction = true;
	const ULevel* Level =
		Parameters.OverrideLevel ? Parameters.OverrideLevel : Cast<ULevel>(As<UWorld>(World)->PersistentLevel);
	if (!Level || Level->GetWorld() != &World)
	{
		return nullptr;
	}
	return As<UWorld>(World)->SpawnActor(As<UClass>(Class), reinterpret_cast<const FTransform*>(Transform), Parameters);
}

void FinishSpawn(const UObject& Actor, const uint8* Transform)
{
	As<AActor>(Actor)->FinishSpawning(*reinterpret_cast<const FTransform*>(Transform));
}

void AbandonSpawn(const UObject& Actor)
{
	As<AActor>(Actor)->Destroy();
}

double WorldSeconds(const UObject& World)
{
	const UWorld* Found = World.GetWorld();
	return Found ? Found->GetTimeSeconds() : 0.0;
}
}
