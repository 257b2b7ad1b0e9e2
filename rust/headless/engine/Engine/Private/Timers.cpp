#include "TimerManager.h"

void FTimerManager::SetTimer(
	FTimerHandle& Handle, const FTimerDelegate& Delegate, float Rate, bool bLoop, float FirstDelay)
{
	static uint64 LastHandle = 0;
	ClearTimer(Handle);
	if (Rate > 0)
	{
		Handle.Handle = ++LastHandle;
		Timers.Add(Handle.Handle, {Delegate, {}, Now + (FirstDelay >= 0 ? FirstDelay : Rate), Rate, bLoop});
	}
}

void FTimerManager::SetTimer(
	FTimerHandle& Handle, const FTimerDynamicDelegate& Delegate, float Rate, bool bLoop, float FirstDelay)
{
	SetTimer(Handle, FTimerDelegate(), Rate, bLoop, FirstDelay);
	if (Handle.IsValid())
	{
		Timers[Handle.Handle].Dynamic = Delegate;
	}
}

FTimerHandle FTimerManager::K2_FindDynamicTimerHandle(FTimerDynamicDelegate Delegate) const
{
	FTimerHandle Found;
	for (const auto& Timer : Timers)
	{
		Found.Handle = Timer.Value.Dynamic == Delegate ? Timer.Key : Found.Handle;
	}
	return Found;
}

void FTimerManager::Tick(float DeltaTime)
{
	if (LastFrame == GFrameCounter)
	{
		return;
	}
	LastFrame = GFrameCounter;
	Now += DeltaTime;
	TArray<uint64> Handles;
	Timers.GenerateKeyArray(Handles);
	for (const uint64 Handle : Handles)
	{
		while (Timers.Contains(Handle) && Timers[Handle].Due <= Now)
		{
			const FTimer Fired = Timers[Handle];
			Timers[Handle].Due += Fired.Rate;
			const bool bRan = Fired.Native.ExecuteIfBound() || Fired.Dynamic.ExecuteIfBound();
			if (!bRan || !Fired.bLoop)
			{
				Timers.Remove(Handle);
			}
		}
	}
}
