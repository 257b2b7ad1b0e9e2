#pragma once

#include "CoreMinimal.h"

/** There is no window, so each message is printed behind the name of its log. */
class FMessageLog
{
public:
	explicit FMessageLog(const FName& InName) : Name(InName) {}
	FMessageLog& SuppressLoggingToOutputLog(bool bSuppress = true)
	{
		bMirror = !bSuppress;
		return *this;
	}
	void Error(const FText& Message) { Add(ELogVerbosity::Error, TEXT("Error"), Message); }
	void Warning(const FText& Message) { Add(ELogVerbosity::Warning, TEXT("Warning"), Message); }
	void Info(const FText& Message) { Add(ELogVerbosity::Log, TEXT("Info"), Message); }

private:
	void Add(ELogVerbosity::Type Verbosity, const TCHAR* Label, const FText& Message);
	FName Name;
	bool bMirror = true;
};
