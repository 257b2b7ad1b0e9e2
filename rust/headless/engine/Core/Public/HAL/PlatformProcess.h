#pragma once

#include "CoreTypes.h"

struct FPlatformProcess
{
	static void Sleep(float Seconds);
	static const TCHAR* ComputerName() { return TEXT("headless"); }
};
