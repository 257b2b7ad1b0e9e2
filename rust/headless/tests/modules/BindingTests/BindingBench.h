// The functions that the call benchmarks time, through the binding and through one that is written by hand.

#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "BindingBench.generated.h"

UCLASS()
class UBindingSubject : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Count = 0;
	UPROPERTY()
	TArray<int32> Items = {1, 2, 3, 4};
	UPROPERTY()
	TArray<TObjectPtr<UObject>> Crowd;

	UFUNCTION()
	void Nothing();
	UFUNCTION()
	int32 Sum(int32 Left, int32 Right);
	UFUNCTION()
	FString SameString(const FString& Text);
	UFUNCTION()
	FVector SameVector(const FVector& Vector);
	UFUNCTION()
	UBindingSubject* SameObject(UBindingSubject* Other);

	UFUNCTION(BlueprintImplementableEvent)
	void OnNothing();
	UFUNCTION(BlueprintImplementableEvent)
	int32 OnSum(int32 Left, int32 Right);

	/** These get thunks that are written by hand. */
	UFUNCTION(BlueprintImplementableEvent)
	void HandNothing();
	UFUNCTION(BlueprintImplementableEvent)
	int32 HandSum(int32 Left, int32 Right);

	/** Runs a chunk in the hand-written binding's own Lua state. It gets this object and the number of rounds. */
	UFUNCTION()
	void RunByHand(const FString& Chunk, int32 Rounds);

	/** Sends an event through ProcessEvent, that many times. */
	UFUNCTION()
	void Send(FName Event, int32 Rounds);

	UFUNCTION()
	static double Seconds();

	/** The calls of malloc and its kin on this thread, or -1 if the counting library is not loaded. */
	UFUNCTION()
	static int64 Allocations();
};
