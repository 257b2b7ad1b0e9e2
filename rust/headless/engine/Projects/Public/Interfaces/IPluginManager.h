#pragma once

#include "Misc/Paths.h"

class IPlugin
{
public:
	FString GetBaseDir() const { return BaseDir; }

private:
	friend class IPluginManager;
	FString BaseDir;
};

class IPluginManager
{
public:
	static IPluginManager& Get()
	{
		static IPluginManager Manager;
		return Manager;
	}
	/** A plugin is in the project's Plugins folder, or else in Plugin, as in the sample. */
	TSharedPtr<IPlugin> FindPlugin(const FString& Name)
	{
		TSharedRef<IPlugin> Plugin = MakeShared<IPlugin>();
		const FString Installed = FPaths::ProjectDir() / TEXT("Plugins") / Name;
		const bool bIsInstalled = FPaths::FileExists(Installed / Name + TEXT(".uplugin"));
		Plugin->BaseDir = bIsInstalled ? Installed : FPaths::ProjectDir() / TEXT("Plugin") / Name;
		return Plugin;
	}
};
