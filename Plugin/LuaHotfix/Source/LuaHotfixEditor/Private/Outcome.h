#pragma once

#include "CoreMinimal.h"

namespace LuaHotfix
{
/** What a command did, or why it did nothing. */
struct FOutcome
{
	bool bSucceeded = false;
	FString Message;
};
}
