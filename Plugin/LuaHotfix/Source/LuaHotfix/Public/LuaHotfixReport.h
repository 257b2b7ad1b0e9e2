#pragma once

#include "CoreMinimal.h"
#include "UObject/ObjectMacros.h"
#include "LuaHotfixReport.generated.h"

/** What an edit did to a function. */
UENUM(BlueprintType)
enum class ELuaHotfixChange : uint8
{
	Added,
	Changed,
	Removed,
};

/** What a Lua function is to the engine. */
UENUM(BlueprintType)
enum class ELuaHotfixKind : uint8
{
	PureLua,
	BlueprintOverride,
	CppOverride,
};

/** What became of a function's binding. */
UENUM(BlueprintType)
enum class ELuaHotfixBindingAction : uint8
{
	Bound,
	Kept,
	Restored,
};

/** What was done for one function on one class. */
USTRUCT(BlueprintType)
struct FLuaHotfixBinding
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	FString ClassName;

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	ELuaHotfixBindingAction Action = ELuaHotfixBindingAction::Kept;
};

/** One added, changed or removed function. */
USTRUCT(BlueprintType)
struct FLuaHotfixFunctionChange
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	FString Name;

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	int32 Line = 0;

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	ELuaHotfixChange Change = ELuaHotfixChange::Changed;

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	ELuaHotfixKind Kind = ELuaHotfixKind::PureLua;

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	TArray<FLuaHotfixBinding> Bindings;
};

/** What became of a statement or a value. */
USTRUCT(BlueprintType)
struct FLuaHotfixNote
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	int32 Line = 0;

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	FString Text;

	/** The running game differs here from what the file says. */
	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	bool bIsWarning = false;
};

/** What happened to one module. */
USTRUCT(BlueprintType)
struct FLuaHotfixModuleReport
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	FString Name;

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	FString File;

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	TArray<FLuaHotfixFunctionChange> Functions;

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	TArray<FLuaHotfixNote> Notes;
};

/** The result of a reload, a rollback, a mount or a dry run. */
USTRUCT(BlueprintType)
struct FLuaHotfixReport
{
	GENERATED_BODY()

	/** If false, nothing was changed. */
	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	bool bSucceeded = false;

	/** Some part of the edit was not applied as written. */
	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	bool bHasWarnings = false;

	/** The whole report, or the reason for a failure, as the log shows it. */
	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	FString Text;

	/** The file at fault in a failure, if there is one. */
	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	FString File;

	/** The line at fault, or 0. */
	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	int32 Line = 0;

	UPROPERTY(BlueprintReadOnly, Category = "LuaHotfix")
	TArray<FLuaHotfixModuleReport> Modules;
};
