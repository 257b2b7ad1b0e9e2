#pragma once

#include "UObject/Object.h"
#include "EngineBaseTypes.generated.h"

UENUM(BlueprintType)
enum EInputEvent : int
{
	IE_Pressed,
	IE_Released,
	IE_Repeat,
	IE_DoubleClick,
	IE_Axis
};

enum ELevelTick
{
	LEVELTICK_TimeOnly,
	LEVELTICK_ViewportsOnly,
	LEVELTICK_All
};

struct FURL
{
};

USTRUCT()
struct FActorTickFunction
{
	GENERATED_BODY()

	UPROPERTY()
	bool bCanEverTick = false;
};
