#include "LuaHotfixLog.h"
#include "RustCore.h"

DEFINE_LOG_CATEGORY(LogLuaHotfix);

void LuaHotfix::WriteLog(ELogLevel Level, rust::Str Text)
{
	if (Level == ELogLevel::Error)
	{
		UE_LOG(LogLuaHotfix, Error, TEXT("%s"), *ToFString(Text));
	}
	else if (Level == ELogLevel::Warning)
	{
		UE_LOG(LogLuaHotfix, Warning, TEXT("%s"), *ToFString(Text));
	}
	else
	{
		UE_LOG(LogLuaHotfix, Display, TEXT("%s"), *ToFString(Text));
	}
}
