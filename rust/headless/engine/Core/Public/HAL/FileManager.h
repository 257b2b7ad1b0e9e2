#pragma once

#include "CoreMinimal.h"

enum EFileRead
{
	FILEREAD_None = 0,
	FILEREAD_Silent = 2
};

/** Sees the mounted paks, and under them the disk. */
class IFileManager
{
public:
	static IFileManager& Get();
	bool FileExists(const TCHAR* Path);
	bool DirectoryExists(const TCHAR* Path);
	bool MakeDirectory(const TCHAR* Path, bool bTree = false);
	bool Delete(const TCHAR* Path);
	bool DeleteDirectory(const TCHAR* Path, bool bRequireExists = false, bool bTree = false);
	/** Each result starts with Directory as it was given. */
	void FindFilesRecursive(TArray<FString>& Out, const TCHAR* Directory, const TCHAR* Wildcard, bool bFiles,
		bool bDirectories, bool bClear = true);
	/** Gives bare names. The last part of Pattern is the wildcard. */
	void FindFiles(TArray<FString>& Out, const TCHAR* Pattern, bool bFiles, bool bDirectories);
	/** Stops when Visitor, given a path and whether it is a folder, returns false. */
	bool IterateDirectory(const TCHAR* Directory, TFunctionRef<bool(const TCHAR*, bool)> Visitor);
	FString ConvertToAbsolutePathForExternalAppForRead(const TCHAR* Path);
	FString ConvertToAbsolutePathForExternalAppForWrite(const TCHAR* Path)
	{
		return ConvertToAbsolutePathForExternalAppForRead(Path);
	}
};
