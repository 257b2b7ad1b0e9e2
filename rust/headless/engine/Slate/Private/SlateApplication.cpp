#include "Framework/Application/SlateApplication.h"

#include "Framework/Application/IInputProcessor.h"

FSlateApplication& FSlateApplication::Get()
{
	check(IsInitialized());
	static FSlateApplication Application;
	return Application;
}

bool FSlateApplication::ProcessKeyDownEvent(const FKeyEvent& Event)
{
	return TArray<TSharedPtr<IInputProcessor>>(Processors)
		.ContainsByPredicate(
			[&](const TSharedPtr<IInputProcessor>& Each) { return Each->HandleKeyDownEvent(*this, Event); });
}
