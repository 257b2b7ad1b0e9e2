#pragma once

#include "UObject/Object.h"
#include "Subsystem.generated.h"

class FSubsystemCollectionBase;

UCLASS(Abstract)
class USubsystem : public UObject
{
	GENERATED_BODY()

public:
	virtual bool ShouldCreateSubsystem(UObject* Outer) const { return true; }
	virtual void Initialize(FSubsystemCollectionBase& Collection) {}
	virtual void Deinitialize() {}
};
