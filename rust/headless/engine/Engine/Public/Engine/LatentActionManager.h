#pragma once

#include "UObject/ObjectKey.h"
#include "UObject/Object.h"
#include "LatentActionManager.generated.h"

class FPendingLatentAction;

USTRUCT(BlueprintInternalUseOnly)
struct FLatentActionInfo
{
	GENERATED_BODY()

	FLatentActionInfo() = default;
	FLatentActionInfo(int32 InLinkage, int32 InUUID, const TCHAR* Function, UObject* Target)
		: Linkage(InLinkage), UUID(InUUID), ExecutionFunction(Function), CallbackTarget(Target)
	{
	}

	UPROPERTY()
	int32 Linkage = INDEX_NONE;
	UPROPERTY()
	int32 UUID = INDEX_NONE;
	UPROPERTY()
	FName ExecutionFunction;
	UPROPERTY()
	TObjectPtr<UObject> CallbackTarget;
};

struct FLatentActionManager
{
	FLatentActionManager();
	~FLatentActionManager();
	template <typename T>
	T* FindExistingAction(UObject* Object, int32 UUID)
	{
		return static_cast<T*>(Find(Object, UUID));
	}
	/** Takes ownership of Action. */
	void AddNewAction(UObject* Object, int32 UUID, FPendingLatentAction* Action);
	/** Takes effect at the next update, so the actions can still be found until then. */
	void RemoveActionsForObject(TWeakObjectPtr<UObject> Object);
	void ProcessLatentActions(UObject* OnlyObject, float DeltaTime);

private:
	FPendingLatentAction* Find(UObject* Object, int32 UUID) const;
	struct FEntry;
	TMap<TPair<FObjectKey, int32>, TUniquePtr<FEntry>> Actions;
};
