#pragma once

#include "Engine/EngineBaseTypes.h"
#include "InputCoreTypes.h"
#include "PlayerInput.generated.h"

struct FInputKeyParams
{
	FInputKeyParams(FKey InKey, EInputEvent InEvent, double) : Key(InKey), Event(InEvent) {}
	FKey Key;
	EInputEvent Event;
};

USTRUCT()
struct FInputActionKeyMapping
{
	GENERATED_BODY()

	FInputActionKeyMapping(const FName InName = NAME_None, const FKey InKey = FKey()) : ActionName(InName), Key(InKey)
	{
	}

	UPROPERTY()
	FName ActionName;
	UPROPERTY()
	bool bShift = false;
	UPROPERTY()
	bool bCtrl = false;
	UPROPERTY()
	bool bAlt = false;
	UPROPERTY()
	bool bCmd = false;
	UPROPERTY()
	FKey Key;
};

USTRUCT()
struct FInputAxisKeyMapping
{
	GENERATED_BODY()

	FInputAxisKeyMapping(const FName InName = NAME_None, const FKey InKey = FKey(), const float InScale = 1)
		: AxisName(InName), Scale(InScale), Key(InKey)
	{
	}

	UPROPERTY()
	FName AxisName;
	UPROPERTY()
	float Scale;
	UPROPERTY()
	FKey Key;
};
