#pragma once

#include "Outcome.h"

namespace LuaHotfix
{
/**
 * Writes a script into the first root. Arguments are a class, by name or path, and optionally the module's name. That
 * defaults to the module that the class names, and otherwise to the class's own name.
 */
FOutcome CreateScript(const TArray<FString>& Arguments, const TArray<FString>& Roots);
}
