#pragma once

#include "UObject/SoftObjectPath.h"

struct FSoftObjectPtr
{
	FSoftObjectPtr() = default;
	explicit FSoftObjectPtr(const FSoftObjectPath& InPath) : Path(InPath) {}
	explicit FSoftObjectPtr(const UObject* Object) : Path(Object) {}
	const FSoftObjectPath& ToSoftObjectPath() const { return Path; }
	FString ToString() const { return Path.ToString(); }
	bool IsNull() const { return Path.IsNull(); }
	UObject* Get() const { return Path.ResolveObject(); }
	UObject* LoadSynchronous() const { return Path.TryLoad(); }
	bool operator==(const FSoftObjectPtr&) const = default;
	friend uint32 GetTypeHash(const FSoftObjectPtr& Value) { return GetTypeHash(Value.ToString()); }

private:
	FSoftObjectPath Path;
};

template <typename T>
struct TSoftObjectPtr : FSoftObjectPtr
{
	using FSoftObjectPtr::FSoftObjectPtr;
	T* Get() const { return (T*)FSoftObjectPtr::Get(); }
	T* LoadSynchronous() const { return (T*)FSoftObjectPtr::LoadSynchronous(); }
};

template <typename T>
struct TSoftClassPtr : TSoftObjectPtr<UClass>
{
	using TSoftObjectPtr<UClass>::TSoftObjectPtr;
};
