#include "SettingsData.h"

#include "HAL/FileManager.h"
#include "HAL/PlatformProcess.h"
#include "HAL/PlatformProperties.h"
#include "Interfaces/IPluginManager.h"
#include "LuaHotfixSettings.h"
#include "Misc/Paths.h"

namespace LuaHotfix
{
static const char* ChooseMode(ELuaHotfixMode Wanted, bool bIsPackaged)
{
	if (Wanted == ELuaHotfixMode::Runtime && !UE_BUILD_SHIPPING)
	{
		return "runtime";
	}
	// Editor mode accepts an unsigned patch, so no setting gives it to a packaged game.
	const bool bWantsEditor = Wanted == ELuaHotfixMode::Automatic || Wanted == ELuaHotfixMode::Editor;
	return bWantsEditor && !bIsPackaged ? "editor" : "local";
}

FSettingsData ReadSettings()
{
	const ULuaHotfixSettings& Settings = *GetDefault<ULuaHotfixSettings>();
	const bool bIsPackaged = FPlatformProperties::RequiresCookedData();
	// Paks are searched by the engine's relative paths, while the watcher and the patch store need the system's.
	const auto ForEngine = [bIsPackaged](const FString& Path) {
		return ToRust(bIsPackaged ? Path : FPaths::ConvertRelativePathToFull(Path));
	};
	const auto ForSystem = [](const FString& Path) {
		return ToRust(IFileManager::Get().ConvertToAbsolutePathForExternalAppForWrite(*Path));
	};

	FSettingsData Data{};
	Data.mode = ChooseMode(Settings.Mode, bIsPackaged);
	Data.mounts = ToRust(Settings.ScriptRoots);
	Data.project_folder = ForEngine(FPaths::ProjectDir());
	Data.plugin_folder = ForEngine(IPluginManager::Get().FindPlugin(TEXT("LuaHotfix"))->GetBaseDir());
	Data.saved_folder = ForSystem(FPaths::ProjectSavedDir());
	Data.store_folder = ForSystem(FPaths::ProjectPersistentDownloadDir() / TEXT("LuaHotfix"));
	Data.trusted_keys = ToRust(Settings.TrustedKeys);
	Data.pak_key = ToRust(Settings.PakEncryptionKey);
	Data.build = ToRust(Settings.BuildId);
	Data.patch_url = ToRust(Settings.PatchUrl);
	Data.poll_seconds = Settings.PollSeconds;
	Data.healthy_seconds = Settings.HealthyAfterSeconds;
	Data.full_library = Settings.StandardLibrary == ELuaHotfixLibrary::Full ||
						(Settings.StandardLibrary == ELuaHotfixLibrary::Automatic && !bIsPackaged);
	Data.watch = Settings.bReloadOnSave && !bIsPackaged;
	Data.shipping = UE_BUILD_SHIPPING != 0;
	Data.device = ToRust(FString(FPlatformProcess::ComputerName()));
	return Data;
}
}
