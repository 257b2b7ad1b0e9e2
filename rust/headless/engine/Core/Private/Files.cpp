#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "PakLayer.h"
#include "StandIn/Process.h"

#include <cstdio>
#include <filesystem>
#include <fnmatch.h>

static std::filesystem::path OnDisk(const TCHAR* Path)
{
	return TCHAR_TO_UTF8(*FPaths::ConvertRelativePathToFull(Path));
}

static bool MatchesWildcard(const FString& Name, const FString& Wildcard)
{
	return fnmatch(TCHAR_TO_UTF8(*Wildcard), TCHAR_TO_UTF8(*Name), FNM_CASEFOLD) == 0;
}

FString FPaths::LaunchDir()
{
	std::error_code Error;
	return FString(UTF8_TO_TCHAR(std::filesystem::current_path(Error).c_str())) / FString();
}

IFileManager& IFileManager::Get()
{
	static IFileManager Manager;
	return Manager;
}

FString IFileManager::ConvertToAbsolutePathForExternalAppForRead(const TCHAR* Path)
{
	return FPaths::ConvertRelativePathToFull(Path);
}

bool IFileManager::FileExists(const TCHAR* Path)
{
	std::error_code Error;
	return StandIn::ReadFromPaks(FPaths::ConvertRelativePathToFull(Path), nullptr) ||
		   std::filesystem::is_regular_file(OnDisk(Path), Error);
}

bool IFileManager::DirectoryExists(const TCHAR* Path)
{
	std::error_code Error;
	TMap<FString, bool> InPaks;
	StandIn::ListInPaks(FPaths::ConvertRelativePathToFull(Path), InPaks);
	return !InPaks.IsEmpty() || std::filesystem::is_directory(OnDisk(Path), Error);
}

bool IFileManager::MakeDirectory(const TCHAR* Path, bool bTree)
{
	std::error_code Error;
	bTree ? std::filesystem::create_directories(OnDisk(Path), Error)
		  : std::filesystem::create_directory(OnDisk(Path), Error);
	return !Error;
}

bool IFileManager::Delete(const TCHAR* Path)
{
	std::error_code Error;
	std::filesystem::remove(OnDisk(Path), Error);
	return !Error;
}

bool IFileManager::DeleteDirectory(const TCHAR* Path, bool, bool bTree)
{
	std::error_code Error;
	bTree ? std::filesystem::remove_all(OnDisk(Path), Error) : std::filesystem::remove(OnDisk(Path), Error);
	return !Error;
}

bool IFileManager::IterateDirectory(const TCHAR* Directory, TFunctionRef<bool(const TCHAR*, bool)> Visitor)
{
	TMap<FString, bool> InPaks;
	StandIn::ListInPaks(FPaths::ConvertRelativePathToFull(Directory), InPaks);
	for (const auto& Entry : InPaks)
	{
		if (!Visitor(*(FString(Directory) / Entry.Key), Entry.Value))
		{
			return false;
		}
	}
	std::error_code Error;
	for (std::filesystem::directory_iterator Entry(OnDisk(Directory), Error); !Error && Entry != end(Entry);
		 Entry.increment(Error))
	{
		std::error_code Vanished;
		const FString Name = UTF8_TO_TCHAR(Entry->path().filename().c_str());
		if (!InPaks.Contains(Name) && !Visitor(*(FString(Directory) / Name), Entry->is_directory(Vanished)))
		{
			return false;
		}
	}
	return !Error || !InPaks.IsEmpty();
}

void IFileManager::FindFiles(TArray<FString>& Out, const TCHAR* Pattern, bool bFiles, bool bDirectories)
{
	IterateDirectory(*FPaths::GetPath(Pattern), [&](const TCHAR* Path, bool bFolder) {
		const FString Name = FPaths::GetCleanFilename(Path);
		if ((bFolder ? bDirectories : bFiles) && MatchesWildcard(Name, FPaths::GetCleanFilename(Pattern)))
		{
			Out.Add(Name);
		}
		return true;
	});
}

void IFileManager::FindFilesRecursive(
	TArray<FString>& Out, const TCHAR* Directory, const TCHAR* Wildcard, bool bFiles, bool bDirectories, bool bClear)
{
	if (bClear)
	{
		Out.Empty();
	}
	IterateDirectory(Directory, [&](const TCHAR* Path, bool bFolder) {
		if ((bFolder ? bDirectories : bFiles) && MatchesWildcard(FPaths::GetCleanFilename(Path), Wildcard))
		{
			Out.Add(Path);
		}
		if (bFolder)
		{
			FindFilesRecursive(Out, Path, Wildcard, bFiles, bDirectories, false);
		}
		return true;
	});
}

bool FFileHelper::LoadFileToArray(TArray<uint8>& Out, const TCHAR* Path, uint32 Flags)
{
	if (StandIn::ReadFromPaks(FPaths::ConvertRelativePathToFull(Path), &Out))
	{
		return true;
	}
	std::FILE* File = std::fopen(OnDisk(Path).c_str(), "rb");
	if (!File)
	{
		if (!(Flags & FILEREAD_Silent))
		{
			UE_LOG(LogCore, Warning, TEXT("Failed to read file '%s'"), Path);
		}
		return false;
	}
	Out.Reset();
	uint8 Block[16384];
	while (const SIZE_T Size = std::fread(Block, 1, sizeof(Block), File))
	{
		Out.Append(Block, int32(Size));
	}
	const bool bRead = !std::ferror(File);
	std::fclose(File);
	return bRead;
}

bool FFileHelper::LoadFileToString(FString& Out, const TCHAR* Path)
{
	TArray<uint8> Bytes;
	if (!LoadFileToArray(Bytes, Path, FILEREAD_Silent))
	{
		return false;
	}
	const bool bUtf16 = Bytes.Num() >= 2 && Bytes[0] == 0xFF && Bytes[1] == 0xFE;
	Out = bUtf16 ? FString(Bytes.Num() / 2, reinterpret_cast<const TCHAR*>(Bytes.GetData()))
				 : StandIn::FromUtf8(reinterpret_cast<const char*>(Bytes.GetData()), Bytes.Num());
	Out.RemoveFromStart(TEXT("\uFEFF"));
	return true;
}

bool FFileHelper::SaveArrayToFile(TArrayView<const uint8> Bytes, const TCHAR* Path)
{
	IFileManager::Get().MakeDirectory(*FPaths::GetPath(Path), true);
	std::FILE* File = std::fopen(OnDisk(Path).c_str(), "wb");
	if (!File)
	{
		return false;
	}
	const bool bWritten = Bytes.IsEmpty() || std::fwrite(Bytes.GetData(), Bytes.Num(), 1, File) == 1;
	return std::fclose(File) == 0 && bWritten;
}

bool FFileHelper::SaveStringToFile(const FString& Text, const TCHAR* Path, EEncodingOptions Encoding)
{
	const FTCHARToUTF8 Narrow(*Text, Text.Len());
	if (Encoding == EEncodingOptions::AutoDetect && Narrow.Length() != Text.Len())
	{
		const FString Marked = TEXT("\uFEFF") + Text;
		return SaveArrayToFile({reinterpret_cast<const uint8*>(*Marked), Marked.Len() * 2}, Path);
	}
	return SaveArrayToFile({reinterpret_cast<const uint8*>(Narrow.Get()), Narrow.Length()}, Path);
}
