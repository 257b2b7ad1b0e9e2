#pragma once

#include "Engine/EngineTypes.h"
#include "ActorComponent.generated.h"

class AActor;

UCLASS(Abstract)
class UActorComponent : public UObject
{
	GENERATED_BODY()

public:
	AActor* GetOwner() const;
};
