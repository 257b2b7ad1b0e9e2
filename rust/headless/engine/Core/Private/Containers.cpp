#include "CoreMinimal.h"

void FScriptArray::SetCapacity(int32 Capacity, int32 Size, uint32 Alignment)
{
	Data = FMemory::Realloc(Data, SIZE_T(Capacity) * Size, Alignment);
	ArrayMax = Capacity;
}

void FScriptArray::Insert(int32 Index, int32 Count, int32 Size, uint32 Alignment)
{
	check(Count >= 0 && Index >= 0 && Index <= ArrayNum && Count <= MAX_int32 - ArrayNum);
	if (ArrayNum + Count > ArrayMax)
	{
		SetCapacity(int32(FMath::Min<int64>(int64(ArrayNum) * 3 / 2 + Count + 3, MAX_int32)), Size, Alignment);
	}
	uint8* Gap = static_cast<uint8*>(Data) + SIZE_T(Index) * Size;
	FMemory::Memmove(Gap + SIZE_T(Count) * Size, Gap, SIZE_T(ArrayNum - Index) * Size);
	ArrayNum += Count;
}

void FScriptArray::Remove(int32 Index, int32 Count, int32 Size, uint32)
{
	check(Count >= 0 && Index >= 0 && Index + Count <= ArrayNum);
	uint8* Gap = static_cast<uint8*>(Data) + SIZE_T(Index) * Size;
	ArrayNum -= Count;
	FMemory::Memmove(Gap, Gap + SIZE_T(Count) * Size, SIZE_T(ArrayNum - Index) * Size);
}

int32 FScriptSet::Allocate(uint32 Hash, int32 Size, uint32 Alignment)
{
	if (Holes.IsEmpty())
	{
		Elements.Add(1, Size, Alignment);
		Holes.Add(Slots.AddZeroed());
	}
	const int32 Index = Holes.Pop();
	Slots[Index] = {Hash, INDEX_NONE, true};
	if (Num() > Buckets.Num())
	{
		Buckets.SetNumUninitialized(FMath::Max(8, Buckets.Num() * 2));
		Relink();
	}
	else
	{
		int32& Head = Buckets[Hash & (Buckets.Num() - 1)];
		Slots[Index].Next = Head;
		Head = Index;
	}
	return Index;
}

void FScriptSet::Relink()
{
	for (int32& Head : Buckets)
	{
		Head = INDEX_NONE;
	}
	for (int32 Index = 0; Index < Slots.Num(); ++Index)
	{
		if (Slots[Index].bUsed)
		{
			int32& Head = Buckets[Slots[Index].Hash & (Buckets.Num() - 1)];
			Slots[Index].Next = Head;
			Head = Index;
		}
	}
}

void FScriptSet::Release(int32 Index)
{
	check(IsValidIndex(Index));
	int32* Link = &Buckets[Slots[Index].Hash & (Buckets.Num() - 1)];
	while (*Link != Index)
	{
		Link = &Slots[*Link].Next;
	}
	*Link = Slots[Index].Next;
	Slots[Index].bUsed = false;
	Holes.Add(Index);
}

void FScriptSet::Clear()
{
	Elements.Empty(0, 0, 0);
	Slots.Empty();
	Buckets.Empty();
	Holes.Empty();
}
