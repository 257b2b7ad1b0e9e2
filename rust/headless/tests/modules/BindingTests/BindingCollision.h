// The engine's collision types, as far as the binding reads them.

#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "BindingCollision.generated.h"

UENUM()
enum ECollisionChannel : int
{
	ECC_WorldStatic,
};

UENUM()
enum EObjectTypeQuery : int
{
	ObjectTypeQuery1,
};

UENUM()
enum ETraceTypeQuery : int
{
	TraceTypeQuery1,
};

USTRUCT()
struct FCustomChannelSetup
{
	GENERATED_BODY()

	UPROPERTY()
	uint8 Channel = 0;
	UPROPERTY()
	bool bTraceType = false;
	UPROPERTY()
	FName Name;
};

UCLASS()
class UCollisionProfile : public UObject
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FCustomChannelSetup> DefaultChannelResponses;
};
