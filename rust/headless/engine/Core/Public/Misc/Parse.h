#pragma once

#include "Containers/UnrealString.h"

struct FParse
{
	/** Whether Stream has the switch -Name. */
	static bool Param(const TCHAR* Stream, const TCHAR* Name);
	/** Reads what follows Key, which ends in '=', up to a space or between quotes. */
	static bool Value(const TCHAR* Stream, const TCHAR* Key, FString& Out);
	/** Takes one word or quoted phrase from the front of Stream. */
	static bool Token(const TCHAR*& Stream, FString& Out, bool bUseEscape);
};
