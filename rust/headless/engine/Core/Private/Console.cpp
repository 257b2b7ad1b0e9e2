#include "HAL/IConsoleManager.h"

using FFullCommand = FConsoleCommandWithWorldArgsAndOutputDeviceDelegate;

IConsoleManager& IConsoleManager::Get()
{
	static IConsoleManager Manager;
	return Manager;
}

IConsoleCommand* IConsoleManager::RegisterConsoleCommand(
	const TCHAR* Name, const TCHAR* Help, const FConsoleCommandDelegate& Run, uint32 Flags)
{
	return RegisterConsoleCommand(Name, Help,
		FFullCommand::CreateLambda([Run](const TArray<FString>&, UWorld*, FOutputDevice&) { Run.ExecuteIfBound(); }),
		Flags);
}

IConsoleCommand* IConsoleManager::RegisterConsoleCommand(
	const TCHAR* Name, const TCHAR* Help, const FConsoleCommandWithArgsDelegate& Run, uint32 Flags)
{
	return RegisterConsoleCommand(Name, Help,
		FFullCommand::CreateLambda(
			[Run](const TArray<FString>& Arguments, UWorld*, FOutputDevice&) { Run.ExecuteIfBound(Arguments); }),
		Flags);
}

IConsoleCommand* IConsoleManager::RegisterConsoleCommand(
	const TCHAR* Name, const TCHAR* Help, const FConsoleCommandWithWorldAndArgsDelegate& Run, uint32 Flags)
{
	return RegisterConsoleCommand(Name, Help,
		FFullCommand::CreateLambda([Run](const TArray<FString>& Arguments, UWorld* World, FOutputDevice&) {
			Run.ExecuteIfBound(Arguments, World);
		}),
		Flags);
}

IConsoleCommand* IConsoleManager::RegisterConsoleCommand(
	const TCHAR* Name, const TCHAR* Help, const FFullCommand& Run, uint32)
{
	check(!Commands.Contains(Name));
	IConsoleCommand* Command = Commands.Add(Name, MakeUnique<IConsoleCommand>()).Get();
	Command->Name = Name;
	Command->Help = Help;
	Command->Run = Run;
	return Command;
}

void IConsoleManager::UnregisterConsoleObject(IConsoleObject* Object, bool)
{
	Commands.Remove(FString(Object->Name));
}

bool IConsoleManager::ProcessUserConsoleInput(const TCHAR* Input, FOutputDevice& Output, UWorld* World)
{
	TArray<FString> Words;
	FString(Input).Replace(TEXT("\t"), TEXT(" ")).ParseIntoArray(Words, TEXT(" "));
	const TUniquePtr<IConsoleCommand>* Command = Words.IsEmpty() ? nullptr : Commands.Find(Words[0]);
	if (!Command)
	{
		return false;
	}
	Words.RemoveAt(0);
	if (Words.Num() == 1 && Words[0] == TEXT("?"))
	{
		Output.Log((*Command)->Help);
	}
	else
	{
		(*Command)->Run.ExecuteIfBound(Words, World, Output);
	}
	return true;
}
