#pragma once

#include "Engine/World.h"
#include "Subsystems/SubsystemCollection.h"
#include "Engine.generated.h"

enum class EGetWorldErrorMode
{
	ReturnNull,
	LogAndReturnNull
};

struct FWorldContext
{
	UWorld* World() const { return CurrentWorld; }
	void SetCurrentWorld(UWorld* InWorld) { CurrentWorld = InWorld; }
	TEnumAsByte<EWorldType::Type> WorldType;
	TObjectPtr<UGameInstance> OwningGameInstance;

private:
	friend class UEngine;
	TObjectPtr<UWorld> CurrentWorld;
};

UCLASS()
class UEngine : public UObject
{
	GENERATED_BODY()

public:
	static void AddReferencedObjects(UObject* This, FReferenceCollector& Collector);
	void Init();
	void PreExit() { Subsystems.Deinitialize(); }
	void Tick(float DeltaSeconds, bool bIdleMode);
	/** Runs console commands. A '|' starts another. */
	bool Exec(UWorld* World, const TCHAR* Command) { return Exec(World, Command, *(FOutputDevice*)GLog); }
	bool Exec(UWorld* World, const TCHAR* Command, FOutputDevice& Output);

	FWorldContext& CreateNewWorldContext(EWorldType::Type Type);
	void DestroyWorldContext(UWorld* World);
	UWorld* GetWorldFromContextObject(const UObject* Object, EGetWorldErrorMode Mode) const;
	template <typename T>
	T* GetEngineSubsystem() const
	{
		return static_cast<T*>(Subsystems.Find(T::StaticClass()));
	}
	/** There is no screen. */
	void AddOnScreenDebugMessage(int32 Key, float Seconds, FColor Color, const FString& Text) {}

private:
	TArray<TUniquePtr<FWorldContext>> WorldContexts;
	FSubsystemCollectionBase Subsystems;
};

extern UEngine* GEngine;
