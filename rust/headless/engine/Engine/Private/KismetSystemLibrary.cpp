#include "Kismet/KismetSystemLibrary.h"

#include "Engine/Engine.h"
#include "LatentActions.h"
#include "TimerManager.h"

DEFINE_LOG_CATEGORY_STATIC(LogBlueprintUserMessages, Log, All)

namespace
{
class FDelayAction final : public FPendingLatentAction
{
public:
	FDelayAction(float Duration, const FLatentActionInfo& Info)
		: Remaining(Duration), Function(Info.ExecutionFunction), Linkage(Info.Linkage), Target(Info.CallbackTarget)
	{
	}
	void UpdateOperation(FLatentResponse& Response) override
	{
		Remaining -= Response.ElapsedTime();
		Response.FinishAndTriggerIf(Remaining <= 0, Function, Linkage, Target);
	}

private:
	float Remaining;
	FName Function;
	int32 Linkage;
	FWeakObjectPtr Target;
};

UWorld* WorldOf(const UObject* Object)
{
	return GEngine->GetWorldFromContextObject(Object, EGetWorldErrorMode::LogAndReturnNull);
}
}

void UKismetSystemLibrary::PrintString(const UObject* WorldContextObject, const FString& InString, bool,
	bool bPrintToLog, FLinearColor, float, const FName)
{
	const FString Prefix = WorldContextObject ? TEXT("[") + WorldContextObject->GetName() + TEXT("] ") : FString();
	if (bPrintToLog)
	{
		UE_LOG(LogBlueprintUserMessages, Log, TEXT("%s%s"), *Prefix, *InString);
	}
}

void UKismetSystemLibrary::Delay(const UObject* WorldContextObject, float Duration, FLatentActionInfo LatentInfo)
{
	UWorld* World = WorldOf(WorldContextObject);
	if (World &&
		!World->GetLatentActionManager().FindExistingAction<FDelayAction>(LatentInfo.CallbackTarget, LatentInfo.UUID))
	{
		World->GetLatentActionManager().AddNewAction(
			LatentInfo.CallbackTarget, LatentInfo.UUID, new FDelayAction(Duration, LatentInfo));
	}
}

FTimerHandle UKismetSystemLibrary::K2_SetTimerDelegate(
	FTimerDynamicDelegate Delegate, float Time, bool bLooping, bool, float InitialStartDelay, float)
{
	FTimerHandle Handle;
	if (const UWorld* World = WorldOf(Delegate.GetUObject()))
	{
		Handle = World->GetTimerManager().K2_FindDynamicTimerHandle(Delegate);
		World->GetTimerManager().SetTimer(Handle, Delegate, Time, bLooping, Time + InitialStartDelay);
	}
	return Handle;
}

void UKismetSystemLibrary::K2_ClearTimerDelegate(FTimerDynamicDelegate Delegate)
{
	if (const UWorld* World = WorldOf(Delegate.GetUObject()))
	{
		FTimerHandle Handle = World->GetTimerManager().K2_FindDynamicTimerHandle(Delegate);
		World->GetTimerManager().ClearTimer(Handle);
	}
}

void UKismetSystemLibrary::K2_ClearAndInvalidateTimerHandle(const UObject* WorldContextObject, FTimerHandle& Handle)
{
	if (const UWorld* World = WorldOf(WorldContextObject))
	{
		World->GetTimerManager().ClearTimer(Handle);
	}
}
