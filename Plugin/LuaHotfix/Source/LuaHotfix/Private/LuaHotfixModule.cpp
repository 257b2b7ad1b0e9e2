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
#include "Streaming/LevelStreamingDelegates.h"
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
		const auto Drain = [](auto&&...) { FObjectQueue::Get().Drain(); };
		Listen(FCoreDelegates::OnAsyncLoadingFlushUpdate, Drain);
		Listen(FWorldDelegates::OnWorldInitializedActors, Drain);
		Listen(FWorldDelegates::OnWorldTickStart, Drain);
		Listen(FLevelStreamingDelegates::OnLevelBeginMakingVisible, Drain);
#if WITH_EDITOR
		Listen(FCoreUObjectDelegates::OnObjectsReplaced, Drain);
#endif
		Listen(FCoreUObjectDelegates::GetPostGarbageCollect(), [] { Core::Collected(); });
		Listen(FWorldDelegates::OnPostWorldCleanup, [](auto&&...) { FSessions::Get().CloseFinished(); });
		Listen(FCoreDelegates::OnPreExit, [] { FSessions::Get().CloseAll(); });
	}

	virtual void ShutdownModule() override
	{
		FSessions::Get().CloseAll();
		for (const TFunction<void()>& Stop : StopListening)
		{
			Stop();
		}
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

	template <typename EventType, typename HandlerType>
	void Listen(EventType& Event, HandlerType Handler)
	{
		const FDelegateHandle Handle = Event.AddLambda(MoveTemp(Handler));
		StopListening.Add([&Event, Handle] { Event.Remove(Handle); });
	}

	TArray<TFunction<void()>> StopListening;
	FOnLuaHotfixReport Reported;
	FTSTicker::FDelegateHandle Ticker;
	TSharedPtr<FHotkeys> Hotkeys;
};
}

IMPLEMENT_MODULE(LuaHotfix::FRuntimeModule, LuaHotfix)
