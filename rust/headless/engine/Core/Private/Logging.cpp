#include "Logging/MessageLog.h"
#include "Misc/OutputDeviceRedirector.h"
#include "Misc/ScopeLock.h"
#include "StandIn/Process.h"

#include <cstdio>
#include <cstdlib>

DEFINE_LOG_CATEGORY(LogTemp)
DEFINE_LOG_CATEGORY(LogCore)

static FCriticalSection& LogLock()
{
	static FCriticalSection* Lock = new FCriticalSection;
	return *Lock;
}

FOutputDeviceRedirector* FOutputDeviceRedirector::Get()
{
	static FOutputDeviceRedirector* Instance = new FOutputDeviceRedirector;
	return Instance;
}

FOutputDeviceRedirector* GetGlobalLogSingleton()
{
	return FOutputDeviceRedirector::Get();
}

void FOutputDeviceRedirector::Serialize(const TCHAR* Text, ELogVerbosity::Type Verbosity, const FName& Category)
{
	static const TCHAR* const Labels[] = {TEXT(""), TEXT("Fatal: "), TEXT("Error: "), TEXT("Warning: ")};
	FScopeLock Guard(&LogLock());
	const FString Prefix = Category.IsNone() ? FString() : Category.ToString() + TEXT(": ");
	StandIn::PrintLine(Prefix + Labels[Verbosity <= ELogVerbosity::Warning ? Verbosity : 0] + Text);
	for (FOutputDevice* Device : Devices)
	{
		Device->Serialize(Text, Verbosity, Category);
	}
}

void FOutputDeviceRedirector::AddOutputDevice(FOutputDevice* Device)
{
	FScopeLock Guard(&LogLock());
	Devices.AddUnique(Device);
}

void FOutputDeviceRedirector::RemoveOutputDevice(FOutputDevice* Device)
{
	FScopeLock Guard(&LogLock());
	Devices.Remove(Device);
}

void FMessageLog::Add(ELogVerbosity::Type Verbosity, const TCHAR* Label, const FText& Message)
{
	StandIn::PrintLine(FString::Printf(TEXT("Message log %s: %s: %s"), *Name.ToString(), Label, *Message.ToString()));
	if (bMirror)
	{
		GLog->Serialize(*Message.ToString(), Verbosity, Name);
	}
}

void StandIn::PrintLine(const FString& Line)
{
	std::printf("%s\n", TCHAR_TO_UTF8(*Line));
	std::fflush(stdout);
}

void StandIn::Log(const FLogCategoryBase& Category, ELogVerbosity::Type Verbosity, const FString& Text)
{
	GLog->Serialize(*Text, Verbosity, Category.GetCategoryName());
	if (Verbosity == ELogVerbosity::Fatal)
	{
		std::abort();
	}
}

void StandIn::CheckFailed(const char* Expression, const char* File, int32 Line)
{
	std::fprintf(stderr, "%s:%d: Assertion failed: %s\n", File, Line, Expression);
	std::abort();
}

bool StandIn::EnsureFailed(const char* Expression, const char* File, int32 Line)
{
	UE_LOG(LogCore, Error, TEXT("%s:%d: Ensure condition failed: %s"), UTF8_TO_TCHAR(File), Line,
		UTF8_TO_TCHAR(Expression));
	return false;
}
