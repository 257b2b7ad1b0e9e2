#pragma once

#include "Misc/OutputDevice.h"

struct FLogCategoryBase
{
	FLogCategoryBase(const TCHAR* InName, ELogVerbosity::Type InVerbosity) : Name(InName), Verbosity(InVerbosity) {}
	bool IsSuppressed(ELogVerbosity::Type Level) const { return Level > Verbosity; }
	FName GetCategoryName() const { return Name; }

private:
	const TCHAR* Name;
	ELogVerbosity::Type Verbosity;
};

namespace StandIn
{
void Log(const FLogCategoryBase& Category, ELogVerbosity::Type Verbosity, const FString& Text);
}

#define DECLARE_LOG_CATEGORY_EXTERN(Name, Default, Compiled)                                                           \
	extern struct FLogCategory##Name : FLogCategoryBase                                                                \
	{                                                                                                                  \
		FLogCategory##Name() : FLogCategoryBase(TEXT(#Name), ELogVerbosity::Default) {}                                \
	} Name;
#define DEFINE_LOG_CATEGORY(Name) FLogCategory##Name Name;
#define DEFINE_LOG_CATEGORY_STATIC(Name, Default, Compiled)                                                            \
	static FLogCategoryBase Name(TEXT(#Name), ELogVerbosity::Default);

#define UE_LOG(Category, Level, ...)                                                                                   \
	{                                                                                                                  \
		if ((!NO_LOGGING || ELogVerbosity::Level == ELogVerbosity::Fatal) &&                                           \
			!Category.IsSuppressed(ELogVerbosity::Level))                                                              \
		{                                                                                                              \
			StandIn::Log(Category, ELogVerbosity::Level, FString::Printf(__VA_ARGS__));                                \
		}                                                                                                              \
	}
