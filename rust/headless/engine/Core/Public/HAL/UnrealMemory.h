#pragma once

#include "CoreTypes.h"

struct FMemory
{
	static void* Malloc(SIZE_T Size, uint32 Alignment = 0);
	static void* Realloc(void* Block, SIZE_T Size, uint32 Alignment = 0);
	static void Free(void* Block);
	static void* Memcpy(void* To, const void* From, SIZE_T Size)
	{
		return Size ? __builtin_memcpy(To, From, Size) : To;
	}
	static void* Memmove(void* To, const void* From, SIZE_T Size)
	{
		return Size ? __builtin_memmove(To, From, Size) : To;
	}
	static void* Memset(void* To, uint8 Byte, SIZE_T Size) { return Size ? __builtin_memset(To, Byte, Size) : To; }
	static void* Memzero(void* To, SIZE_T Size) { return Memset(To, 0, Size); }
	static int32 Memcmp(const void* A, const void* B, SIZE_T Size) { return Size ? __builtin_memcmp(A, B, Size) : 0; }
	static void Memswap(void* A, void* B, SIZE_T Size);
};

#define FMemory_Alloca(Size) __builtin_alloca(Size)
#define FMemory_Alloca_Aligned(Size, Alignment)                                                                        \
	reinterpret_cast<void*>((UPTRINT(__builtin_alloca((Size) + (Alignment))) + (Alignment)-1) & ~UPTRINT((Alignment)-1))
