#pragma once

#include "Subsystems/Subsystem.h"
#include "EngineSubsystem.generated.h"

UCLASS(Abstract)
class UEngineSubsystem : public USubsystem
{
	GENERATED_BODY()
};
