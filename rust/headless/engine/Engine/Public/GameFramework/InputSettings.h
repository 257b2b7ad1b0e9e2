#pragma once

#include "GameFramework/PlayerInput.h"
#include "InputSettings.generated.h"

UCLASS(Config = Input)
class UInputSettings : public UObject
{
	GENERATED_BODY()

public:
	static UInputSettings* GetInputSettings() { return GetMutableDefault<UInputSettings>(); }
	const TArray<FInputActionKeyMapping>& GetActionMappings() const { return ActionMappings; }
	const TArray<FInputAxisKeyMapping>& GetAxisMappings() const { return AxisMappings; }
	void AddActionMapping(const FInputActionKeyMapping& Mapping) { ActionMappings.Add(Mapping); }
	void AddAxisMapping(const FInputAxisKeyMapping& Mapping) { AxisMappings.Add(Mapping); }
	void GetActionNames(TArray<FName>& Out) const
	{
		Out.Reset();
		for (const FInputActionKeyMapping& Each : ActionMappings)
		{
			Out.AddUnique(Each.ActionName);
		}
	}
	void GetAxisNames(TArray<FName>& Out) const
	{
		Out.Reset();
		for (const FInputAxisKeyMapping& Each : AxisMappings)
		{
			Out.AddUnique(Each.AxisName);
		}
	}

private:
	UPROPERTY(Config)
	TArray<FInputActionKeyMapping> ActionMappings;
	UPROPERTY(Config)
	TArray<FInputAxisKeyMapping> AxisMappings;
};
