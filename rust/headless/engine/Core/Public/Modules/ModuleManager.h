#pragma once

#include "CoreMinimal.h"
#include "Modules/ModuleInterface.h"

class FDefaultModuleImpl : public IModuleInterface
{
};

class FDefaultGameModuleImpl : public FDefaultModuleImpl
{
};

class FModuleManager
{
public:
	static FModuleManager& Get();
	IModuleInterface* LoadModule(FName Name);
	IModuleInterface* GetModule(FName Name);
	bool IsModuleLoaded(FName Name) { return GetModule(Name); }
	void UnloadModulesAtShutdown();

	template <typename T>
	static T* GetModulePtr(FName Name)
	{
		return static_cast<T*>(Get().GetModule(Name));
	}
	template <typename T>
	static T& GetModuleChecked(FName Name)
	{
		T* Module = GetModulePtr<T>(Name);
		check(Module);
		return *Module;
	}
	template <typename T>
	static T& LoadModuleChecked(FName Name)
	{
		Get().LoadModule(Name);
		return GetModuleChecked<T>(Name);
	}

private:
	TArray<TPair<FName, TUniquePtr<IModuleInterface>>> Loaded;
};

namespace StandIn
{
bool RegisterModule(const TCHAR* Name, IModuleInterface* (*Create)());
}

#define IMPLEMENT_MODULE(Class, Name)                                                                                  \
	bool GImplementsModule##Name =                                                                                     \
		StandIn::RegisterModule(TEXT(#Name), []() -> IModuleInterface* { return new Class(); });
#define IMPLEMENT_PRIMARY_GAME_MODULE(Class, Name, Title) IMPLEMENT_MODULE(Class, Name)
