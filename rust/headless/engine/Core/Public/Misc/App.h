#pragma once

#include "CoreMinimal.h"

struct FApp
{
	static const TCHAR* GetProjectName();
	static const TCHAR* GetBuildVersion() { return TEXT("++StandIn+Release-CL-0"); }
	static bool IsUnattended() { return true; }
};
