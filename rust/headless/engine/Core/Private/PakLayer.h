// The mounted paks, by full path and without regard to case. Any thread may call these.
#pragma once

#include "CoreMinimal.h"

namespace StandIn
{
/** Out may be null, to ask only whether the file is there. */
bool ReadFromPaks(const FString& FullPath, TArray<uint8>* Out);
/** Adds the names directly inside a folder, each with whether it is a folder itself. */
void ListInPaks(const FString& FullPath, TMap<FString, bool>& Out);
}
