// Joins the engine's events to the core.

#include "Containers/Ticker.h"
#include "Engine/World.h"
#include "Framework/Application/SlateApplication.h"
#include "Hotkeys.h"
#include "LuaHotfix.h"
#include "Misc/CoreDelegates.h"
#include "ObjectQueue.h"
#include "Services/Reports.h"
#include "Sessions.h"
#include "SettingsData.h"
#include "UObject/UObjectGlobals.h"

namespace LuaHotfix
{
class FRuntimeModule final : public ILuaHotfixModule
{
public:
	virtual void StartupModule() override
	{
		FObjectQueue::Get().StartListening();
		Ticker = FTSTicker::GetCoreTicker().AddTicker(FTickerDelegate::CreateRaw(this, &FRuntimeModule::Tick));

		// One of these comes between a loaded actor being ready and its BeginPlay, however it was loaded.
		FCoreDelegates::OnAsyncLoadingFlushUpdate.AddRaw(this, &FRuntimeModule::Drain<>);
		FWorldDelegates::OnWorldInitializedActors.AddRaw(
			this, &FRuntimeModule::Drain<const UWorld::FActorsInitializedParams&>);
		FWorldDelegates::OnWorldTickStart.AddRaw(this, &FRuntimeModule::Drain<UWorld*, ELevelTick, float>);
#if WITH_EDITOR
		FCoreUObjectDelegates::OnObjectsReplaced.AddRaw(this, &FRuntimeModule::Drain<const TMap<UObject*, UObject*>&>);
#endif
		FCoreUObjectDelegates::GetPostGarbageCollect().AddRaw(this, &FRuntimeModule::OnCollected);
		FWorldDelegates::OnPostWorldCleanup.AddRaw(this, &FRuntimeModule::OnWorldGone);
		FCoreDelegates::OnPreExit.AddRaw(this, &FRuntimeModule::OnExit);
	}

	virtual void ShutdownModule() override
	{
		OnExit();
		FCoreDelegates::OnPreExit.RemoveAll(this);
		FWorldDelegates::OnPostWorldCleanup.RemoveAll(this);
		FCoreUObjectDelegates::GetPostGarbageCollect().RemoveAll(this);
#if WITH_EDITOR
		FCoreUObjectDelegates::OnObjectsReplaced.RemoveAll(this);
#endif
		FWorldDelegates::OnWorldTickStart.RemoveAll(this);
		FWorldDelegates::OnWorldInitializedActors.RemoveAll(this);
		FCoreDelegates::OnAsyncLoadingFlushUpdate.RemoveAll(this);
		FTSTicker::RemoveTicker(Ticker);
		FObjectQueue::Get().StopListening();
		if (Hotkeys.IsValid() && FSlateApplication::IsInitialized())
		{
			FSlateApplication::Get().UnregisterInputPreProcessor(Hotkeys);
		}
	}

	virtual void SuspendOverrides() override
	{
		Core::Suspend();
	}
	virtual void ResumeOverrides() override
	{
		Core::Resume();
	}
	virtual FOnLuaHotfixReport& OnReport() override
	{
		return Reported;
	}
	virtual void ReloadAll() override
	{
		Perform(EAction::Reload);
	}

	virtual TArray<FString> GetScriptRoots() const override
	{
		TArray<FString> Folders;
		for (const rust::String& Folder : Core::ScriptFolders(ReadSettings()))
		{
			Folders.Add(ToFString(Folder));
		}
		return Folders;
	}

private:
	bool Tick(float)
	{
		// Slate starts after this module does, and never on a dedicated server.
		if (!UE_BUILD_SHIPPING && !Hotkeys.IsValid() && FSlateApplication::IsInitialized())
		{
			Hotkeys = MakeShared<FHotkeys>();
			FSlateApplication::Get().RegisterInputPreProcessor(Hotkeys);
		}
		FSessions::Get().CloseFinished();
		Core::Tick();
		FObjectQueue::Get().Drain();
		return true;
	}

	template <typename... IgnoredTypes>
	void Drain(IgnoredTypes...)
	{
		FObjectQueue::Get().Drain();
	}

	void OnCollected()
	{
		Core::Collected();
	}
	void OnWorldGone(UWorld*, bool, bool)
	{
		FSessions::Get().CloseFinished();
	}
	void OnExit()
	{
		FSessions::Get().CloseAll();
	}

	FOnLuaHotfixReport Reported;
	FTSTicker::FDelegateHandle Ticker;
	TSharedPtr<FHotkeys> Hotkeys;
};
}

IMPLEMENT_MODULE(LuaHotfix::FRuntimeModule, LuaHotfix)
