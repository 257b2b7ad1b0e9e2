#pragma once

#include "UObject/ObjectMacros.h"

struct FSavePackageArgs
{
	EObjectFlags TopLevelFlags = RF_NoFlags;
};
