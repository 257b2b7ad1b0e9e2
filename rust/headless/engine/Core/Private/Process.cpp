#include "StandIn/Process.h"

#include "HAL/PlatformProcess.h"
#include "HAL/Thread.h"
#include "Misc/App.h"
#include "Misc/CommandLine.h"

#include <chrono>
#include <mutex>
#include <thread>

StandIn::FProcess StandIn::GProcess;
bool GIsEditor = false;
bool GIsAutomationTesting = false;
uint64 GFrameCounter = 1;

static const std::thread::id GGameThread = std::this_thread::get_id();
static bool GExitRequested = false;
static FString GCommandLine;

bool IsInGameThread()
{
	return std::this_thread::get_id() == GGameThread;
}

bool IsRunningCommandlet()
{
	return StandIn::GProcess.bCommandlet;
}

bool IsEngineExitRequested()
{
	return GExitRequested;
}

void RequestEngineExit(const TCHAR*)
{
	GExitRequested = true;
}

bool FPlatformProperties::RequiresCookedData()
{
	return StandIn::GProcess.bPackaged;
}

const TCHAR* FApp::GetProjectName()
{
	return *StandIn::GProcess.ProjectName;
}

const TCHAR* FCommandLine::Get()
{
	return *GCommandLine;
}

bool FCommandLine::Set(const TCHAR* Line)
{
	GCommandLine = Line;
	return true;
}

double FPlatformTime::Seconds()
{
	return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void FPlatformProcess::Sleep(float Seconds)
{
	std::this_thread::sleep_for(std::chrono::duration<float>(Seconds));
}

FCriticalSection::FCriticalSection() : Mutex(new std::recursive_mutex) {}

FCriticalSection::~FCriticalSection()
{
	delete static_cast<std::recursive_mutex*>(Mutex);
}

void FCriticalSection::Lock()
{
	static_cast<std::recursive_mutex*>(Mutex)->lock();
}

void FCriticalSection::Unlock()
{
	static_cast<std::recursive_mutex*>(Mutex)->unlock();
}

FThread::FThread(const TCHAR*, TUniqueFunction<void()>&& Body) : Thread(new std::thread(MoveTemp(Body))) {}

void FThread::Join()
{
	TUniquePtr<std::thread>(static_cast<std::thread*>(Thread))->join();
	Thread = nullptr;
}
