#include "Engine/GameInstance.h"
#include "Engine/World.h"
#include "HAL/IConsoleManager.h"
#include "Services/Reports.h"

namespace LuaHotfix
{
/** For a command whose arguments are module names. */
static FConsoleCommandWithArgsDelegate ModulesCommand(EAction Action)
{
	return FConsoleCommandWithArgsDelegate::CreateLambda(
		[Action](const TArray<FString>& Words) { Perform(Action, Words); });
}

/** For a command that takes one path. The console splits at spaces, even inside quotes. */
static FConsoleCommandWithArgsDelegate FileCommand(EAction Action)
{
	return FConsoleCommandWithArgsDelegate::CreateLambda([Action](const TArray<FString>& Words) {
		const FString File = FString::Join(Words, TEXT(" ")).TrimQuotes();
		Perform(Action == EAction::Mount && File.IsEmpty() ? EAction::MountNewest : Action, {File});
	});
}

static FAutoConsoleCommand GReloadCommand(TEXT("LuaHotfix.Reload"),
	TEXT("[module...] Reloads these modules, or all that have changed."), ModulesCommand(EAction::Reload));

static FAutoConsoleCommand GPlanCommand(TEXT("LuaHotfix.Plan"),
	TEXT("[module...] Says what a reload would do, and does none of it."), ModulesCommand(EAction::Plan));

static FAutoConsoleCommand GRollbackCommand(
	TEXT("LuaHotfix.Rollback"), TEXT("Undoes the last reload, mount or unmount."), ModulesCommand(EAction::Rollback));

static FAutoConsoleCommand GMountCommand(TEXT("LuaHotfix.Mount"),
	TEXT("[file] Verifies and applies this patch, or the newest in Saved/Patches."), FileCommand(EAction::Mount));

static FAutoConsoleCommand GUnmountCommand(
	TEXT("LuaHotfix.Unmount"), TEXT("<file or serial> Takes out one patch."), FileCommand(EAction::Unmount));

static FAutoConsoleCommand GStatusCommand(TEXT("LuaHotfix.Status"),
	TEXT("Lists the script roots, the patches, and every override with where it came from."),
	FConsoleCommandDelegate::CreateLambda([] { WriteLog(ELogLevel::Display, Core::Status()); }));

#if !UE_BUILD_SHIPPING
/** For a command that runs in the Lua state of the world that it was typed in. */
static FConsoleCommandWithWorldAndArgsDelegate LuaCommand(ELuaCommand Command)
{
	return FConsoleCommandWithWorldAndArgsDelegate::CreateLambda(
		[Command](const TArray<FString>& Words, UWorld* World) {
			const uint64 GameInstance = ToId(World ? World->GetGameInstance() : nullptr);
			Core::RunLua(Command, ToRust(FString::Join(Words, TEXT(" "))), GameInstance);
		});
}

static FAutoConsoleCommandWithWorldAndArgs GDoCommand(
	TEXT("LuaHotfix.Do"), TEXT("<lua> Runs statements, or prints an expression."), LuaCommand(ELuaCommand::Code));

static FAutoConsoleCommandWithWorldAndArgs GUnLuaDoCommand(
	TEXT("lua.do"), TEXT("<lua> The same as LuaHotfix.Do."), LuaCommand(ELuaCommand::Code));

static FAutoConsoleCommandWithWorldAndArgs GUnLuaDoFileCommand(
	TEXT("lua.dofile"), TEXT("<module> Runs a module afresh, from its first line."), LuaCommand(ELuaCommand::Module));

static FAutoConsoleCommandWithWorldAndArgs GUnLuaCollectCommand(
	TEXT("lua.gc"), TEXT("Collects Lua's garbage."), LuaCommand(ELuaCommand::Collect));
#endif
}
