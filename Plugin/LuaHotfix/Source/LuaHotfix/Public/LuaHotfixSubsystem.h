#pragma once

#include "CoreMinimal.h"
#include "LuaHotfixReport.h"
#include "Subsystems/GameInstanceSubsystem.h"
#include "LuaHotfixSubsystem.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnLuaModuleHotfixed, const FLuaHotfixReport&, Report);

/** Gives each game instance a Lua state. Scripts and patches are shared, so each action covers every state. */
UCLASS()
class LUAHOTFIX_API ULuaHotfixSubsystem : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	virtual void Initialize(FSubsystemCollectionBase& Collection) override;
	virtual void Deinitialize() override;

	/** Reloads these modules, or with none, every module that has changed. */
	UFUNCTION(BlueprintCallable, Category = "LuaHotfix", meta = (AutoCreateRefTerm = "Modules"))
	FLuaHotfixReport Reload(const TArray<FString>& Modules);

	/** Says what Reload would do, and does none of it. */
	UFUNCTION(BlueprintCallable, Category = "LuaHotfix", meta = (AutoCreateRefTerm = "Modules"))
	FLuaHotfixReport Plan(const TArray<FString>& Modules);

	/** Undoes the last reload, mount or unmount, and keeps the game's state. */
	UFUNCTION(BlueprintCallable, Category = "LuaHotfix")
	FLuaHotfixReport Rollback();

	/** Verifies and applies a patch. A relative path starts in Saved/Patches. */
	UFUNCTION(BlueprintCallable, Category = "LuaHotfix")
	FLuaHotfixReport Mount(const FString& File);

	/** Mounts the patch in Saved/Patches that has the highest serial. */
	UFUNCTION(BlueprintCallable, Category = "LuaHotfix")
	FLuaHotfixReport MountNewest();

	/** Takes out one patch, named by its file or its serial. */
	UFUNCTION(BlueprintCallable, Category = "LuaHotfix")
	FLuaHotfixReport Unmount(const FString& Patch);

	/** Binds what a module's table holds now. Every reload does this by itself, and doing it again is harmless. */
	UFUNCTION(BlueprintCallable, Category = "LuaHotfix")
	FLuaHotfixReport NotifyModuleHotfixed(const FString& Module);

	/** Says that the game works under its patches. One under which it twice dies before saying so is set aside. */
	UFUNCTION(BlueprintCallable, Category = "LuaHotfix")
	void ReportHealthy();

	/** Lists the script roots, the patches, and every override with where it came from. */
	UFUNCTION(BlueprintCallable, Category = "LuaHotfix")
	FString GetStatus() const;

	/** Fires after every reload, rollback, mount and unmount, whoever started it and whether or not it succeeded. */
	UPROPERTY(BlueprintAssignable, Category = "LuaHotfix")
	FOnLuaModuleHotfixed OnModuleHotfixed;
};
