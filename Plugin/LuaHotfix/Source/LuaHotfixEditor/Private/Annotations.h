#pragma once

#include "Outcome.h"

class UField;

namespace LuaHotfix
{
/** A class, struct or enum, as annotations for the Lua language server. Every line is a comment. */
FString Annotate(const UField& Type);

/** Describes every loaded type and the plugin's own library, and removes the files of an earlier run. */
FOutcome WriteAnnotations(const FString& Folder);
}
