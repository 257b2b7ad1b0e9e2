#pragma once

#include "UObject/WeakObjectPtr.h"

/** Names one object for the life of the process, dead or alive. */
struct FObjectKey
{
	FObjectKey() = default;
	FObjectKey(const UObject* Object) : Weak(Object) {}
	UObject* ResolveObjectPtr() const { return Weak.Get(); }
	bool operator==(const FObjectKey& Other) const { return Weak.HasSameIndexAndSerialNumber(Other.Weak); }
	friend uint32 GetTypeHash(const FObjectKey& Key) { return GetTypeHash(Key.Weak); }

private:
	FWeakObjectPtr Weak;
};
