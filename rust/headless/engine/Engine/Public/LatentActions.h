#pragma once

#include "Engine/LatentActionManager.h"

struct FLatentResponse
{
	float ElapsedTime() const { return DeltaTime; }
	FLatentResponse& FinishAndTriggerIf(bool bCondition, FName InFunction, int32 InLinkage, FWeakObjectPtr InTarget)
	{
		bDone = bCondition;
		Function = InFunction;
		Linkage = InLinkage;
		Target = InTarget;
		return *this;
	}

private:
	friend struct FLatentActionManager;
	float DeltaTime = 0;
	bool bDone = false;
	FName Function;
	int32 Linkage = INDEX_NONE;
	FWeakObjectPtr Target;
};

class FPendingLatentAction
{
public:
	virtual ~FPendingLatentAction() = default;
	virtual void UpdateOperation(FLatentResponse& Response) = 0;
};
