// Joins the editor's events and console to the rest of this module.

#include "Annotations.h"
#include "HAL/IConsoleManager.h"
#include "LuaHotfix.h"
#include "Misc/CoreDelegates.h"
#include "Misc/Paths.h"
#include "NewScript.h"
#include "OverrideGuard.h"
#include "ReloadControls.h"
#include "ReportDisplay.h"

DEFINE_LOG_CATEGORY_STATIC(LogLuaHotfixEditor, Log, All);

namespace LuaHotfix
{
static void LogOutcome(const FOutcome& Outcome)
{
	if (Outcome.bSucceeded)
	{
		UE_LOG(LogLuaHotfixEditor, Display, TEXT("%s"), *Outcome.Message);
	}
	else
	{
		UE_LOG(LogLuaHotfixEditor, Error, TEXT("%s"), *Outcome.Message);
	}
}

static FAutoConsoleCommand CreateScriptCommand(TEXT("LuaHotfix.CreateScript"),
	TEXT("LuaHotfix.CreateScript CLASS [MODULE]: writes a new script for a class. It never replaces a file."),
	FConsoleCommandWithArgsDelegate::CreateLambda([](const TArray<FString>& Arguments) {
		LogOutcome(CreateScript(Arguments, ILuaHotfixModule::Get().GetScriptRoots()));
	}));

static FAutoConsoleCommand WriteAnnotationsCommand(TEXT("LuaHotfix.WriteAnnotations"),
	TEXT("Describes every loaded type for the Lua language server, in Saved/LuaAnnotations."),
	FConsoleCommandDelegate::CreateLambda(
		[] { LogOutcome(WriteAnnotations(FPaths::ProjectSavedDir() / TEXT("LuaAnnotations"))); }));

class FEditorModule final : public IModuleInterface
{
public:
	virtual void StartupModule() override
	{
		// A commandlet, such as the cook, runs no script and has no windows.
		if (!IsRunningCommandlet())
		{
			Controls = MakeUnique<FReloadControls>();
			FCoreDelegates::OnPostEngineInit.AddRaw(this, &FEditorModule::OnEditorReady);
		}
	}

	virtual void ShutdownModule() override
	{
		FCoreDelegates::OnPostEngineInit.RemoveAll(this);
		Display.Reset();
		Guard.Reset();
		Controls.Reset();
	}

private:
	void OnEditorReady()
	{
		Guard = MakeUnique<FOverrideGuard>(ILuaHotfixModule::Get());
		Display = MakeUnique<FReportDisplay>(ILuaHotfixModule::Get());
	}

	TUniquePtr<FReloadControls> Controls;
	TUniquePtr<FOverrideGuard> Guard;
	TUniquePtr<FReportDisplay> Display;
};
}

IMPLEMENT_MODULE(LuaHotfix::FEditorModule, LuaHotfixEditor)
