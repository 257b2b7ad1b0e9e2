#pragma once

#include "CoreMinimal.h"

class IPakFile
{
public:
	virtual ~IPakFile() = default;
	virtual const FString& PakGetPakFilename() const = 0;
};

struct FCoreDelegates
{
	/** Unbound unless the game is packaged. */
	static inline TDelegate<IPakFile*(const FString&, int32)> MountPak;
	static inline TDelegate<bool(const FString&)> OnUnmountPak;
	using FPakSigningKeysDelegate = TDelegate<void(TArray<uint8>&, TArray<uint8>&)>;
	static FPakSigningKeysDelegate& GetPakSigningKeysDelegate()
	{
		static FPakSigningKeysDelegate Delegate;
		return Delegate;
	}
	static inline FSimpleMulticastDelegate OnPostEngineInit;
	static inline FSimpleMulticastDelegate OnFEngineLoopInitComplete;
	static inline FSimpleMulticastDelegate OnAsyncLoadingFlushUpdate;
	static inline FSimpleMulticastDelegate OnBeginFrame;
	static inline FSimpleMulticastDelegate OnEndFrame;
	static inline FSimpleMulticastDelegate OnEnginePreExit;
	static inline FSimpleMulticastDelegate OnPreExit;
};
