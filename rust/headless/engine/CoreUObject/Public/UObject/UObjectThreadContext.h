#pragma once

#include "CoreMinimal.h"

class FUObjectThreadContext
{
public:
	static FUObjectThreadContext& Get()
	{
		static thread_local FUObjectThreadContext Context;
		return Context;
	}

	/** While it is set, ProcessEvent is fatal. */
	bool IsRoutingPostLoad = false;
};
