#pragma once

#include "CoreMinimal.h"

class UObject;

namespace LuaHotfix
{
/** Opens and closes each game instance's Lua state. */
class FSessions
{
public:
	static FSessions& Get();

	bool IsAnyOpen() const { return Opened.Num() > 0; }

	/** Does nothing if it is open, or in a commandlet: an override would be cooked into the asset. */
	void Open(const UObject* GameInstance);

	/** The state stays open for the events that come after its game instance has shut down, such as Destruct. */
	void CloseSoon(const UObject* GameInstance);

	void CloseFinished();
	void CloseAll();

private:
	void Close(uint64 Id);

	/** The ids of game instances. */
	TArray<uint64> Opened;
	TArray<uint64> Finished;
};
}
