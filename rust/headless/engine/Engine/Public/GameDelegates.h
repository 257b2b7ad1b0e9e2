#pragma once

#include "CoreMinimal.h"

class FGameDelegates
{
public:
	static FGameDelegates& Get()
	{
		static FGameDelegates Delegates;
		return Delegates;
	}
	FSimpleMulticastDelegate& GetEndPlayMapDelegate() { return EndPlayMap; }

private:
	FSimpleMulticastDelegate EndPlayMap;
};
