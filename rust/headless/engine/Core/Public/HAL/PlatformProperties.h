#pragma once

#include "CoreTypes.h"

struct FPlatformProperties
{
	/** A constant in the engine. Here it follows --packaged. */
	static bool RequiresCookedData();
};
