// Files and paks, through the engine's file layer.

#include "HAL/FileManager.h"
#include "Misc/CoreDelegates.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "RustCore.h"

namespace LuaHotfix
{
ERead ReadScriptFile(rust::Str Path, rust::Vec<uint8_t>& Bytes)
{
	const FString File = ToFString(Path);
	TArray<uint8> Content;
	if (!FFileHelper::LoadFileToArray(Content, *File, FILEREAD_Silent))
	{
		return IFileManager::Get().FileExists(*File) ? ERead::Failed : ERead::Missing;
	}
	Core::AppendBytes(Bytes, {Content.GetData(), static_cast<size_t>(Content.Num())});
	return ERead::Done;
}

rust::Vec<FEntryData> ListFolder(rust::Str Path)
{
	rust::Vec<FEntryData> Entries;
	IFileManager::Get().IterateDirectory(*ToFString(Path), [&Entries](const TCHAR* Entry, bool bIsFolder) {
		Entries.push_back({ToRust(FPaths::GetCleanFilename(Entry)), bIsFolder});
		return true;
	});
	return Entries;
}

rust::String MountPakFile(rust::Str Path, uint32_t Order, rust::Str Probe)
{
	// A patch's scripts run from the bytes that were verified, so they need no pak layer. The editor has none, and
	// one that checks the engine's own signatures can end the game over a pak that lacks them.
	const FString File = ToFString(Path);
	const bool bLacksSignature =
		FCoreDelegates::GetPakSigningKeysDelegate().IsBound() &&
		!IFileManager::Get().FileExists(*(FPaths::GetPath(File) / FPaths::GetBaseFilename(File) + TEXT(".sig")));
	if (!FCoreDelegates::MountPak.IsBound() || bLacksSignature)
	{
		return {};
	}
	// With IoStore on, the engine answers null for a pak that has no .utoc, and mounts it all the same.
	const bool bMounted = FCoreDelegates::MountPak.Execute(File, static_cast<int32>(Order)) != nullptr;
	return bMounted || IFileManager::Get().FileExists(*ToFString(Probe)) ? "" : "the engine could not mount it";
}

void UnmountPakFile(rust::Str Path)
{
	if (FCoreDelegates::OnUnmountPak.IsBound())
	{
		FCoreDelegates::OnUnmountPak.Execute(ToFString(Path));
	}
}
}
