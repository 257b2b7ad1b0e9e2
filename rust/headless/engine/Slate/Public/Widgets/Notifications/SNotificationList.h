#pragma once

#include "CoreMinimal.h"

struct FNotificationInfo
{
	FNotificationInfo(const FText& InText) : Text(InText) {}
	FText Text;
	float ExpireDuration = 1;
};

class SNotificationItem
{
public:
	enum ECompletionState
	{
		CS_None,
		CS_Pending,
		CS_Success,
		CS_Fail
	};
	void SetCompletionState(ECompletionState State) {}
};
