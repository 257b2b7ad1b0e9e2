#pragma once

#include "CoreMinimal.h"
#include "HAL/CriticalSection.h"
#include "UObject/UObjectArray.h"

#include <atomic>

namespace LuaHotfix
{
/** Hears of every new object, on whichever thread makes it, and hands it to the core once it is fit for use. */
class FObjectQueue final : public FUObjectArray::FUObjectCreateListener
{
public:
	static FObjectQueue& Get();

	void StartListening();
	void StopListening();

	/** While no game runs, nothing is queued. */
	void SetGameIsRunning(bool bIsRunning);

	/** Queues every object that names a module. Those that are bound already come to no harm. */
	void AddExisting();

	/** Does nothing off the game thread, or inside a PostLoad. */
	void Drain();

	virtual void NotifyUObjectCreated(const UObjectBase* Created, int32 Index) override;
	virtual void OnUObjectArrayShutdown() override { StopListening(); }

private:
	void AddClass(const UObject* Class);
	void DrainAncestry(const UClass* Class);

	bool bIsListening = false;
	std::atomic<bool> bGameIsRunning = false;
	std::atomic<bool> bHasClasses = false;

	FCriticalSection Lock;
	/** The ids of objects to bind, and of classes that have been loaded or recompiled. */
	TArray<uint64> Objects;
	TSet<uint64> Classes;
};
}
