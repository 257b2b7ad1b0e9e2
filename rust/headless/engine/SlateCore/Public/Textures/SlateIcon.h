#pragma once

#include "CoreMinimal.h"

struct FSlateIcon
{
	FSlateIcon(const FName StyleSet, const FName Style) {}
};
