#pragma once

#include "GameFramework/Actor.h"
#include "GameModeBase.generated.h"

UCLASS()
class AGameModeBase : public AActor
{
	GENERATED_BODY()
};
