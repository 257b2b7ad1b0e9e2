#pragma once

#include "Engine/EngineTypes.h"
#include "Templates/SubclassOf.h"
#include "Actor.generated.h"

class AActor;
class APawn;
class APlayerController;
class FTimerManager;
class UGameInstance;
class UInputComponent;
class ULevel;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FActorDestroyedSignature, AActor*, DestroyedActor);

UCLASS()
class AActor : public UObject
{
	GENERATED_BODY()

public:
	AActor() {}
	AActor(const FObjectInitializer&) {}

	UWorld* GetWorld() const final;
	ULevel* GetLevel() const;
	UGameInstance* GetGameInstance() const;
	FTimerManager& GetWorldTimerManager() const;
	/** Drops the call until the world has initialised its actors, and during a collection. */
	void ProcessEvent(UFunction* Function, void* Parms) override;

	void FinishSpawning(const FTransform& Transform);
	void DispatchBeginPlay();
	void RouteEndPlay(const EEndPlayReason::Type Reason);
	bool HasActorBegunPlay() const { return bHasBegunPlay; }
	bool Destroy();
	virtual void PostInitializeComponents() {}
	/** Raises ReceiveTick only for a Blueprint class. */
	virtual void Tick(float DeltaSeconds);

	FVector GetActorLocation() const { return ActorTransform.GetLocation(); }

	UFUNCTION(BlueprintCallable, Category = "Transformation")
	FVector K2_GetActorLocation() const { return GetActorLocation(); }
	UFUNCTION(BlueprintCallable, Category = "Transformation")
	const FTransform& GetTransform() const { return ActorTransform; }
	UFUNCTION(BlueprintCallable, Category = "Actor")
	void K2_DestroyActor() { Destroy(); }
	UFUNCTION(BlueprintCallable, Category = "Actor")
	AActor* GetOwner() const { return Owner; }
	UFUNCTION(BlueprintCallable, Category = "Actor")
	APawn* GetInstigator() const { return Instigator; }
	UFUNCTION(BlueprintCallable, Category = "Input")
	virtual void EnableInput(APlayerController* PlayerController);
	UFUNCTION(BlueprintImplementableEvent)
	void UserConstructionScript();
	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveTick(float DeltaSeconds);
	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveDestroyed();

	UPROPERTY()
	FActorTickFunction PrimaryActorTick;
	UPROPERTY()
	TEnumAsByte<EAutoReceiveInput::Type> AutoReceiveInput;
	UPROPERTY()
	TObjectPtr<UInputComponent> InputComponent;
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Actor")
	TArray<FName> Tags;
	UPROPERTY(BlueprintAssignable)
	FActorDestroyedSignature OnDestroyed;

protected:
	virtual void BeginPlay() { ReceiveBeginPlay(); }
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) { ReceiveEndPlay(EndPlayReason); }

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveBeginPlay();
	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveEndPlay(TEnumAsByte<EEndPlayReason::Type> EndPlayReason);

private:
	friend class UWorld;
	void InitializeForPlay();

	UPROPERTY()
	TObjectPtr<AActor> Owner;
	UPROPERTY()
	TObjectPtr<APawn> Instigator;
	FTransform ActorTransform;
	bool bHasFinishedSpawning = false;
	bool bHasBegunPlay = false;
	bool bIsBeingDestroyed = false;
};
