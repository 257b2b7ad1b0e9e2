#pragma once

#include "GameFramework/Actor.h"
#include "Pawn.generated.h"

UCLASS()
class APawn : public AActor
{
	GENERATED_BODY()
};
