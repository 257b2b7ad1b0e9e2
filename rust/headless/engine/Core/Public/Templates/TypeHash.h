#pragma once

#include "CoreTypes.h"

inline uint32 HashCombine(uint32 A, uint32 B)
{
	return A * 0x9E3779B1u + B;
}

template <typename T>
requires std::is_scalar_v<T> uint32 GetTypeHash(T Value)
{
	uint64 Bits = 0;
	__builtin_memcpy(&Bits, &Value, sizeof(T));
	return uint32((Bits * 0x9E3779B97F4A7C15ull) >> 32);
}
