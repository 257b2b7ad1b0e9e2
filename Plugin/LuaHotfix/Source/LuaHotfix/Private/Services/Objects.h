#pragma once

#include "CoreMinimal.h"
#include "UObject/Class.h"

namespace LuaHotfix
{
/** False off the game thread, and inside any object's PostLoad, where ProcessEvent stops the game. */
bool CanRunScripts();

/** Whether the object has been loaded and constructed, so that the game thread may use it. */
bool IsReadyForUse(const UObject* Object);

/** Whether the object's class implements our interface, and the object is no template. Any thread. */
bool MayNameModule(const UObject* Object);
}
