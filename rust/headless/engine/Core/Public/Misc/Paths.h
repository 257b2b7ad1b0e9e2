#pragma once

#include "CoreMinimal.h"

/** As in the engine, the project's folders are relative to the executable's folder, not to the working directory. */
struct FPaths
{
	static FString ProjectDir();
	static FString ProjectContentDir() { return ProjectDir() + TEXT("Content/"); }
	static FString ProjectConfigDir() { return ProjectDir() + TEXT("Config/"); }
	static FString ProjectIntermediateDir() { return ProjectDir() + TEXT("Intermediate/"); }
	static FString ProjectSavedDir();
	static FString ProjectPersistentDownloadDir() { return ProjectSavedDir() + TEXT("PersistentDownloadDir"); }
	static FString AutomationTransientDir() { return ProjectSavedDir() + TEXT("Automation/Tmp/"); }
	static FString LaunchDir();

	static FString ConvertRelativePathToFull(const FString& Path);
	static FString ConvertRelativePathToFull(const FString& Base, const FString& Path);
	static bool IsRelative(const FString& Path) { return !Path.StartsWith(TEXT("/")); }
	static FString GetPath(const FString& Path);
	static FString GetCleanFilename(const FString& Path);
	static FString GetBaseFilename(const FString& Path);
	static FString GetExtension(const FString& Path);
	static void NormalizeFilename(FString& Path) { Path.ReplaceInline(TEXT("\\"), TEXT("/")); }
	static void NormalizeDirectoryName(FString& Path)
	{
		NormalizeFilename(Path);
		Path.RemoveFromEnd(TEXT("/"));
	}
	static bool FileExists(const FString& Path);
	static bool DirectoryExists(const FString& Path);
	template <typename... Parts>
	static FString Combine(const FString& First, const Parts&... Rest)
	{
		return (First / ... / FString(Rest));
	}
};
