#pragma once

#include "Logging/LogMacros.h"

class FOutputDeviceRedirector;
FOutputDeviceRedirector* GetGlobalLogSingleton();
#define GLog GetGlobalLogSingleton()

DECLARE_LOG_CATEGORY_EXTERN(LogTemp, Log, All)
DECLARE_LOG_CATEGORY_EXTERN(LogCore, Log, All)

extern bool GIsEditor;
extern bool GIsAutomationTesting;
extern uint64 GFrameCounter;
extern FString GEngineIni;
extern FString GGameIni;
extern FString GInputIni;

bool IsInGameThread();
bool IsRunningCommandlet();
bool IsEngineExitRequested();
void RequestEngineExit(const TCHAR* Reason);
inline bool IsRunningGame()
{
	return !GIsEditor && !IsRunningCommandlet();
}
inline bool IsRunningDedicatedServer()
{
	return false;
}
