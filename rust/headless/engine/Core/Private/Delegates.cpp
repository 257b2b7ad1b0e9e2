#include "Containers/Ticker.h"

FDelegateHandle::FDelegateHandle(EGenerateNewHandleType)
{
	static uint64 Last = 0;
	Id = __atomic_add_fetch(&Last, 1, __ATOMIC_RELAXED);
}

FTSTicker& FTSTicker::GetCoreTicker()
{
	static FTSTicker Ticker;
	return Ticker;
}

FTSTicker::FDelegateHandle FTSTicker::AddTicker(const FTickerDelegate& Delegate, float Delay)
{
	// The engine's ticker takes additions from any thread. This one does not.
	check(IsInGameThread());
	return Elements.Add_GetRef(MakeShared<FElement>(FElement{Delegate, Delay, Now + Delay}));
}

void FTSTicker::RemoveTicker(FDelegateHandle Handle)
{
	GetCoreTicker().Elements.Remove(Handle.Pin());
}

void FTSTicker::Tick(float DeltaTime)
{
	Now += DeltaTime;
	for (const TSharedPtr<FElement>& Element : TArray<TSharedPtr<FElement>>(Elements))
	{
		if (Element->Due > Now || !Elements.Contains(Element))
		{
			continue;
		}
		Element->Due = Now + Element->Delay;
		if (!Element->Delegate.IsBound() || !Element->Delegate.Execute(DeltaTime))
		{
			Elements.Remove(Element);
		}
	}
}
