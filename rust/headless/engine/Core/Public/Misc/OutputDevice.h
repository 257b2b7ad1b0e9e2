#pragma once

#include "UObject/NameTypes.h"

namespace ELogVerbosity
{
enum Type : uint8
{
	NoLogging,
	Fatal,
	Error,
	Warning,
	Display,
	Log,
	Verbose,
	VeryVerbose,
	All = VeryVerbose
};
}

class FOutputDevice
{
public:
	virtual ~FOutputDevice() = default;
	virtual void Serialize(const TCHAR* Text, ELogVerbosity::Type Verbosity, const FName& Category) = 0;
	virtual bool CanBeUsedOnAnyThread() const { return false; }
	virtual bool CanBeUsedOnMultipleThreads() const { return false; }

	void Log(const FString& Text) { Log(ELogVerbosity::Log, Text); }
	void Log(ELogVerbosity::Type Verbosity, const FString& Text) { Serialize(*Text, Verbosity, NAME_None); }
	template <SIZE_T Size, typename... Args>
	void Logf(const TCHAR (&Format)[Size], Args... Arguments)
	{
		Log(FString::Printf(Format, Arguments...));
	}
};
