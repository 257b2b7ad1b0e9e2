#pragma once

#include "UObject/Object.h"
#include "StandInSubject.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FStandInCounted, int32, Amount);

UCLASS()
class UStandInSubject : public UObject
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintNativeEvent)
	FString Describe(int32 Value);
	UFUNCTION(BlueprintImplementableEvent)
	void Poke();
	UFUNCTION()
	void Count(int32 Amount) { Number += Amount; }

	UPROPERTY()
	int32 Number = 0;
	UPROPERTY()
	uint8 bDark : 1;
	UPROPERTY()
	uint8 bLit : 1;
	UPROPERTY()
	TObjectPtr<UStandInSubject> Other;
	UPROPERTY()
	TMap<FString, FVector> Places;
	UPROPERTY()
	FStandInCounted OnCounted;
};
