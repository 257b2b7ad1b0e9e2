#include "Misc/Paths.h"

#include "HAL/FileManager.h"
#include "StandIn/Process.h"

FString FPaths::ProjectDir()
{
	return TEXT("../../../") + StandIn::GProcess.ProjectName + TEXT("/");
}

FString FPaths::ProjectSavedDir()
{
	return StandIn::GProcess.SavedRoot.IsEmpty() ? ProjectDir() + TEXT("Saved/") : StandIn::GProcess.SavedRoot;
}

FString FPaths::ConvertRelativePathToFull(const FString& Path)
{
	// The project's folder on disk need not have the project's name.
	FString Inside = Path / FString();
	return Inside.RemoveFromStart(ProjectDir())
			   ? ConvertRelativePathToFull(StandIn::GProcess.ProjectRoot, Path.Mid(ProjectDir().Len()))
			   : ConvertRelativePathToFull(StandIn::GProcess.ProjectRoot + TEXT("Binaries/Linux"), Path);
}

FString FPaths::ConvertRelativePathToFull(const FString& Base, const FString& Path)
{
	FString Joined = IsRelative(Path) ? Base / Path : Path;
	NormalizeFilename(Joined);
	TArray<FString> Parts;
	TArray<FString> Kept;
	Joined.ParseIntoArray(Parts, TEXT("/"));
	for (const FString& Part : Parts)
	{
		if (Part == TEXT(".."))
		{
			Kept.SetNum(FMath::Max(Kept.Num() - 1, 0));
		}
		else if (Part != TEXT("."))
		{
			Kept.Add(Part);
		}
	}
	const FString Full = TEXT("/") + FString::Join(Kept, TEXT("/"));
	return Joined.EndsWith(TEXT("/")) ? Full / FString() : Full;
}

static int32 FindLast(const FString& Text, const TCHAR* Part)
{
	return Text.Find(Part, ESearchCase::CaseSensitive, ESearchDir::FromEnd);
}

FString FPaths::GetPath(const FString& Path)
{
	return Path.Left(FindLast(Path, TEXT("/")));
}

FString FPaths::GetCleanFilename(const FString& Path)
{
	return Path.Mid(FindLast(Path, TEXT("/")) + 1);
}

FString FPaths::GetBaseFilename(const FString& Path)
{
	const FString Name = GetCleanFilename(Path);
	return Name.Contains(TEXT(".")) ? Name.Left(FindLast(Name, TEXT("."))) : Name;
}

FString FPaths::GetExtension(const FString& Path)
{
	return GetCleanFilename(Path).Mid(GetBaseFilename(Path).Len() + 1);
}

bool FPaths::FileExists(const FString& Path)
{
	return IFileManager::Get().FileExists(*Path);
}

bool FPaths::DirectoryExists(const FString& Path)
{
	return IFileManager::Get().DirectoryExists(*Path);
}
