#pragma once

#include "Misc/AssertionMacros.h"
#include "Templates/TypeHash.h"

class UObject;

/** An index into the object array and a serial number, so it never finds a later object at the same address. */
struct FWeakObjectPtr
{
	FWeakObjectPtr() = default;
	FWeakObjectPtr(const UObject* Object);

	UObject* Get(bool bEvenIfGarbage = false) const;
	bool IsValid(bool bEvenIfGarbage = false) const { return Get(bEvenIfGarbage); }
	bool IsStale() const { return ObjectSerialNumber != 0 && !Get(); }
	bool IsExplicitlyNull() const { return ObjectSerialNumber == 0; }
	void Reset() { *this = FWeakObjectPtr(); }
	bool HasSameIndexAndSerialNumber(const FWeakObjectPtr& Other) const
	{
		return ObjectIndex == Other.ObjectIndex && ObjectSerialNumber == Other.ObjectSerialNumber;
	}
	/** As in the engine, all dead pointers are equal. */
	bool operator==(const FWeakObjectPtr& Other) const
	{
		return HasSameIndexAndSerialNumber(Other) || (!IsValid() && !Other.IsValid());
	}
	friend uint32 GetTypeHash(const FWeakObjectPtr& Weak) { return GetTypeHash(Weak.ObjectSerialNumber); }

private:
	int32 ObjectIndex = 0;
	int32 ObjectSerialNumber = 0;
};

template <typename T>
struct TWeakObjectPtr
{
	TWeakObjectPtr() = default;
	TWeakObjectPtr(decltype(nullptr)) {}
	template <typename U>
	requires std::is_convertible_v<const U&, T*> TWeakObjectPtr(const U& Object)
		: Weak((const UObject*)static_cast<T*>(Object))
	{
	}
	template <typename U>
	requires std::is_convertible_v<U*, T*> TWeakObjectPtr(const TWeakObjectPtr<U>& Other) : Weak(Other.Weak) {}

	T* Get(bool bEvenIfGarbage = false) const { return (T*)Weak.Get(bEvenIfGarbage); }
	T* operator->() const { return Get(); }
	T& operator*() const { return *Get(); }
	bool IsValid(bool bEvenIfGarbage = false) const { return Weak.IsValid(bEvenIfGarbage); }
	bool IsStale() const { return Weak.IsStale(); }
	void Reset() { Weak.Reset(); }
	bool HasSameIndexAndSerialNumber(const TWeakObjectPtr& Other) const
	{
		return Weak.HasSameIndexAndSerialNumber(Other.Weak);
	}
	bool operator==(const TWeakObjectPtr& Other) const { return Weak == Other.Weak; }
	bool operator==(const T* Other) const { return Get() == Other; }
	friend uint32 GetTypeHash(const TWeakObjectPtr& Pointer) { return GetTypeHash(Pointer.Weak); }

private:
	template <typename>
	friend struct TWeakObjectPtr;
	FWeakObjectPtr Weak;
};
