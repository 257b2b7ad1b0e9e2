#pragma once

#include "HAL/UnrealMemory.h"
#include "Misc/AssertionMacros.h"
#include "Templates/UnrealTemplate.h"

/** An array of bytes that knows nothing of its elements. A TArray has the same layout, and zeroed memory is an empty
 * one. */
class FScriptArray : private FNoncopyable
{
public:
	FScriptArray() = default;
	~FScriptArray() { FMemory::Free(Data); }

	void* GetData() { return Data; }
	const void* GetData() const { return Data; }
	int32 Num() const { return ArrayNum; }
	bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < ArrayNum; }
	int32 Add(int32 Count, int32 Size, uint32 Alignment)
	{
		Insert(ArrayNum, Count, Size, Alignment);
		return ArrayNum - Count;
	}
	void Insert(int32 Index, int32 Count, int32 Size, uint32 Alignment);
	void Remove(int32 Index, int32 Count, int32 Size, uint32 Alignment);
	void Empty(int32 Slack, int32 Size, uint32 Alignment)
	{
		ArrayNum = 0;
		SetCapacity(Slack, Size, Alignment);
	}

private:
	template <typename, typename>
	friend class TArray;
	void SetCapacity(int32 Capacity, int32 Size, uint32 Alignment);

	void* Data = nullptr;
	int32 ArrayNum = 0;
	int32 ArrayMax = 0;
};
