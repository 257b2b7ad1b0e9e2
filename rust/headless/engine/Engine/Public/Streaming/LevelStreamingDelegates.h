#pragma once

#include "CoreMinimal.h"

class ULevel;
class ULevelStreaming;
class UWorld;

/** The stand-in streams no levels, so only tests raise this. */
struct FLevelStreamingDelegates
{
	static inline TMulticastDelegate<void(UWorld*, const ULevelStreaming*, ULevel*)> OnLevelBeginMakingVisible;
};
