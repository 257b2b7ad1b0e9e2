#pragma once

#include "CoreMinimal.h"
#include "Subsystems/GameInstanceSubsystem.h"
#include "SampleKeys.generated.h"

class IInputProcessor;

/** Keys 1, 3 and 5 call into every entity. They are read ahead of the game's input, so no script can take them. */
UCLASS()
class USampleKeys : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	virtual void Initialize(FSubsystemCollectionBase& Collection) override;
	virtual void Deinitialize() override;

private:
	TSharedPtr<IInputProcessor> Reader;
};
