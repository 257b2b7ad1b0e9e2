#include "Engine/World.h"

#include "EngineUtils.h"
#include "StandIn/Content.h"
#include "TimerManager.h"
#include "UObject/Package.h"

UWorld::UWorld() : TimerManager(MakeUnique<FTimerManager>()) {}

UWorld::~UWorld() = default;

UWorld* UWorld::CreateWorld(EWorldType::Type Type, bool, FName Name)
{
	UPackage* Package =
		CreatePackage(*MakeUniqueObjectName(nullptr, UPackage::StaticClass(), TEXT("/Temp/Untitled")).ToString());
	UWorld* World = NewObject<UWorld>(Package, Name.IsNone() ? FName(TEXT("Untitled")) : Name, RF_MarkAsRootSet);
	World->WorldType = Type;
	World->PersistentLevel = NewObject<ULevel>(World, FName(TEXT("PersistentLevel")));
	World->PersistentLevel->OwningWorld = World;
	return World;
}

void UWorld::InitializeActorsForPlay(const FURL&)
{
	bActorsInitialized = true;
	for (AActor* Actor : TActorRange<AActor>(this))
	{
		// A placed actor ran its construction script in the editor.
		Actor->bHasFinishedSpawning |= Actor->HasAnyFlags(RF_WasLoaded);
		if (Actor->bHasFinishedSpawning)
		{
			Actor->InitializeForPlay();
		}
	}
	FWorldDelegates::OnWorldInitializedActors.Broadcast({this, true});
}

void UWorld::BeginPlay()
{
	check(bActorsInitialized);
	bBegunPlay = true;
	for (AActor* Actor : TActorRange<AActor>(this))
	{
		Actor->DispatchBeginPlay();
	}
}

void UWorld::Tick(ELevelTick TickType, float DeltaSeconds)
{
	FWorldDelegates::OnWorldTickStart.Broadcast(this, TickType, DeltaSeconds);
	TimeSeconds += DeltaSeconds;
	PersistentLevel->Actors.RemoveAll([](const AActor* Actor) { return !IsValid(Actor); });
	for (AActor* Actor : TActorRange<AActor>(this))
	{
		if (Actor->PrimaryActorTick.bCanEverTick && Actor->HasActorBegunPlay())
		{
			Actor->Tick(DeltaSeconds);
		}
	}
	LatentActionManager.ProcessLatentActions(nullptr, DeltaSeconds);
	TimerManager->Tick(DeltaSeconds);
}

void UWorld::DestroyWorld(bool)
{
	FWorldDelegates::OnWorldCleanup.Broadcast(this, true, true);
	bActorsInitialized = false;
	FWorldDelegates::OnPostWorldCleanup.Broadcast(this, true, true);
	RemoveFromRoot();
}

AActor* UWorld::SpawnActor(UClass* Class, const FTransform* Transform, const FActorSpawnParameters& Parameters)
{
	using enum FActorSpawnParameters::ESpawnActorNameMode;
	if (!Class || !Class->IsChildOf<AActor>() || Class->HasAnyClassFlags(CLASS_Abstract))
	{
		UE_LOG(LogEngine, Warning, TEXT("SpawnActor failed because %s is not a concrete actor class"),
			*GetNameSafe(Class));
		return nullptr;
	}
	ULevel* Level = Parameters.OverrideLevel ? Parameters.OverrideLevel : PersistentLevel.Get();
	FName Name = Parameters.Name;
	if (!Name.IsNone() && StaticFindObjectFast(nullptr, Level, Name))
	{
		if (Parameters.NameMode == Required_Fatal)
		{
			UE_LOG(LogEngine, Fatal, TEXT("An actor of name '%s' already exists"), *Name.ToString());
		}
		if (Parameters.NameMode != Requested)
		{
			return nullptr;
		}
		Name = MakeUniqueObjectName(Level, Class, Name);
	}
	AActor* Actor = NewObject<AActor>(Level, Class, Name);
	Level->Actors.Add(Actor);
	Actor->Owner = Parameters.Owner;
	Actor->Instigator = Parameters.Instigator;
	Actor->ActorTransform = Transform ? *Transform : FTransform::Identity;
	if (!Parameters.bDeferConstruction)
	{
		Actor->FinishSpawning(Actor->ActorTransform);
	}
	return IsValid(Actor) ? Actor : nullptr;
}
