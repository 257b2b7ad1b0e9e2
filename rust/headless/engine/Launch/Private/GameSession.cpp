#include "GameSession.h"

#include "Engine/Engine.h"
#include "EngineUtils.h"
#include "GameDelegates.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/PlayerController.h"
#include "Misc/ConfigCacheIni.h"
#include "StandIn/Content.h"

#if WITH_EDITOR
#include "Editor.h"
#endif

static FString MapsSetting(const TCHAR* Key)
{
	FString Value;
	GConfig->GetString(TEXT("/Script/EngineSettings.GameMapsSettings"), Key, Value, GEngineIni);
	return Value;
}

static UClass* ConfiguredClass(const TCHAR* Key, UClass* Default)
{
	UClass* Class = MapsSetting(Key).IsEmpty() ? nullptr : LoadObject<UClass>(nullptr, *MapsSetting(Key));
	return Class ? Class : Default;
}

/** Each line of a .map file that starts with "actor" places one. */
static void PlaceActors(UWorld* World, const FString& Map)
{
	TArray<FString> Lines;
	StandIn::FindContent(Map + TEXT(".map")).Get(FString()).ParseIntoArrayLines(Lines);
	for (FString& Line : Lines)
	{
		if (UClass* Class =
				Line.RemoveFromStart(TEXT("actor ")) ? LoadObject<UClass>(nullptr, *Line.TrimStartAndEnd()) : nullptr)
		{
			World->PersistentLevel->Actors.Add(
				NewObject<AActor>(World->PersistentLevel, Class, NAME_None, RF_WasLoaded));
		}
	}
}

FGameSession::FGameSession()
{
#if WITH_EDITOR
	if (GIsEditor)
	{
		FEditorDelegates::PreBeginPIE.Broadcast(false);
	}
#endif
	Instance =
		NewObject<UGameInstance>(GEngine, ConfiguredClass(TEXT("GameInstanceClass"), UGameInstance::StaticClass()));
	Instance->InitializeStandalone();
	LoadMap();
}

/** As in the engine, the placed actors exist before their world belongs to a game instance. */
void FGameSession::LoadMap()
{
	GetWorld()->DestroyWorld(false);
	FString Map = MapsSetting(TEXT("GameDefaultMap"));
	Map.Split(TEXT("."), &Map, nullptr);
	UWorld* World = UWorld::CreateWorld(GIsEditor ? EWorldType::PIE : EWorldType::Game, false);
	PlaceActors(World, Map);
	World->SetGameInstance(Instance);
	Instance->GetWorldContext()->SetCurrentWorld(World);
	World->SpawnActor(ConfiguredClass(TEXT("GlobalDefaultGameMode"), AGameModeBase::StaticClass()));
	World->InitializeActorsForPlay(FURL());
	World->SpawnActor<APlayerController>();
	World->BeginPlay();
	FCoreUObjectDelegates::PostLoadMapWithWorld.Broadcast(World);
}

FGameSession::~FGameSession()
{
	UWorld* World = GetWorld();
#if WITH_EDITOR
	if (GIsEditor)
	{
		FEditorDelegates::EndPIE.Broadcast(false);
	}
#endif
	for (AActor* Actor : TActorRange<AActor>(World))
	{
		Actor->RouteEndPlay(GIsEditor ? EEndPlayReason::EndPlayInEditor : EEndPlayReason::Quit);
	}
	Instance->Shutdown();
	World->DestroyWorld(false);
	GEngine->DestroyWorldContext(World);
	if (GIsEditor)
	{
		FGameDelegates::Get().GetEndPlayMapDelegate().Broadcast();
	}
	CollectGarbage(GARBAGE_COLLECTION_KEEPFLAGS);
}
