#pragma once

#include "UObject/ObjectMacros.h"

template <typename T>
struct TObjectPtr
{
	TObjectPtr() = default;
	TObjectPtr(T* InObject) : Object(InObject) {}
	template <typename U>
	requires std::is_convertible_v<U*, T*> TObjectPtr(const TObjectPtr<U>& Other) : Object(Other.Get()) {}

	T* Get() const { return Object; }
	operator T*() const { return Object; }
	T* operator->() const { return Object; }
	T& operator*() const { return *Object; }
	friend uint32 GetTypeHash(const TObjectPtr& Pointer) { return GetTypeHash(Pointer.Object); }

private:
	T* Object = nullptr;
};
