#pragma once

#include "CoreMinimal.h"

class SNotificationItem;
struct FNotificationInfo;

class FSlateNotificationManager
{
public:
	static FSlateNotificationManager& Get();
	/** Prints the text. The result is null, as it may be in the engine. */
	TSharedPtr<SNotificationItem> AddNotification(const FNotificationInfo& Info);
};
