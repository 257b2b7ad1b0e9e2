#pragma once

#include "CoreMinimal.h"

class UWorld;

enum EConsoleVariableFlags
{
	ECVF_Default = 0,
	ECVF_Cheat = 1
};

using FConsoleCommandDelegate = TDelegate<void()>;
using FConsoleCommandWithArgsDelegate = TDelegate<void(const TArray<FString>&)>;
using FConsoleCommandWithWorldAndArgsDelegate = TDelegate<void(const TArray<FString>&, UWorld*)>;
using FConsoleCommandWithWorldArgsAndOutputDeviceDelegate =
	TDelegate<void(const TArray<FString>&, UWorld*, FOutputDevice&)>;

class IConsoleObject
{
	friend class IConsoleManager;
	FString Name;
	FString Help;
	FConsoleCommandWithWorldArgsAndOutputDeviceDelegate Run;
};

class IConsoleCommand : public IConsoleObject
{
};

class IConsoleManager
{
public:
	static IConsoleManager& Get();
	IConsoleCommand* RegisterConsoleCommand(
		const TCHAR* Name, const TCHAR* Help, const FConsoleCommandDelegate& Run, uint32 Flags = ECVF_Default);
	IConsoleCommand* RegisterConsoleCommand(
		const TCHAR* Name, const TCHAR* Help, const FConsoleCommandWithArgsDelegate& Run, uint32 Flags = ECVF_Default);
	IConsoleCommand* RegisterConsoleCommand(const TCHAR* Name, const TCHAR* Help,
		const FConsoleCommandWithWorldAndArgsDelegate& Run, uint32 Flags = ECVF_Default);
	IConsoleCommand* RegisterConsoleCommand(const TCHAR* Name, const TCHAR* Help,
		const FConsoleCommandWithWorldArgsAndOutputDeviceDelegate& Run, uint32 Flags = ECVF_Default);
	void UnregisterConsoleObject(IConsoleObject* Object, bool bKeepState = true);
	/** Splits Input on white space alone, so quotes reach the command as they were typed. "Name ?" prints its help. */
	bool ProcessUserConsoleInput(const TCHAR* Input, FOutputDevice& Output, UWorld* World);

private:
	TMap<FString, TUniquePtr<IConsoleCommand>> Commands;
};

namespace StandIn
{
template <typename... Delegates>
class TAutoConsoleCommand : private FNoncopyable
{
public:
	template <typename Delegate>
	requires(std::is_same_v<Delegate, Delegates> || ...)
		TAutoConsoleCommand(const TCHAR* Name, const TCHAR* Help, const Delegate& Run, uint32 Flags = ECVF_Default)
		: Command(IConsoleManager::Get().RegisterConsoleCommand(Name, Help, Run, Flags))
	{
	}
	~TAutoConsoleCommand() { IConsoleManager::Get().UnregisterConsoleObject(Command); }

private:
	IConsoleCommand* Command;
};
}

using FAutoConsoleCommand = StandIn::TAutoConsoleCommand<FConsoleCommandDelegate, FConsoleCommandWithArgsDelegate,
	FConsoleCommandWithWorldArgsAndOutputDeviceDelegate>;
using FAutoConsoleCommandWithWorldAndArgs = StandIn::TAutoConsoleCommand<FConsoleCommandWithWorldAndArgsDelegate>;
using FAutoConsoleCommandWithWorldArgsAndOutputDevice =
	StandIn::TAutoConsoleCommand<FConsoleCommandWithWorldArgsAndOutputDeviceDelegate>;
