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
	/** Every plugin is taken to be in the project's Plugin folder. */
	TSharedPtr<IPlugin> FindPlugin(const FString& Name)
	{
		TSharedRef<IPlugin> Plugin = MakeShared<IPlugin>();
		Plugin->BaseDir = FPaths::ProjectDir() / TEXT("Plugin") / Name;
		return Plugin;
	}
};
