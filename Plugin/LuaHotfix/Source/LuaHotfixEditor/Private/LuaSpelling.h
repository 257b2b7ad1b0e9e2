// How reflected names and types are written in Lua and in its annotations. A Blueprint's names may hold anything.
#pragma once

#include "CoreMinimal.h"

class FProperty;
class UField;
class UFunction;

namespace LuaHotfix
{
bool IsLuaName(const FString& Name);

/** The nearest thing to Name that Lua accepts as a variable. */
FString ToLuaName(const FString& Name);

/** Name itself, or ["Name"] with escapes. */
FString ToLuaKey(const FString& Name);

/** AActor, FVector, EAxis, or a Blueprint's own BP_Door_C. */
FString LuaTypeName(const UField& Type);

/** The annotation for a property's value. An argument may take more forms than a result has. */
FString LuaValueType(const FProperty& Property, bool bIsArgument);

/** The parameters that a script passes or is given, in order. */
TArray<const FProperty*> LuaParameters(const UFunction& Function);
}
