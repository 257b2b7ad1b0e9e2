#pragma once

#include "Templates/SubclassOf.h"
#include "Blueprint.generated.h"

UCLASS()
class UBlueprint : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TSubclassOf<UObject> GeneratedClass;
};
