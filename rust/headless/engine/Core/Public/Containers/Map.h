#pragma once

#include "Containers/Set.h"
#include "Templates/Tuple.h"

template <typename K, typename V>
class TMap : public TKeyedStorage<K, TPair<K, V>>
{
public:
	TMap() = default;
	TMap(std::initializer_list<TPair<K, V>> Pairs)
	{
		for (const TPair<K, V>& Pair : Pairs)
		{
			Add(Pair.Key, Pair.Value);
		}
	}

	V& Add(K Key, V Value) { return this->Put({MoveTemp(Key), MoveTemp(Value)}).Value; }
	V& Add(K Key) { return Add(MoveTemp(Key), V()); }
	V* Find(const K& Key)
	{
		TPair<K, V>* Pair = this->Lookup(Key);
		return Pair ? &Pair->Value : nullptr;
	}
	const V* Find(const K& Key) const { return const_cast<TMap*>(this)->Find(Key); }
	V& FindOrAdd(const K& Key)
	{
		V* Found = Find(Key);
		return Found ? *Found : Add(Key);
	}
	V& FindChecked(const K& Key)
	{
		V* Found = Find(Key);
		check(Found);
		return *Found;
	}
	const V& FindChecked(const K& Key) const { return const_cast<TMap*>(this)->FindChecked(Key); }
	V FindRef(const K& Key) const
	{
		const V* Found = Find(Key);
		return Found ? *Found : V();
	}
	V& operator[](const K& Key) { return FindChecked(Key); }
	const V& operator[](const K& Key) const { return FindChecked(Key); }
	bool RemoveAndCopyValue(const K& Key, V& Out)
	{
		if (V* Found = Find(Key))
		{
			Out = MoveTemp(*Found);
		}
		return this->Remove(Key);
	}
	void GenerateKeyArray(TArray<K>& Out) const
	{
		Out.Reset();
		for (const auto& Pair : *this)
		{
			Out.Add(Pair.Key);
		}
	}
	void GenerateValueArray(TArray<V>& Out) const
	{
		Out.Reset();
		for (const auto& Pair : *this)
		{
			Out.Add(Pair.Value);
		}
	}
};
