#pragma once

#include "Engine/LatentActionManager.h"
#include "GameFramework/Actor.h"
#include "Templates/Casts.h"
#include "World.generated.h"

struct FActorSpawnParameters
{
	enum class ESpawnActorNameMode : uint8
	{
		Required_Fatal,
		Required_ErrorAndReturnNull,
		Required_ReturnNull,
		Requested
	};

	FName Name;
	AActor* Owner = nullptr;
	APawn* Instigator = nullptr;
	ULevel* OverrideLevel = nullptr;
	ESpawnActorCollisionHandlingMethod SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::Undefined;
	uint8 bDeferConstruction : 1 = false;
	ESpawnActorNameMode NameMode = ESpawnActorNameMode::Required_Fatal;
};

UCLASS()
class UWorld final : public UObject
{
	GENERATED_BODY()

public:
	struct FActorsInitializedParams
	{
		UWorld* World;
		bool ResetTime;
	};

	UWorld();
	~UWorld() override;
	/** The world is rooted until DestroyWorld. */
	static UWorld* CreateWorld(EWorldType::Type Type, bool bInformEngine, FName Name = NAME_None);
	void InitializeActorsForPlay(const FURL& Url);
	/** Unlike the engine's, needs no game mode. */
	void BeginPlay();
	void Tick(ELevelTick TickType, float DeltaSeconds);
	/** Does not end play for the actors: that is the caller's job. */
	void DestroyWorld(bool bInformEngine);

	UWorld* GetWorld() const override { return const_cast<UWorld*>(this); }
	bool IsGameWorld() const { return WorldType == EWorldType::Game || WorldType == EWorldType::PIE; }
	bool AreActorsInitialized() const { return bActorsInitialized; }
	bool HasBegunPlay() const { return bBegunPlay; }
	double GetTimeSeconds() const { return TimeSeconds; }
	UGameInstance* GetGameInstance() const { return OwningGameInstance; }
	void SetGameInstance(UGameInstance* Instance) { OwningGameInstance = Instance; }
	FTimerManager& GetTimerManager() const { return *TimerManager; }
	FLatentActionManager& GetLatentActionManager() { return LatentActionManager; }
	APlayerController* GetFirstPlayerController() const { return FirstPlayerController; }

	AActor* SpawnActor(
		UClass* Class, const FTransform* Transform, const FActorSpawnParameters& Parameters = FActorSpawnParameters());
	AActor* SpawnActor(UClass* Class) { return SpawnActor(Class, &FTransform::Identity); }
	template <typename T>
	T* SpawnActor(UClass* Class, const FActorSpawnParameters& Parameters = FActorSpawnParameters())
	{
		return Cast<T>(SpawnActor(Class, &FTransform::Identity, Parameters));
	}
	template <typename T>
	T* SpawnActor(const FActorSpawnParameters& Parameters = FActorSpawnParameters())
	{
		return SpawnActor<T>(T::StaticClass(), Parameters);
	}

	UPROPERTY(Transient)
	TObjectPtr<ULevel> PersistentLevel;
	TEnumAsByte<EWorldType::Type> WorldType;

private:
	friend class APlayerController;
	UPROPERTY(Transient)
	TObjectPtr<UGameInstance> OwningGameInstance;
	UPROPERTY(Transient)
	TObjectPtr<APlayerController> FirstPlayerController;
	TUniquePtr<FTimerManager> TimerManager;
	FLatentActionManager LatentActionManager;
	double TimeSeconds = 0;
	bool bActorsInitialized = false;
	bool bBegunPlay = false;
};

struct FWorldDelegates
{
	static inline TMulticastDelegate<void(const UWorld::FActorsInitializedParams&)> OnWorldInitializedActors;
	static inline TMulticastDelegate<void(UWorld*, ELevelTick, float)> OnWorldTickStart;
	static inline TMulticastDelegate<void(UWorld*, bool, bool)> OnWorldCleanup;
	static inline TMulticastDelegate<void(UWorld*, bool, bool)> OnPostWorldCleanup;
};
