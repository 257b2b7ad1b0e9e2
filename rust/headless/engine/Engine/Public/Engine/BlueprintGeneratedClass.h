#pragma once

#include "UObject/Class.h"
#include "BlueprintGeneratedClass.generated.h"

UCLASS()
class UBlueprintGeneratedClass : public UClass
{
	GENERATED_BODY()
};
