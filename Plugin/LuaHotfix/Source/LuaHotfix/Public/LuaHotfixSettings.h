#pragma once

#include "CoreMinimal.h"
#include "Engine/DeveloperSettings.h"
#include "Framework/Commands/InputChord.h"
#include "LuaHotfixSettings.generated.h"

UENUM()
enum class ELuaHotfixMode : uint8
{
	/** Editor when the game is not packaged, and Local when it is. */
	Automatic,
	/** Scripts are loose files, and a mounted patch lasts until the game ends. Not available in a packaged game. */
	Editor,
	/** Patches must be signed, and stay installed. */
	Local,
	/** As Local, and a development server among the script roots is followed. Shipping builds treat it as Local. */
	Runtime,
};

UENUM()
enum class ELuaHotfixLibrary : uint8
{
	/** Restricted in a packaged game, and Full otherwise. */
	Automatic,
	/** All of Lua's standard library. */
	Full,
	/** Without os.execute, io.popen, native modules and binary chunks. */
	Restricted,
};

/** Read when a game starts. */
UCLASS(Config = Game, DefaultConfig, meta = (DisplayName = "LuaHotfix"))
class LUAHOTFIX_API ULuaHotfixSettings : public UDeveloperSettings
{
	GENERATED_BODY()

public:
	/**
	 * Where scripts come from: folders, .pak files, or the address of a development server. Later ones lie over
	 * earlier ones. {Project}, {Plugin} and {Saved} stand for those folders.
	 */
	UPROPERTY(Config, EditAnywhere, Category = "Scripts")
	TArray<FString> ScriptRoots = {TEXT("{Project}/LuaScripts"), TEXT("{Project}/Content/Script")};

	UPROPERTY(Config, EditAnywhere, Category = "Scripts")
	ELuaHotfixMode Mode = ELuaHotfixMode::Automatic;

	/** Which parts of Lua's standard library scripts get. */
	UPROPERTY(Config, EditAnywhere, Category = "Scripts")
	ELuaHotfixLibrary StandardLibrary = ELuaHotfixLibrary::Automatic;

	/** Reload a script as soon as it is saved. A packaged game never does. */
	UPROPERTY(Config, EditAnywhere, Category = "Scripts")
	bool bReloadOnSave = true;

	/** The last line of each .pub file whose patches the game accepts. List two while you change keys. */
	UPROPERTY(Config, EditAnywhere, Category = "Patches")
	TArray<FString> TrustedKeys;

	/** Names this release. A patch is accepted only if it was packed with the same --build. */
	UPROPERTY(Config, EditAnywhere, Category = "Patches")
	FString BuildId;

	/** The AES-256 key of encrypted patches, in base64. It ships with the game, so it only deters casual reading. */
	UPROPERTY(Config, EditAnywhere, Category = "Patches")
	FString PakEncryptionKey;

	/** The address of the folder that luahotfix publish wrote. Empty means that the game fetches no patches. */
	UPROPERTY(Config, EditAnywhere, Category = "Patches")
	FString PatchUrl;

	/** How often the game looks there. */
	UPROPERTY(Config, EditAnywhere, Category = "Patches", meta = (ClampMin = "1"))
	float PollSeconds = 300.0f;

	/** How long the game must run under a patch before it counts as good. With 0, the game calls ReportHealthy. */
	UPROPERTY(Config, EditAnywhere, Category = "Patches", meta = (ClampMin = "0"))
	float HealthyAfterSeconds = 30.0f;

	/** Reloads every script that has changed. No hotkey works in a Shipping build. */
	UPROPERTY(Config, EditAnywhere, Category = "Hotkeys")
	FInputChord ReloadKey;

	/** Calls OnModuleHotfixed for every bound module. */
	UPROPERTY(Config, EditAnywhere, Category = "Hotkeys")
	FInputChord RebindKey;

	/** Mounts the newest patch in Saved/Patches. */
	UPROPERTY(Config, EditAnywhere, Category = "Hotkeys")
	FInputChord MountKey;
};
