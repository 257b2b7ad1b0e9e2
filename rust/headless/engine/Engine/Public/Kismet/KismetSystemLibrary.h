#pragma once

#include "Engine/EngineTypes.h"
#include "Engine/LatentActionManager.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "KismetSystemLibrary.generated.h"

UCLASS()
class UKismetSystemLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = "Development", meta = (WorldContext = "WorldContextObject"))
	static void PrintString(const UObject* WorldContextObject, const FString& InString = FString(TEXT("Hello")),
		bool bPrintToScreen = true, bool bPrintToLog = true, FLinearColor TextColor = FLinearColor(0.0f, 0.66f, 1.0f),
		float Duration = 2.f, const FName Key = NAME_None);

	/** Does nothing while a delay with the same target and UUID is pending. */
	UFUNCTION(BlueprintCallable, Category = "Flow",
		meta = (Latent, LatentInfo = "LatentInfo", WorldContext = "WorldContextObject"))
	static void Delay(const UObject* WorldContextObject, float Duration, FLatentActionInfo LatentInfo);

	UFUNCTION(BlueprintCallable, Category = "Time")
	static FTimerHandle K2_SetTimerDelegate(FTimerDynamicDelegate Delegate, float Time, bool bLooping,
		bool bMaxOncePerFrame = false, float InitialStartDelay = 0.f, float InitialStartDelayVariance = 0.f);

	UFUNCTION(BlueprintCallable, Category = "Time")
	static void K2_ClearTimerDelegate(FTimerDynamicDelegate Delegate);

	UFUNCTION(BlueprintCallable, Category = "Time", meta = (WorldContext = "WorldContextObject"))
	static void K2_ClearAndInvalidateTimerHandle(const UObject* WorldContextObject, UPARAM(ref) FTimerHandle& Handle);
};
