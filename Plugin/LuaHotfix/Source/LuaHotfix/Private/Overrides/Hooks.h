#pragma once

#include "CoreMinimal.h"
#include "UObject/Class.h"

namespace LuaHotfix
{
/** The function to run for the body that this one had before any hook. Null if a recompile took it. Any thread. */
UFunction* FindOriginal(UFunction* Function);
}
