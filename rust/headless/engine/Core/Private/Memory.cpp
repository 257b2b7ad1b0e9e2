#include "CoreMinimal.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

void* FMemory::Malloc(SIZE_T Size, uint32 Alignment)
{
	check(Alignment <= alignof(max_align_t));
	void* Block = std::malloc(Size ? Size : 1);
	verify(Block);
	return Block;
}

void* FMemory::Realloc(void* Block, SIZE_T Size, uint32 Alignment)
{
	check(Alignment <= alignof(max_align_t));
	if (Size == 0)
	{
		Free(Block);
		return nullptr;
	}
	void* Moved = std::realloc(Block, Size);
	verify(Moved);
	return Moved;
}

void FMemory::Free(void* Block)
{
	std::free(Block);
}

void FMemory::Memswap(void* A, void* B, SIZE_T Size)
{
	if (A != B)
	{
		std::swap_ranges(static_cast<uint8*>(A), static_cast<uint8*>(A) + Size, static_cast<uint8*>(B));
	}
}

void StandIn::FSharedCounts::AddStrong()
{
	__atomic_add_fetch(&Strong, 1, __ATOMIC_RELAXED);
}

bool StandIn::FSharedCounts::TryAddStrong()
{
	int32 Seen = __atomic_load_n(&Strong, __ATOMIC_RELAXED);
	while (
		Seen != 0 && !__atomic_compare_exchange_n(&Strong, &Seen, Seen + 1, true, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED))
	{
	}
	return Seen != 0;
}

void StandIn::FSharedCounts::DropStrong()
{
	if (__atomic_sub_fetch(&Strong, 1, __ATOMIC_ACQ_REL) == 0)
	{
		Delete(Object);
		DropWeak();
	}
}

void StandIn::FSharedCounts::AddWeak()
{
	__atomic_add_fetch(&Weak, 1, __ATOMIC_RELAXED);
}

void StandIn::FSharedCounts::DropWeak()
{
	if (__atomic_sub_fetch(&Weak, 1, __ATOMIC_ACQ_REL) == 0)
	{
		delete this;
	}
}

void StandIn::SortIndices(int32* Order, int32 Count, void* Context, bool (*Less)(void*, int32, int32))
{
	std::iota(Order, Order + Count, 0);
	std::stable_sort(Order, Order + Count, [=](int32 A, int32 B) { return Less(Context, A, B); });
}
