#pragma once

#include "Subsystems/SubsystemCollection.h"
#include "GameInstance.generated.h"

struct FWorldContext;

UCLASS()
class UGameInstance : public UObject
{
	GENERATED_BODY()

public:
	/** Makes a world context and an empty world, then calls Init. */
	void InitializeStandalone();
	virtual void Init();
	virtual void Shutdown();
	UWorld* GetWorld() const final;
	FWorldContext* GetWorldContext() const { return WorldContext; }
	template <typename T>
	T* GetSubsystem() const
	{
		return static_cast<T*>(Subsystems.Find(T::StaticClass()));
	}
	template <typename T>
	static T* GetSubsystem(const UGameInstance* Instance)
	{
		return Instance ? Instance->GetSubsystem<T>() : nullptr;
	}

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveInit();
	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveShutdown();

private:
	FWorldContext* WorldContext = nullptr;
	FSubsystemCollectionBase Subsystems;
};
