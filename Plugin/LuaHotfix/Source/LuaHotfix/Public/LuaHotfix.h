#pragma once

#include "CoreMinimal.h"
#include "Modules/ModuleInterface.h"
#include "Modules/ModuleManager.h"

struct FLuaHotfixReport;

DECLARE_MULTICAST_DELEGATE_OneParam(FOnLuaHotfixReport, const FLuaHotfixReport&);

/** What tools need of the plugin. Games use ULuaHotfixSubsystem. Game thread only. */
class ILuaHotfixModule : public IModuleInterface
{
public:
	static ILuaHotfixModule& Get() { return FModuleManager::LoadModuleChecked<ILuaHotfixModule>(TEXT("LuaHotfix")); }

	/** Puts every class back exactly as it was, until the matching ResumeOverrides. Calls nest. */
	virtual void SuspendOverrides() = 0;

	/** Looks each function up again by name, so it also follows a Blueprint that was compiled meanwhile. */
	virtual void ResumeOverrides() = 0;

	/** Fires for each Lua state after every reload, rollback, mount and unmount, whether or not it succeeded. */
	virtual FOnLuaHotfixReport& OnReport() = 0;

	/** Reloads every script that has changed. */
	virtual void ReloadAll() = 0;

	/** The script roots that are folders, as absolute paths. The first is where new scripts belong. */
	virtual TArray<FString> GetScriptRoots() const = 0;
};
