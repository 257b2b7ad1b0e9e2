#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "UObject/WeakObjectPtr.h"
#include "LuaHotfixCallback.generated.h"

/** What a delegate is bound to in place of a Lua function. */
UCLASS(Transient)
class ULuaHotfixCallback : public UObject
{
	GENERATED_BODY()

public:
	/** Never runs: a delegate only needs a name to call, and ProcessEvent takes the parameters of any signature. */
	UFUNCTION()
	void Fire();

	static FName FunctionName();

	virtual void ProcessEvent(UFunction* Function, void* Parameters) override;

	/** A timer finds its world through the object of its delegate. */
	virtual UWorld* GetWorld() const override;

	TWeakObjectPtr<UObject> Owner;
};
