// The Rust library's entry points, in LuaHotfix::Core, and the two forms in which objects cross to it.

#pragma once

#include "CoreMinimal.h"
#include "UObject/Class.h"
#include "UObject/WeakObjectPtr.h"
#include "Utf8.h"

THIRD_PARTY_INCLUDES_START
#include "Generated/CoreBridge.h"
THIRD_PARTY_INCLUDES_END

namespace LuaHotfix
{
static_assert(sizeof(FWeakObjectPtr) == sizeof(uint64), "An id is the bits of a weak pointer");

inline uint64 ToId(const UObject* Object)
{
	uint64 Id = 0;
	if (Object)
	{
		const FWeakObjectPtr Weak(Object);
		FMemory::Memcpy(&Id, &Weak, sizeof(Id));
	}
	return Id;
}

/** Null once the object is garbage. */
template <typename T = UObject>
T* FromId(uint64 Id)
{
	FWeakObjectPtr Weak;
	FMemory::Memcpy(&Weak, &Id, sizeof(Id));
	return Id ? static_cast<T*>(Weak.Get()) : nullptr;
}

inline size_t ToAddress(const UObject* Object)
{
	return reinterpret_cast<size_t>(Object);
}

template <typename T = UObject>
T* FromAddress(size_t Address)
{
	return static_cast<T*>(reinterpret_cast<UObject*>(Address));
}
}
