// The native functions that a hooked UFunction runs.

#pragma once

#include "CoreMinimal.h"
#include "UObject/Class.h"

namespace LuaHotfix
{
inline constexpr int32 MaxStaticHooks = 512;

/** Serves any function that is not static. */
FNativeFuncPtr SharedThunk();

/** A thunk for this function. Null if it is static and every thunk for those is taken. */
FNativeFuncPtr TakeThunk(UFunction* Function);

void ReturnThunk(FNativeFuncPtr Thunk);
}
