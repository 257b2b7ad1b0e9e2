#pragma once

#include "Containers/ScriptArray.h"

class FDefaultAllocator;
template <uint32 Count>
class TInlineAllocator;
#if STANDIN_ENGINE_MINOR >= 4
enum class EAllowShrinking : uint8
{
	No,
	Yes
};
#endif

namespace StandIn
{
/** Stops the program, as the engine does, when an array changes size inside a ranged for. */
template <typename T>
struct TCheckedIterator
{
	T* Pointer;
	const int32& Count;
	int32 InitialCount;

	T& operator*() const { return *Pointer; }
	void operator++() { ++Pointer; }
	bool operator!=(const TCheckedIterator& End) const
	{
		check(Count == InitialCount);
		return Pointer != End.Pointer;
	}
};

/** Fills Order with the indices 0 to Count - 1, stably sorted. */
void SortIndices(int32* Order, int32 Count, void* Context, bool (*Less)(void*, int32, int32));
}

/** Elements move bytewise when the array grows. Every allocator uses the heap. */
template <typename T, typename Allocator = FDefaultAllocator>
class TArray
{
public:
	using ElementType = T;

	TArray() = default;
	TArray(std::initializer_list<T> Items) { Append(Items.begin(), int32(Items.size())); }
	TArray(const T* Items, int32 Count) { Append(Items, Count); }
	TArray(const TArray& Other) { Append(Other); }
	TArray(TArray&& Other) { Exchange(Other); }
	TArray& operator=(const TArray& Other)
	{
		TArray Copy(Other);
		Exchange(Copy);
		return *this;
	}
	TArray& operator=(TArray&& Other)
	{
		TArray Taken(MoveTemp(Other));
		Exchange(Taken);
		return *this;
	}
	~TArray() { Destruct(0, Num()); }

	T* GetData() { return static_cast<T*>(Raw.Data); }
	const T* GetData() const { return static_cast<const T*>(Raw.Data); }
	int32 Num() const { return Raw.ArrayNum; }
	int32 Max() const { return Raw.ArrayMax; }
	bool IsEmpty() const { return Num() == 0; }
	bool IsValidIndex(int32 Index) const { return Raw.IsValidIndex(Index); }
	T& operator[](int32 Index)
	{
		check(IsValidIndex(Index));
		return GetData()[Index];
	}
	const T& operator[](int32 Index) const
	{
		check(IsValidIndex(Index));
		return GetData()[Index];
	}
	T& Last(int32 FromEnd = 0) { return (*this)[Num() - 1 - FromEnd]; }
	const T& Last(int32 FromEnd = 0) const { return (*this)[Num() - 1 - FromEnd]; }

	int32 AddUninitialized(int32 Count = 1) { return Raw.Add(Count, sizeof(T), alignof(T)); }
	int32 AddZeroed(int32 Count = 1)
	{
		const int32 First = AddUninitialized(Count);
		FMemory::Memzero(GetData() + First, Count * sizeof(T));
		return First;
	}
	T& AddDefaulted_GetRef() { return Emplace_GetRef(); }
	template <typename... Args>
	int32 Emplace(Args&&... Arguments)
	{
		const int32 Index = AddUninitialized();
		new (GetData() + Index) T(Forward<Args>(Arguments)...);
		return Index;
	}
	template <typename... Args>
	T& Emplace_GetRef(Args&&... Arguments)
	{
		return (*this)[Emplace(Forward<Args>(Arguments)...)];
	}
	int32 Add(const T& Item)
	{
		check(&Item < GetData() || &Item >= GetData() + Max());
		return Emplace(Item);
	}
	int32 Add(T&& Item) { return Emplace(MoveTemp(Item)); }
	T& Add_GetRef(T Item) { return Emplace_GetRef(MoveTemp(Item)); }
	void Push(T Item) { Emplace(MoveTemp(Item)); }
	int32 AddUnique(const T& Item)
	{
		const int32 Index = Find(Item);
		return Index == INDEX_NONE ? Add(Item) : Index;
	}
	int32 Insert(T Item, int32 Index)
	{
		Raw.Insert(Index, 1, sizeof(T), alignof(T));
		new (GetData() + Index) T(MoveTemp(Item));
		return Index;
	}
	void Append(const T* Items, int32 Count)
	{
		const int32 First = AddUninitialized(Count);
		if constexpr (std::is_trivially_copyable_v<T>)
		{
			FMemory::Memcpy(GetData() + First, Items, Count * sizeof(T));
		}
		else
		{
			for (int32 Index = 0; Index < Count; ++Index)
			{
				new (GetData() + First + Index) T(Items[Index]);
			}
		}
	}
	void Append(const TArray& Other) { Append(Other.GetData(), Other.Num()); }

