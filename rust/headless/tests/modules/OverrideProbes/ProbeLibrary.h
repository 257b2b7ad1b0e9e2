// Lets a test do from Lua what the engine and the editor would.

#pragma once

#include "CoreMinimal.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "ProbeLibrary.generated.h"

class AActor;
class ULuaHotfixSubsystem;
class UWorld;

UCLASS()
class UProbeLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The world of the first game instance. */
	UFUNCTION(BlueprintCallable, Category = "Probe")
	static UWorld* GameWorld();

	UFUNCTION(BlueprintCallable, Category = "Probe")
	static ULuaHotfixSubsystem* Subsystem();

	/** Calls a function by name through ProcessEvent, with every parameter zero. */
	UFUNCTION(BlueprintCallable, Category = "Probe")
	static void Fire(UObject* Object, FName Function);

	UFUNCTION(BlueprintCallable, Category = "Probe")
	static void FireOnWorker(UObject* Object, FName Function);

	/** Makes an actor on another thread, as async loading does. Lua does not see it. */
	UFUNCTION(BlueprintCallable, Category = "Probe")
	static void LoadOnWorker(UClass* Class);

	/** Begins play for that actor, after the event that level streaming raises or with none. */
	UFUNCTION(BlueprintCallable, Category = "Probe")
	static void BeginLoaded(bool bIsAnnounced);

	/** Starts another game instance with one actor of this class, as a second player in the editor would. */
	UFUNCTION(BlueprintCallable, Category = "Probe")
	static void StartSecondGame(UClass* Class);

	UFUNCTION(BlueprintCallable, Category = "Probe")
	static FString GreetInSecondGame();

	UFUNCTION(BlueprintCallable, Category = "Probe")
	static void EndSecondGame();

	/** Everything about a class, and its parents, that an override could change. */
	UFUNCTION(BlueprintCallable, Category = "Probe")
	static FString Snapshot(UClass* Class);

	UFUNCTION(BlueprintCallable, Category = "Probe")
	static void SetSuspended(bool bIsSuspended);

	UFUNCTION(BlueprintCallable, Category = "Probe")
	static void Recompile(UClass* Class);

	UFUNCTION(BlueprintCallable, Category = "Probe")
	static bool IsLoaded(const FString& Path);

	UFUNCTION(BlueprintCallable, Category = "Probe")
	static int32 CountFunctions();
};
