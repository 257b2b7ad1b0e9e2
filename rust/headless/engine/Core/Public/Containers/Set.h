#pragma once

#include "Containers/Array.h"
#include "Templates/TypeHash.h"

/** The storage of TSet and TMap: a sparse array with hash chains. Removal leaves a hole, and zeroed memory is an empty
 * set. */
class FScriptSet
{
public:
	int32 Num() const { return Slots.Num() - Holes.Num(); }
	int32 GetMaxIndex() const { return Slots.Num(); }
	bool IsValidIndex(int32 Index) const { return Slots.IsValidIndex(Index) && Slots[Index].bUsed; }

private:
	template <typename, typename>
	friend class TKeyedStorage;
	friend class FScriptSetStorage;
	struct FSlot
	{
		uint32 Hash;
		int32 Next;
		bool bUsed;
	};

	uint8* At(int32 Index, int32 Size) const { return (uint8*)Elements.GetData() + SIZE_T(Index) * Size; }
	/** Claims a slot for an element that the caller then constructs. */
	int32 Allocate(uint32 Hash, int32 Size, uint32 Alignment);
	void Release(int32 Index);
	void Clear();
	void Relink();
	template <typename P>
	int32 Find(uint32 Hash, P Matches) const
	{
		int32 Index = Buckets.IsEmpty() ? INDEX_NONE : Buckets[Hash & (Buckets.Num() - 1)];
		while (Index != INDEX_NONE && !(Slots[Index].Hash == Hash && Matches(Index)))
		{
			Index = Slots[Index].Next;
		}
		return Index;
	}

	FScriptArray Elements;
	TArray<FSlot> Slots;
	TArray<int32> Buckets;
	TArray<int32> Holes;
};

/** What TSet and TMap share. Each element starts with its key. */
template <typename KeyType, typename Element>
class TKeyedStorage
{
	template <typename Owner, typename Item>
	struct TCursor
	{
		Owner& Storage;
		int32 Index = -1;

		explicit TCursor(Owner& InStorage) : Storage(InStorage) { ++*this; }
		TCursor& operator++()
		{
			do
			{
				++Index;
			} while (*this && !Storage.Raw.IsValidIndex(Index));
			return *this;
		}
		explicit operator bool() const { return Index < Storage.Raw.GetMaxIndex(); }
		bool operator!=(decltype(nullptr)) const { return bool(*this); }
		Item& operator*() const { return Storage.At(Index); }
		Item* operator->() const { return &**this; }
		auto& Key() const { return (**this).Key; }
		auto& Value() const { return (**this).Value; }
		void RemoveCurrent() { Storage.RemoveIndex(Index); }
	};

public:
	TKeyedStorage() = default;
	TKeyedStorage(const TKeyedStorage& Other)
	{
		for (const Element& Each : Other)
		{
			Put(Element(Each));
		}
	}
	TKeyedStorage(TKeyedStorage&& Other) { FMemory::Memswap(&Raw, &Other.Raw, sizeof(Raw)); }
	TKeyedStorage& operator=(TKeyedStorage Other)
	{
		FMemory::Memswap(&Raw, &Other.Raw, sizeof(Raw));
		return *this;
	}
	~TKeyedStorage() { Empty(); }

	int32 Num() const { return Raw.Num(); }
	bool IsEmpty() const { return Num() == 0; }
	bool Contains(const KeyType& Key) const { return IndexOf(Key) != INDEX_NONE; }
	int32 Remove(const KeyType& Key)
	{
		const int32 Index = IndexOf(Key);
		if (Index != INDEX_NONE)
		{
			RemoveIndex(Index);
		}
		return Index != INDEX_NONE;
	}
	void Empty()
	{
		for (Element& Each : *this)
		{
			Each.~Element();
		}
		Raw.Clear();
	}
	void Reset() { Empty(); }

	auto CreateIterator() { return TCursor<TKeyedStorage, Element>(*this); }
	auto CreateConstIterator() const { return TCursor<const TKeyedStorage, const Element>(*this); }
	auto begin() { return CreateIterator(); }
	auto begin() const { return CreateConstIterator(); }
	decltype(nullptr) end() const { return nullptr; }

protected:
	Element* Lookup(const KeyType& Key) const
	{
		const int32 Index = IndexOf(Key);
		return Index == INDEX_NONE ? nullptr : &At(Index);
	}
	/** Replaces an element that has the same key. */
	Element& Put(Element&& New)
	{
		int32 Index = IndexOf(KeyOf(New));
		if (Index == INDEX_NONE)
		{
			Index = Raw.Allocate(GetTypeHash(KeyOf(New)), sizeof(Element), alignof(Element));
		}
		else
		{
			At(Index).~Element();
		}
		return *new (&At(Index)) Element(MoveTemp(New));
	}

private:
	static const KeyType& KeyOf(const Element& Item)
	{
		if constexpr (std::is_same_v<KeyType, Element>)
		{
			return Item;
		}
		else
		{
			return Item.Key;
		}
	}
	Element& At(int32 Index) const { return *reinterpret_cast<Element*>(Raw.At(Index, sizeof(Element))); }
	int32 IndexOf(const KeyType& Key) const
	{
		return Raw.Find(GetTypeHash(Key), [&](int32 Index) { return KeyOf(At(Index)) == Key; });
	}
	void RemoveIndex(int32 Index)
	{
		At(Index).~Element();
		Raw.Release(Index);
	}

	FScriptSet Raw;
};

template <typename T>
class TSet : public TKeyedStorage<T, T>
{
public:
	TSet() = default;
	TSet(std::initializer_list<T> Items)
	{
		for (const T& Item : Items)
		{
			Add(Item);
		}
	}
	void Add(T Item, bool* bOutAlreadyThere = nullptr)
	{
		if (bOutAlreadyThere)
		{
			*bOutAlreadyThere = this->Contains(Item);
		}
		this->Put(MoveTemp(Item));
	}
	const T* Find(const T& Item) const { return this->Lookup(Item); }
	TArray<T> Array() const
	{
		TArray<T> Items;
		for (const T& Item : *this)
		{
			Items.Add(Item);
		}
		return Items;
	}
};
