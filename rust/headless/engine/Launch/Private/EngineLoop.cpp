// The entry points that the Rust program drives: start, then commands and frames, then stop.
#include "Containers/Ticker.h"
#include "Engine/Engine.h"
#include "GameSession.h"
#include "Keyboard.h"
#include "Misc/CommandLine.h"
#include "Misc/CoreDelegates.h"
#include "Modules/ModuleManager.h"
#include "StandIn/Content.h"
#include "StandIn/Objects.h"
#include "StandIn/Process.h"
#include "StandIn/Reflection.h"
#include "UObject/UObjectArray.h"

#if WITH_EDITOR
#include "Editor.h"
#endif

namespace
{
constexpr float FixedFrameSeconds = 1.f / 60;
constexpr float SecondsBetweenCollections = 60;

TUniquePtr<FGameSession> GSession;

UWorld* SessionWorld()
{
	return GSession ? GSession->GetWorld() : nullptr;
}

void ReadArguments(const char* const* Arguments)
{
	StandIn::FProcess& Process = StandIn::GProcess;
	FString Line;
	for (; *Arguments; ++Arguments)
	{
		FString Argument = Process.Arguments.Add_GetRef(UTF8_TO_TCHAR(*Arguments));
		FString Key, Value;
		Line += TEXT(" ") + (Argument.Contains(TEXT(" ")) && Argument.Split(TEXT("="), &Key, &Value)
									? Key + TEXT("=\"") + Value + TEXT("\"")
									: Argument);
		if (Argument.RemoveFromStart(TEXT("-ProjectRoot=")))
		{
			Process.ProjectRoot = Argument / FString();
		}
		else if (Argument.RemoveFromStart(TEXT("-ProjectName=")))
		{
			Process.ProjectName = Argument;
		}
		else if (Argument.RemoveFromStart(TEXT("-SavedRoot=")))
		{
			Process.SavedRoot = Argument / FString();
		}
		Process.bCommandlet |= Argument.StartsWith(TEXT("-run="));
	}
	FCommandLine::Set(*Line);
	Process.bPackaged = Process.Arguments.Contains(TEXT("-Packaged"));
	GIsEditor = Process.Arguments.Contains(TEXT("-Editor"));
}

void CreateEngine()
{
#if WITH_EDITOR
	if (GIsEditor)
	{
		GEngine = GEditor = NewObject<UEditorEngine>();
	}
#endif
	GEngine = GEngine ? GEngine : NewObject<UEngine>();
	GEngine->AddToRoot();
	GEngine->Init();
}

void RunFrame(float DeltaSeconds)
{
	static float SinceCollection = 0;
	FCoreDelegates::OnBeginFrame.Broadcast();
	GEngine->Tick(DeltaSeconds, false);
	if ((SinceCollection += DeltaSeconds) > SecondsBetweenCollections)
	{
		SinceCollection = 0;
		CollectGarbage(GARBAGE_COLLECTION_KEEPFLAGS);
	}
	FTSTicker::GetCoreTicker().Tick(DeltaSeconds);
	++GFrameCounter;
	FCoreDelegates::OnEndFrame.Broadcast();
}

/** The program's own commands. False for a line that is not one of them. */
bool RunOwnCommand(const FString& Verb, const FString& Rest)
{
	if (Verb == TEXT("quit") || Verb == TEXT("exit"))
	{
		RequestEngineExit(*Verb);
	}
	else if (Verb == TEXT("echo"))
	{
		StandIn::PrintLine(Rest);
	}
	else if (Verb == TEXT("obj") && Rest == TEXT("gc"))
	{
		CollectGarbage(GARBAGE_COLLECTION_KEEPFLAGS);
	}
	else if (Verb == TEXT("tick") && (Rest.IsEmpty() || Rest.IsNumeric()))
	{
		// The frame that follows every line is the last of them.
		for (int32 Left = FCString::Atoi(*Rest); Left > 1; --Left)
		{
			RunFrame(FixedFrameSeconds);
		}
	}
	else if (Verb == TEXT("key") && ParseChord(Rest).IsValidChord())
	{
		PressChord(SessionWorld(), ParseChord(Rest));
		RunFrame(FixedFrameSeconds);
		ReleaseChord(SessionWorld(), ParseChord(Rest));
	}
	else if (GIsEditor && (Verb == TEXT("play") || Verb == TEXT("stop")))
	{
		GSession.Reset();
		GSession.Reset(Verb == TEXT("play") ? new FGameSession : nullptr);
	}
	else
	{
		return false;
	}
	return true;
}
}

/** Arguments ends with null. False if this build cannot do what they ask. */
extern "C" bool standin_start(const char* const* Arguments)
{
	ReadArguments(Arguments);
	if (GIsEditor && !WITH_EDITOR)
	{
		return false;
	}
	if (StandIn::GProcess.bPackaged)
	{
		StandIn::StartPakLayer();
	}
	FStandInObjects::LoadPackage = &StandIn::LoadBlueprintPackage;
	FStandInReflection::Start();
	for (const StandIn::FBuiltIn* Module = StandIn::GModules; Module->Name; ++Module)
	{
		const bool bWanted = GIsEditor || FString(Module->Text) != TEXT("Editor");
		if (bWanted && !FModuleManager::Get().LoadModule(Module->Name))
		{
			UE_LOG(LogEngine, Fatal, TEXT("Module %s needs IMPLEMENT_MODULE"), *FString(Module->Name));
		}
	}
	CreateEngine();
	FCoreDelegates::OnPostEngineInit.Broadcast();
	FCoreDelegates::OnFEngineLoopInitComplete.Broadcast();
	return true;
}

extern "C" bool standin_run_tests(const char* Prefix, bool bBenchmarks)
{
	return StandIn::RunAutomationTests(UTF8_TO_TCHAR(Prefix), bBenchmarks);
}

extern "C" void standin_play()
{
	GSession = MakeUnique<FGameSession>();
}

/** False once the game wants to exit. */
extern "C" bool standin_frame(float DeltaSeconds)
{
	RunFrame(DeltaSeconds);
	return !IsEngineExitRequested();
}

extern "C" void standin_command(const char* Text)
{
	const FString Line = FString(UTF8_TO_TCHAR(Text)).TrimStartAndEnd();
	FString Verb = Line, Rest;
	Line.Split(TEXT(" "), &Verb, &Rest);
	if (!RunOwnCommand(Verb, Rest.TrimStartAndEnd()) && !GEngine->Exec(SessionWorld(), *Line))
	{
		StandIn::PrintLine(TEXT("Command not recognized: ") + Line);
	}
}

extern "C" void standin_stop()
{
	FCoreDelegates::OnEnginePreExit.Broadcast();
	GSession.Reset();
	GEngine->PreExit();
	FCoreDelegates::OnPreExit.Broadcast();
	FModuleManager::Get().UnloadModulesAtShutdown();
	GUObjectArray.ShutdownUObjectArray();
}
