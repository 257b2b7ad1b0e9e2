#pragma once

#include "Templates/TypeHash.h"

template <typename KeyType, typename ValueType>
struct TPair
{
	KeyType Key;
	ValueType Value;

	TPair() : Key(), Value() {}
	template <typename K, typename V>
	TPair(K&& InKey, V&& InValue) : Key(static_cast<K&&>(InKey)), Value(static_cast<V&&>(InValue))
	{
	}
	bool operator==(const TPair& Other) const { return Key == Other.Key && Value == Other.Value; }
	friend uint32 GetTypeHash(const TPair& Pair) { return HashCombine(GetTypeHash(Pair.Key), GetTypeHash(Pair.Value)); }
};
