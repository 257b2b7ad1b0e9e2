#pragma once

#include "UObject/Class.h"
#include "UObject/UObjectArray.h"
#include "UObject/UObjectHash.h"

/** Visits the objects that exist when it is made, garbage included. */
template <typename T>
class TObjectIterator
{
public:
	explicit TObjectIterator(EObjectFlags Exclude = RF_ClassDefaultObject, bool bIncludeDerivedClasses = true,
		EInternalObjectFlags ExcludeInternal = EInternalObjectFlags::None)
	{
		GetObjectsOfClass(T::StaticClass(), Objects, bIncludeDerivedClasses, Exclude, ExcludeInternal);
	}
	void operator++() { ++Index; }
	explicit operator bool() const { return Index < Objects.Num(); }
	bool operator!=(decltype(nullptr)) const { return bool(*this); }
	T* operator*() const { return static_cast<T*>(Objects[Index]); }
	T* operator->() const { return **this; }

private:
	TArray<UObject*> Objects;
	int32 Index = 0;
};

template <typename T>
struct TObjectRange
{
	TObjectIterator<T> begin() const { return TObjectIterator<T>(); }
	decltype(nullptr) end() const { return nullptr; }
};
