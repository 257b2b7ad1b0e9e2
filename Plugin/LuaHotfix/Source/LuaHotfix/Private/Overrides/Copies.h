// Copies of functions: the originals that hooks save, and the aliases that they add.

#pragma once

#include "CoreMinimal.h"
#include "UObject/Class.h"

namespace LuaHotfix
{
/**
 * Duplicates a function under the same name. The copy lives as long as Holder, or until it is released, and does
 * not keep Holder alive: a level's Blueprint must be free to go with its map.
 */
UFunction* CopyFunction(UFunction* Source, UClass* Holder);

/** Lets the collector have the copy. A call that is inside it may finish. Holder is null if it has been collected. */
void ReleaseCopy(UFunction* Copy, UClass* Holder);

/** Whether this class is only the outer of one of our copies. */
bool IsShelter(const UObject* Class);

/** The function that an alias stands for, or any other function itself. Any thread. */
UFunction* WithoutAlias(UFunction* Function);
}
