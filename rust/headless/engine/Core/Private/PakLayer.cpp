#include "PakLayer.h"

#include "Misc/CoreDelegates.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "Misc/ScopeLock.h"
#include "StandIn/Process.h"

/** In src/services.rs. Calls Visit for each file, with its mount point in front of its path. */
extern "C" bool standin_read_pak(
	const uint8* Archive, SIZE_T Size, void* Context, void (*Visit)(void*, const char*, SIZE_T, const uint8*, SIZE_T));

namespace
{
struct FMountedPak
{
	FString Path;
	int32 Order;
	TMap<FString, TArray<uint8>> Files;
};

FCriticalSection GPakLock;
/** The pak that wins comes first. */
TArray<FMountedPak> GPaks;

/** Name_P.pak adds 100 to the order, and Name_2_P.pak 300. */
int32 PatchBonus(const FString& Path)
{
	FString Name = Path;
	FString Version;
	if (!Name.RemoveFromEnd(TEXT("_P.pak")))
	{
		return 0;
	}
	Name.Split(TEXT("_"), nullptr, &Version, ESearchCase::CaseSensitive, ESearchDir::FromEnd);
	return 100 * (1 + (Version.IsNumeric() ? FMath::Clamp(FCString::Atoi(*Version), 0, 1000000) : 0));
}

/** Always null: a game that uses IoStore reports failure for a lone .pak, although its files can then be read. */
IPakFile* MountPakFile(const FString& Path, int32 Order)
{
	FMountedPak Pak{Path, Order + PatchBonus(Path), {}};
	const auto AddFile = [](void* Context, const char* Name, SIZE_T NameSize, const uint8* Bytes, SIZE_T Size) {
		static_cast<FMountedPak*>(Context)->Files.Add(
			FPaths::ConvertRelativePathToFull(StandIn::FromUtf8(Name, NameSize)), TArray<uint8>(Bytes, int32(Size)));
	};
	TArray<uint8> Archive;
	if (!FFileHelper::LoadFileToArray(Archive, *Path) ||
		!standin_read_pak(Archive.GetData(), Archive.Num(), &Pak, AddFile))
	{
		UE_LOG(LogCore, Warning, TEXT("Failed to mount pak %s"), *Path);
		return nullptr;
	}
	FScopeLock Guard(&GPakLock);
	int32 Place = 0;
	while (Place < GPaks.Num() && GPaks[Place].Order > Pak.Order)
	{
		++Place;
	}
	GPaks.Insert(MoveTemp(Pak), Place);
	return nullptr;
}

bool UnmountPakFile(const FString& Path)
{
	FScopeLock Guard(&GPakLock);
	return GPaks.RemoveAll([&](const FMountedPak& Pak) { return Pak.Path == Path; }) > 0;
}
}

void StandIn::StartPakLayer()
{
	FCoreDelegates::MountPak.BindStatic(&MountPakFile);
	FCoreDelegates::OnUnmountPak.BindStatic(&UnmountPakFile);
	TArray<FString> Paks;
	IFileManager::Get().FindFilesRecursive(
		Paks, *(FPaths::ProjectContentDir() + TEXT("Paks")), TEXT("*.pak"), true, false);
	IFileManager::Get().FindFilesRecursive(
		Paks, *(FPaths::ProjectSavedDir() + TEXT("Paks")), TEXT("*.pak"), true, false, false);
	for (const FString& Path : Paks)
	{
		MountPakFile(Path, 4);
	}
}

bool StandIn::ReadFromPaks(const FString& FullPath, TArray<uint8>* Out)
{
	FScopeLock Guard(&GPakLock);
	const FMountedPak* Pak =
		GPaks.FindByPredicate([&](const FMountedPak& Each) { return Each.Files.Contains(FullPath); });
	if (Pak && Out)
	{
		*Out = Pak->Files[FullPath];
	}
	return Pak;
}

void StandIn::ListInPaks(const FString& FullPath, TMap<FString, bool>& Out)
{
	FScopeLock Guard(&GPakLock);
	const FString Folder = FullPath / FString();
	for (const FMountedPak& Pak : GPaks)
	{
		for (const auto& File : Pak.Files)
		{
			FString Name = File.Key;
			if (Name.RemoveFromStart(Folder))
			{
				const bool bFolder = Name.Split(TEXT("/"), &Name, nullptr);
				Out.Add(Name, bFolder);
			}
		}
	}
}
