#pragma once

#include "UObject/Object.h"
#include "Level.generated.h"

class AActor;

UCLASS()
class ULevel : public UObject
{
	GENERATED_BODY()

public:
	UWorld* GetWorld() const final { return OwningWorld; }

	UPROPERTY()
	TArray<TObjectPtr<AActor>> Actors;
	UPROPERTY(Transient)
	TObjectPtr<UWorld> OwningWorld;
};
