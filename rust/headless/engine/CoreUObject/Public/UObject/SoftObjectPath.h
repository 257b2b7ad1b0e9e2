#pragma once

#include "UObject/Object.h"

struct FSoftObjectPath
{
	FSoftObjectPath() = default;
	FSoftObjectPath(const FString& InPath) : Path(InPath) {}
	FSoftObjectPath(const UObject* Object) : Path(Object ? Object->GetPathName() : FString()) {}
	FString ToString() const { return Path; }
	bool IsNull() const { return Path.IsEmpty(); }
	UObject* ResolveObject() const { return StaticFindObject(nullptr, nullptr, *Path); }
	UObject* TryLoad() const { return IsNull() ? nullptr : StaticLoadObject(nullptr, nullptr, *Path); }
	bool operator==(const FSoftObjectPath&) const = default;

private:
	FString Path;
};
