#include "LatentActions.h"

struct FLatentActionManager::FEntry
{
	TUniquePtr<FPendingLatentAction> Action;
	bool bRemoved = false;
};

FLatentActionManager::FLatentActionManager() = default;

FLatentActionManager::~FLatentActionManager() = default;

FPendingLatentAction* FLatentActionManager::Find(UObject* Object, int32 UUID) const
{
	const TUniquePtr<FEntry>* Entry = Actions.Find({Object, UUID});
	return Entry ? (*Entry)->Action.Get() : nullptr;
}

void FLatentActionManager::AddNewAction(UObject* Object, int32 UUID, FPendingLatentAction* Action)
{
	Actions.Add({Object, UUID}, MakeUnique<FEntry>())->Action.Reset(Action);
}

void FLatentActionManager::RemoveActionsForObject(TWeakObjectPtr<UObject> Object)
{
	for (auto& Entry : Actions)
	{
		Entry.Value->bRemoved |= Entry.Key.Key == FObjectKey(Object.Get());
	}
}

void FLatentActionManager::ProcessLatentActions(UObject* OnlyObject, float DeltaTime)
{
	TArray<FLatentResponse> Finished;
	for (auto Entry = Actions.CreateIterator(); Entry; ++Entry)
	{
		UObject* Object = Entry.Key().Key.ResolveObjectPtr();
		if (OnlyObject && Object != OnlyObject)
		{
			continue;
		}
		const bool bAlive = Object && !Entry.Value()->bRemoved;
		FLatentResponse Response;
		Response.DeltaTime = DeltaTime;
		if (bAlive)
		{
			Entry.Value()->Action->UpdateOperation(Response);
		}
		if (Response.bDone)
		{
			Finished.Add(Response);
		}
		if (Response.bDone || !bAlive)
		{
			Entry.RemoveCurrent();
		}
	}
	for (FLatentResponse& Response : Finished)
	{
		UObject* Target = Response.Linkage == INDEX_NONE ? nullptr : Response.Target.Get();
		if (UFunction* Function = Target ? Target->FindFunction(Response.Function) : nullptr)
		{
			Target->ProcessEvent(Function, &Response.Linkage);
		}
	}
}