	void Reserve(int32 Count)
	{
		if (Count > Max())
		{
			Raw.SetCapacity(Count, sizeof(T), alignof(T));
		}
	}
	void Init(const T& Item, int32 Count)
	{
		Empty(Count);
		while (Num() < Count)
		{
			Add(Item);
		}
	}
	void SetNum(int32 Count)
	{
		Truncate(Count);
		while (Num() < Count)
		{
			Emplace();
		}
	}
	void SetNumZeroed(int32 Count)
	{
		Truncate(Count);
		AddZeroed(Count - Num());
	}
	void SetNumUninitialized(int32 Count)
	{
		Truncate(Count);
		AddUninitialized(Count - Num());
	}
	/** Keeps the allocation. */
	void Reset(int32 Slack = 0)
	{
		Truncate(0);
		Reserve(Slack);
	}
	void Empty(int32 Slack = 0)
	{
		Truncate(0);
		Raw.SetCapacity(Slack, sizeof(T), alignof(T));
	}

	void RemoveAt(int32 Index, int32 Count = 1)
	{
		check(Index >= 0 && Index + Count <= Num());
		Destruct(Index, Count);
		Raw.Remove(Index, Count, sizeof(T), alignof(T));
	}
	void RemoveAtSwap(int32 Index)
	{
		Swap(Index, Num() - 1);
		RemoveAt(Num() - 1);
	}
	T Pop()
	{
		T Item = MoveTemp(Last());
		RemoveAt(Num() - 1);
		return Item;
	}
	void Swap(int32 A, int32 B) { FMemory::Memswap(&(*this)[A], &(*this)[B], sizeof(T)); }
	template <typename P>
	int32 RemoveAll(P Matches)
	{
		const int32 Before = Num();
		int32 Kept = 0;
		for (int32 Index = 0; Index < Before; ++Index)
		{
			if (!Matches((*this)[Index]))
			{
				Swap(Kept++, Index);
			}
		}
		Truncate(Kept);
		return Before - Kept;
	}
	int32 Remove(const T& Item)
	{
		return RemoveAll([&](const T& Each) { return Each == Item; });
	}

	template <typename P>
	int32 IndexOfByPredicate(P Matches) const
	{
		for (int32 Index = 0; Index < Num(); ++Index)
		{
			if (Matches(GetData()[Index]))
			{
				return Index;
			}
		}
		return INDEX_NONE;
	}
	template <typename K>
	int32 IndexOfByKey(const K& Key) const
	{
		return IndexOfByPredicate([&](const T& Each) { return Each == Key; });
	}
	int32 Find(const T& Item) const { return IndexOfByKey(Item); }
	template <typename K>
	bool Contains(const K& Key) const
	{
		return IndexOfByKey(Key) != INDEX_NONE;
	}
	template <typename P>
	bool ContainsByPredicate(P Matches) const
	{
		return IndexOfByPredicate(Matches) != INDEX_NONE;
	}
	template <typename P>
	T* FindByPredicate(P Matches)
	{
		const int32 Index = IndexOfByPredicate(Matches);
		return Index == INDEX_NONE ? nullptr : GetData() + Index;
	}
	template <typename P>
	const T* FindByPredicate(P Matches) const
	{
		return const_cast<TArray*>(this)->FindByPredicate(Matches);
	}
	bool operator==(const TArray& Other) const
	{
		int32 Index = 0;
		return Num() == Other.Num() && !ContainsByPredicate([&](const T& Each) { return !(Each == Other[Index++]); });
	}

	/** As in the engine, an array of pointers is sorted by what they point to. */
	template <typename P>
	void Sort(P Less)
	{
		auto Compare = [&](int32 A, int32 B) {
			if constexpr (std::is_pointer_v<T>)
			{
				return Less(*(*this)[A], *(*this)[B]);
			}
			else
			{
				return Less((*this)[A], (*this)[B]);
			}
		};
		TArray<int32> Order;
		Order.SetNumUninitialized(Num());
		StandIn::SortIndices(Order.GetData(), Num(), &Compare,
			[](void* Erased, int32 A, int32 B) -> bool { return (*static_cast<decltype(Compare)*>(Erased))(A, B); });
		TArray Sorted;
		for (const int32 Index : Order)
		{
			Sorted.Emplace(MoveTemp((*this)[Index]));
		}
		Exchange(Sorted);
	}
	void Sort()
	{
		Sort([](const auto& A, const auto& B) { return A < B; });
	}

	StandIn::TCheckedIterator<T> begin() { return {GetData(), Raw.ArrayNum, Num()}; }
	StandIn::TCheckedIterator<T> end() { return {GetData() + Num(), Raw.ArrayNum, Num()}; }
	StandIn::TCheckedIterator<const T> begin() const { return {GetData(), Raw.ArrayNum, Num()}; }
	StandIn::TCheckedIterator<const T> end() const { return {GetData() + Num(), Raw.ArrayNum, Num()}; }

private:
	void Exchange(TArray& Other)
	{
		::Swap(Raw.Data, Other.Raw.Data);
		::Swap(Raw.ArrayNum, Other.Raw.ArrayNum);
		::Swap(Raw.ArrayMax, Other.Raw.ArrayMax);
	}
	void Truncate(int32 Count)
	{
		if (Count < Num())
		{
			RemoveAt(Count, Num() - Count);
		}
	}
	void Destruct(int32 First, int32 Count)
	{
		if constexpr (!std::is_trivially_destructible_v<T>)
		{
			for (int32 Index = First; Index < First + Count; ++Index)
			{
				GetData()[Index].~T();
			}
		}
	}

	FScriptArray Raw;
};
