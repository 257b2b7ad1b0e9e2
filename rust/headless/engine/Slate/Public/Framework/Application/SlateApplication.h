#pragma once

#include "Input/Events.h"

class IInputProcessor;

class FSlateApplication
{
public:
	static FSlateApplication& Get();
	static bool IsInitialized() { return !IsRunningCommandlet(); }
	bool RegisterInputPreProcessor(TSharedPtr<IInputProcessor> Processor)
	{
		Processors.AddUnique(Processor);
		return true;
	}
	void UnregisterInputPreProcessor(TSharedPtr<IInputProcessor> Processor) { Processors.Remove(Processor); }
	bool ProcessKeyDownEvent(const FKeyEvent& Event);

private:
	TArray<TSharedPtr<IInputProcessor>> Processors;
};
