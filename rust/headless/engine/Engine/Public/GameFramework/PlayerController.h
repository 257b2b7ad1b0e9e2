#pragma once

#include "GameFramework/Actor.h"
#include "GameFramework/PlayerInput.h"
#include "PlayerController.generated.h"

struct FInputChord;

UCLASS()
class APlayerController : public AActor
{
	GENERATED_BODY()

public:
	APlayerController() { PrimaryActorTick.bCanEverTick = true; }
	void PostInitializeComponents() override;
	void Tick(float DeltaSeconds) override;
	/** Queues the event for the next tick. */
	bool InputKey(const FInputKeyParams& Params)
	{
		PendingKeys.Add(Params);
		return true;
	}
	void PushInputComponent(UInputComponent* Component);

protected:
	virtual void SetupInputComponent();

private:
	bool IsHeld(const FInputChord& Chord) const;
	/** Whether a binding consumed the key. */
	bool DispatchKey(UInputComponent& Component, const FInputKeyParams& Params) const;
	void DispatchAxes(const UInputComponent& Component) const;

	/** The last pushed is asked first. */
	TArray<TWeakObjectPtr<UInputComponent>> InputStack;
	TArray<FInputKeyParams> PendingKeys;
	TSet<FKey> HeldKeys;
};
