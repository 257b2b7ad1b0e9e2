#include "Modules/ModuleManager.h"

static TMap<FString, IModuleInterface* (*)()>& ModuleFactories()
{
	static TMap<FString, IModuleInterface* (*)()> Factories;
	return Factories;
}

bool StandIn::RegisterModule(const TCHAR* Name, IModuleInterface* (*Create)())
{
	ModuleFactories().Add(Name, Create);
	return true;
}

FModuleManager& FModuleManager::Get()
{
	static FModuleManager Manager;
	return Manager;
}

IModuleInterface* FModuleManager::GetModule(FName Name)
{
	const auto* Found = Loaded.FindByPredicate([Name](const auto& Each) { return Each.Key == Name; });
	return Found ? Found->Value.Get() : nullptr;
}

IModuleInterface* FModuleManager::LoadModule(FName Name)
{
	const auto Create = ModuleFactories().FindRef(Name.ToString());
	if (Create && !IsModuleLoaded(Name))
	{
		Loaded.Emplace_GetRef(Name, Create()).Value->StartupModule();
	}
	return GetModule(Name);
}

void FModuleManager::UnloadModulesAtShutdown()
{
	while (!Loaded.IsEmpty())
	{
		Loaded.Last().Value->ShutdownModule();
		Loaded.Pop();
	}
}
