#pragma once

#include "LuaHotfixReport.h"
#include "RustCore.h"

namespace LuaHotfix
{
/** Has the core carry out an action. The core logs the outcome. */
FLuaHotfixReport Perform(EAction Action, const TArray<FString>& Arguments = {});
}
