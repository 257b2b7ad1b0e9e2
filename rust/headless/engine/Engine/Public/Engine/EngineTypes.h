#pragma once

#include "Engine/EngineBaseTypes.h"
#include "EngineTypes.generated.h"

UENUM(BlueprintType)
namespace EEndPlayReason
{
enum Type : int
{
	Destroyed,
	LevelTransition,
	EndPlayInEditor,
	RemovedFromWorld,
	Quit
};
}

UENUM()
namespace EAutoReceiveInput
{
enum Type : int
{
	Disabled,
	Player0
};
}

UENUM(BlueprintType)
enum class ESpawnActorCollisionHandlingMethod : uint8
{
	Undefined,
	AlwaysSpawn,
	AdjustIfPossibleButAlwaysSpawn,
	AdjustIfPossibleButDontSpawnIfColliding,
	DontSpawnIfColliding
};

namespace EWorldType
{
enum Type
{
	None,
	Game,
	Editor,
	PIE,
	EditorPreview,
	GamePreview,
	Inactive
};
}

USTRUCT(BlueprintType)
struct FTimerHandle
{
	GENERATED_BODY()

	bool IsValid() const { return Handle != 0; }
	void Invalidate() { Handle = 0; }
	bool operator==(const FTimerHandle&) const = default;

private:
	friend class FTimerManager;
	UPROPERTY(Transient)
	uint64 Handle = 0;
};

DECLARE_DYNAMIC_DELEGATE(FTimerDynamicDelegate);
