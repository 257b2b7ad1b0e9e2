// The text files under content/, which stand in for Blueprint and map assets.
#pragma once

#include "UObject/Class.h"

DECLARE_LOG_CATEGORY_EXTERN(LogEngine, Log, All)

namespace StandIn
{
/** The text of a file such as /Game/BP_Entity.blueprint, if there is one. */
TOptional<FString> FindContent(const FString& Path);
void LoadBlueprintPackage(const FString& Name);
/** Gives the class new functions and properties, from its file. The class object, its layout and its instances stay. */
void BuildBlueprintClass(UClass* Class);
}
