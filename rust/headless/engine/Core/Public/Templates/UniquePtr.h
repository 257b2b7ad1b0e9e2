#pragma once

#include "Misc/AssertionMacros.h"
#include "Templates/UnrealTemplate.h"

template <typename T>
class TUniquePtr
{
public:
	TUniquePtr() = default;
	TUniquePtr(decltype(nullptr)) {}
	explicit TUniquePtr(T* InPointer) : Pointer(InPointer) {}
	TUniquePtr(TUniquePtr&& Other) : Pointer(Other.Release()) {}
	template <typename U>
	requires std::is_convertible_v<U*, T*> TUniquePtr(TUniquePtr<U>&& Other) : Pointer(Other.Release()) {}
	TUniquePtr& operator=(TUniquePtr&& Other)
	{
		Reset(Other.Release());
		return *this;
	}
	~TUniquePtr() { delete Pointer; }

	T* Get() const { return Pointer; }
	bool IsValid() const { return Pointer; }
	explicit operator bool() const { return Pointer; }
	bool operator==(decltype(nullptr)) const { return !Pointer; }
	T* operator->() const { return Pointer; }
	T& operator*() const { return *Pointer; }
	T* Release()
	{
		T* Old = Pointer;
		Pointer = nullptr;
		return Old;
	}
	void Reset(T* New = nullptr)
	{
		T* Old = Pointer;
		Pointer = New;
		delete Old;
	}

private:
	T* Pointer = nullptr;
};

template <typename T, typename... Args>
TUniquePtr<T> MakeUnique(Args&&... Arguments)
{
	return TUniquePtr<T>(new T(Forward<Args>(Arguments)...));
}
