// What the stand-in's modules share about the process. The plugin and the sample cannot include this.
#pragma once

#include "CoreMinimal.h"

namespace StandIn
{
struct FProcess
{
	/** Absolute, with a trailing slash. */
	FString ProjectRoot;
	FString ProjectName;
	/** Empty for the project's own Saved folder. */
	FString SavedRoot;
	TArray<FString> Arguments;
	bool bPackaged = false;
	bool bCommandlet = false;
};
extern FProcess GProcess;

/** Binds FCoreDelegates::MountPak and OnUnmountPak. */
void StartPakLayer();

/** Runs the tests whose names start with Prefix and that suit this context. False if one fails or there is none. */
bool RunAutomationTests(const FString& Prefix, bool bBenchmarks);

/** Writes a line to standard output, even in a build without logging. */
void PrintLine(const FString& Line);

inline FString FromUtf8(const char* Text, SIZE_T Size)
{
	const FUTF8ToTCHAR Wide(Text, int32(Size));
	return FString(Wide.Length(), Wide.Get());
}

/** A file or folder that the build tool lists for the program. The lists end with a null name. */
struct FBuiltIn
{
	const char* Name;
	const char* Text;
};
/** The files under content/, by path. */
extern const FBuiltIn GContent[];
/** The modules outside the engine, in loading order, each with "Editor" or "Runtime". */
extern const FBuiltIn GModules[];
}
