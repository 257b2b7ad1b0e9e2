#pragma once

#include "CoreMinimal.h"

/** The project's Config/Default*.ini files, each read when first asked for, with the program's overrides on top. */
class FConfigCacheIni
{
public:
	bool GetString(const TCHAR* Section, const TCHAR* Key, FString& Out, const FString& File);
	int32 GetArray(const TCHAR* Section, const TCHAR* Key, TArray<FString>& Out, const FString& File);

private:
	using FValues = TMap<TPair<FString, FString>, TArray<FString>>;
	const FValues& Load(const FString& File);
	TMap<FString, FValues> Files;
};

extern FConfigCacheIni* GConfig;
