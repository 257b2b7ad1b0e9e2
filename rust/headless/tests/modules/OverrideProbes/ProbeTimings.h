// The C++ half of `cargo xtask bench plugin`.

#pragma once

#include "CoreMinimal.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "ProbeTimings.generated.h"

UCLASS()
class UProbeTimings : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Nanoseconds for a direct call of a small function, or of its twin that is marked as patchable. */
	UFUNCTION(BlueprintCallable, Category = "Probe")
	static double TimeDirectCall(bool bIsMarked, int32 Rounds);

	/** Nanoseconds for a call through ProcessEvent of a function whose parameters are plain numbers. */
	UFUNCTION(BlueprintCallable, Category = "Probe")
	static double TimeEvent(UObject* Object, FName Function, int32 Rounds);

	UFUNCTION(BlueprintCallable, Category = "Probe")
	static double Seconds();
};
