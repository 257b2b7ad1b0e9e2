#pragma once

#include "UObject/ScriptInterface.h"
#include "UObject/Stack.h"

#define P_FINISH Stack.Code += !!Stack.Code;
#define P_THIS ((ThisClass*)Context)
#define P_NATIVE_BEGIN {
#define P_NATIVE_END }
