#include "GameFramework/Actor.h"

#include "Components/InputComponent.h"
#include "Engine/Level.h"
#include "Engine/World.h"
#include "GameFramework/PlayerController.h"
#include "Templates/Casts.h"

AActor* UActorComponent::GetOwner() const
{
	return GetTypedOuter<AActor>();
}

ULevel* AActor::GetLevel() const
{
	return Cast<ULevel>(GetOuter());
}

UWorld* AActor::GetWorld() const
{
	return GetLevel() ? GetLevel()->OwningWorld.Get() : nullptr;
}

UGameInstance* AActor::GetGameInstance() const
{
	return GetWorld()->GetGameInstance();
}

FTimerManager& AActor::GetWorldTimerManager() const
{
	return GetWorld()->GetTimerManager();
}

void AActor::ProcessEvent(UFunction* Function, void* Parms)
{
	const UWorld* World = GetWorld();
	if (((World && World->AreActorsInitialized()) || HasAnyFlags(RF_ClassDefaultObject)) && !IsGarbageCollecting())
	{
		Super::ProcessEvent(Function, Parms);
	}
}

void AActor::FinishSpawning(const FTransform& Transform)
{
	if (!ensure(!bHasFinishedSpawning))
	{
		return;
	}
	bHasFinishedSpawning = true;
	ActorTransform = Transform;
	if (GetClass()->HasAnyClassFlags(CLASS_CompiledFromBlueprint))
	{
		UserConstructionScript();
	}
	if (GetWorld()->AreActorsInitialized())
	{
		InitializeForPlay();
	}
	if (GetWorld()->HasBegunPlay())
	{
		DispatchBeginPlay();
	}
}

void AActor::InitializeForPlay()
{
	APlayerController* Player = GetWorld()->GetFirstPlayerController();
	if (AutoReceiveInput != EAutoReceiveInput::Disabled && Player)
	{
		EnableInput(Player);
	}
	PostInitializeComponents();
}

void AActor::DispatchBeginPlay()
{
	if (!bHasBegunPlay && bHasFinishedSpawning && IsValid(this))
	{
		bHasBegunPlay = true;
		BeginPlay();
	}
}

void AActor::RouteEndPlay(const EEndPlayReason::Type Reason)
{
	if (bHasBegunPlay)
	{
		bHasBegunPlay = false;
		EndPlay(Reason);
	}
	GetWorld()->GetLatentActionManager().RemoveActionsForObject(this);
}

bool AActor::Destroy()
{
	if (GetWorld() && !bIsBeingDestroyed)
	{
		bIsBeingDestroyed = true;
		RouteEndPlay(EEndPlayReason::Destroyed);
		ReceiveDestroyed();
		OnDestroyed.Broadcast(this);
		if (InputComponent)
		{
			InputComponent->MarkAsGarbage();
		}
		RemoveFromRoot();
		MarkAsGarbage();
	}
	return bIsBeingDestroyed;
}

void AActor::Tick(float DeltaSeconds)
{
	if (!GetClass()->HasAnyClassFlags(CLASS_Native))
	{
		ReceiveTick(DeltaSeconds);
	}
}

void AActor::EnableInput(APlayerController* PlayerController)
{
	if (!PlayerController)
	{
		return;
	}
	if (!InputComponent)
	{
		InputComponent = NewObject<UInputComponent>(this);
	}
	PlayerController->PushInputComponent(InputComponent);
}
