#pragma once

#include "Engine/EngineTypes.h"

using FTimerDelegate = TDelegate<void()>;

class FTimerManager
{
public:
	void SetTimer(FTimerHandle& Handle, const FTimerDelegate& Delegate, float Rate, bool bLoop, float FirstDelay = -1);
	void SetTimer(
		FTimerHandle& Handle, const FTimerDynamicDelegate& Delegate, float Rate, bool bLoop, float FirstDelay = -1);
	template <typename T>
	void SetTimer(
		FTimerHandle& Handle, T* Object, void (T::*Method)(), float Rate, bool bLoop = false, float FirstDelay = -1)
	{
		SetTimer(Handle, FTimerDelegate::CreateUObject(Object, Method), Rate, bLoop, FirstDelay);
	}
	void ClearTimer(FTimerHandle& Handle)
	{
		Timers.Remove(Handle.Handle);
		Handle.Invalidate();
	}
	bool IsTimerActive(FTimerHandle Handle) const { return Timers.Contains(Handle.Handle); }
	FTimerHandle K2_FindDynamicTimerHandle(FTimerDynamicDelegate Delegate) const;
	/** Does nothing a second time within one GFrameCounter. */
	void Tick(float DeltaTime);

private:
	struct FTimer
	{
		FTimerDelegate Native;
		FTimerDynamicDelegate Dynamic;
		double Due;
		float Rate;
		bool bLoop;
	};
	TMap<uint64, FTimer> Timers;
	double Now = 0;
	uint64 LastFrame = 0;
};
