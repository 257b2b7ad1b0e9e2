#pragma once

#include "UObject/GCObject.h"

template <typename T>
class TStrongObjectPtr
{
public:
	TStrongObjectPtr() = default;
	TStrongObjectPtr(decltype(nullptr)) {}
	explicit TStrongObjectPtr(T* Object) { Reset(Object); }
	TStrongObjectPtr(const TStrongObjectPtr& Other) : TStrongObjectPtr(Other.Get()) {}
	TStrongObjectPtr(TStrongObjectPtr&&) = default;
	TStrongObjectPtr& operator=(TStrongObjectPtr Other)
	{
		Holder = MoveTemp(Other.Holder);
		return *this;
	}

	T* Get() const { return Holder ? Holder->Object.Get() : nullptr; }
	bool IsValid() const { return Get(); }
	explicit operator bool() const { return Get(); }
	T* operator->() const { return Get(); }
	T& operator*() const { return *Get(); }
	void Reset(T* Object = nullptr) { Holder.Reset(Object ? new FHolder(Object) : nullptr); }

private:
	struct FHolder final : FGCObject
	{
		explicit FHolder(T* InObject) : Object(InObject) {}
		void AddReferencedObjects(FReferenceCollector& Collector) override { Collector.AddReferencedObject(Object); }
		FString GetReferencerName() const override { return TEXT("TStrongObjectPtr"); }
		TObjectPtr<T> Object;
	};
	TUniquePtr<FHolder> Holder;
};
