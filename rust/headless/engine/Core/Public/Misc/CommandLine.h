#pragma once

#include "CoreTypes.h"

struct FCommandLine
{
	static const TCHAR* Get();
	static bool Set(const TCHAR* Line);
};
