// The types that the binding's Lua tests work on.

#pragma once

#include "CoreMinimal.h"
#include "Engine/LatentActionManager.h"
#include "GameFramework/Actor.h"
#include "UObject/Interface.h"
#include "BindingTestTypes.generated.h"

UENUM(BlueprintType)
enum class EBindingMood : uint8
{
	Calm,
	Angry = 7,
};

UENUM()
enum EBindingSize : int
{
	BS_Small,
	BS_Large,
};

/** Counts the values that exist, so that a test can see a leak or a double destruction. */
struct FBindingTally
{
	FBindingTally() { ++Live; }
	FBindingTally(const FBindingTally&) { ++Live; }
	FBindingTally& operator=(const FBindingTally&) = default;
	~FBindingTally() { --Live; }

	static inline int32 Live = 0;
};

USTRUCT(BlueprintType)
struct FBindingRecord
{
	GENERATED_BODY()

	UPROPERTY()
	FString Label;
	UPROPERTY()
	FVector Place = FVector(0, 0, 0);
	UPROPERTY()
	TArray<int32> Numbers;
	UPROPERTY()
	TObjectPtr<UObject> Friend;

	FBindingTally Tally;
};

DECLARE_DYNAMIC_DELEGATE_RetVal_OneParam(int32, FBindingQuestion, int32, Number);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FBindingScored, int32, Points, const FString&, Reason);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FBindingMoved, FVector, Destination);

UINTERFACE()
class UBindingGreeter : public UInterface
{
	GENERATED_BODY()
};

class IBindingGreeter
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintNativeEvent)
	FString Greet(const FString& Who);
};

UCLASS(Blueprintable)
class ABindingActor : public AActor
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Health = 100;
	UPROPERTY()
	FBindingRecord Record;
	UPROPERTY()
	TArray<FBindingRecord> Records;
	UPROPERTY()
	TArray<int32> Scores;
	UPROPERTY()
	TArray<TObjectPtr<UObject>> Kept;
	UPROPERTY()
	TMap<FString, FVector> Places;
	UPROPERTY()
	TSet<FName> Badges;
	UPROPERTY()
	FBindingQuestion Question;
	UPROPERTY()
	FBindingScored OnScored;
	UPROPERTY()
	FBindingMoved OnMoved;

	UFUNCTION(BlueprintNativeEvent)
	FString Describe(const FBindingRecord& Subject);
	UFUNCTION(BlueprintNativeEvent)
	bool Measure(int32 Seed, FVector& Spot, int32& Size, UPARAM(ref) TArray<int32>& Trail);
	UFUNCTION(BlueprintNativeEvent)
	void Bump(UPARAM(ref) int32& Counter, int32& Before);

	/** Each of these is C++ that calls the event, with values of its own on the stack. */
	UFUNCTION()
	FString CallDescribe(const FString& Label);
	UFUNCTION()
	FString CallMeasure(int32 Seed);
	UFUNCTION()
	FString CallBump(int32 Start);

	UFUNCTION()
	void Score(int32 Points, const FString& Reason) { OnScored.Broadcast(Points, Reason); }
	UFUNCTION()
	int32 Ask(int32 Number) { return Question.IsBound() ? Question.Execute(Number) : -1; }
	UFUNCTION()
	static int64 Total(const TArray<int64>& Terms);
	UFUNCTION(BlueprintCallable, Category = Test)
	static FString Stroll(int32 Steps = 3, bool bQuietly = true, EBindingMood Mood = EBindingMood::Angry);
	UFUNCTION(Server, Reliable)
	void ServerJump();
	/** Gives 42 on the next frame. */
	UFUNCTION(meta = (Latent, LatentInfo = "LatentInfo"))
	void Fetch(int32& Answer, FLatentActionInfo LatentInfo);

	UFUNCTION()
	void TakeInput();
	UFUNCTION()
	void Touch(FVector Location);
	UFUNCTION()
	void CancelLatentActions();
};

/** What the tests need from outside Lua. */
UCLASS()
class UBindingRig : public UObject
{
	GENERATED_BODY()

public:
	UFUNCTION()
	static UWorld* GameWorld();
	UFUNCTION()
	static void SaveFile(const FString& Path, const FString& Text);
	UFUNCTION()
	static int32 LiveRecords() { return FBindingTally::Live; }
	UFUNCTION()
	static int32 CountObjects(const FString& ClassName);
};
