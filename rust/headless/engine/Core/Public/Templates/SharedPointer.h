#pragma once

#include "Misc/AssertionMacros.h"
#include "Templates/UnrealTemplate.h"

enum class ESPMode : uint8
{
	NotThreadSafe,
	ThreadSafe
};
template <typename T, ESPMode Mode = ESPMode::ThreadSafe>
class TSharedPtr;
template <typename T, ESPMode Mode = ESPMode::ThreadSafe>
class TSharedRef;
template <typename T, ESPMode Mode = ESPMode::ThreadSafe>
class TWeakPtr;

namespace StandIn
{
/** The strong references together hold one weak reference, so the counts outlive the object. */
struct FSharedCounts
{
	void* Object;
	void (*Delete)(void*);
	int32 Strong = 1;
	int32 Weak = 1;

	void AddStrong();
	bool TryAddStrong();
	void DropStrong();
	void AddWeak();
	void DropWeak();
};

template <typename T>
struct TSharedHandle
{
	T* Object = nullptr;
	FSharedCounts* Counts = nullptr;

	TSharedHandle() = default;
	explicit TSharedHandle(T* Owned)
		: Object(Owned), Counts(new FSharedCounts{(void*)Owned, [](void* Dead) { delete static_cast<T*>(Dead); }})
	{
	}
	TSharedHandle(T* InObject, FSharedCounts* InCounts) : Object(InObject), Counts(InCounts)
	{
		if (Counts)
		{
			Counts->AddStrong();
		}
	}
	TSharedHandle(const TSharedHandle& Other) : TSharedHandle(Other.Object, Other.Counts) {}
	TSharedHandle& operator=(TSharedHandle Other)
	{
		Swap(Object, Other.Object);
		Swap(Counts, Other.Counts);
		return *this;
	}
	~TSharedHandle()
	{
		if (Counts)
		{
			Counts->DropStrong();
		}
	}

	T* operator->() const
	{
		check(Object);
		return Object;
	}
	T& operator*() const
	{
		check(Object);
		return *Object;
	}
	template <typename U>
	bool operator==(const TSharedHandle<U>& Other) const
	{
		return Object == Other.Object;
	}
};
}

template <typename T, ESPMode Mode>
class TSharedRef : public StandIn::TSharedHandle<T>
{
public:
	template <typename U>
	requires std::is_convertible_v<U*, T*> TSharedRef(const TSharedRef<U, Mode>& Other)
		: StandIn::TSharedHandle<T>(Other.Object, Other.Counts)
	{
	}
	explicit TSharedRef(const StandIn::TSharedHandle<T>& Handle) : StandIn::TSharedHandle<T>(Handle)
	{
		check(this->Object);
	}
	T& Get() const { return *this->Object; }
};

template <typename T, ESPMode Mode>
class TSharedPtr : public StandIn::TSharedHandle<T>
{
public:
	TSharedPtr() = default;
	TSharedPtr(decltype(nullptr)) {}
	TSharedPtr(const TSharedPtr&) = default;
	TSharedPtr(TSharedPtr&& Other)
	{
		Swap(this->Object, Other.Object);
		Swap(this->Counts, Other.Counts);
	}
	template <typename U>
	requires std::is_convertible_v<U*, T*> TSharedPtr(const StandIn::TSharedHandle<U>& Other)
		: StandIn::TSharedHandle<T>(Other.Object, Other.Counts)
	{
	}
	TSharedPtr& operator=(TSharedPtr Other)
	{
		StandIn::TSharedHandle<T>::operator=(Other);
		return *this;
	}

	T* Get() const { return this->Object; }
	bool IsValid() const { return this->Object; }
	explicit operator bool() const { return this->Object; }
	void Reset() { *this = nullptr; }
	TSharedRef<T, Mode> ToSharedRef() const { return TSharedRef<T, Mode>(*this); }
};

template <typename T, ESPMode Mode>
class TWeakPtr
{
public:
	TWeakPtr() = default;
	template <typename U>
	TWeakPtr(const StandIn::TSharedHandle<U>& Shared) : Object(Shared.Object), Counts(Shared.Counts)
	{
		Hold();
	}
	TWeakPtr(const TWeakPtr& Other) : Object(Other.Object), Counts(Other.Counts) { Hold(); }
	TWeakPtr& operator=(TWeakPtr Other)
	{
		Swap(Object, Other.Object);
		Swap(Counts, Other.Counts);
		return *this;
	}
	~TWeakPtr()
	{
		if (Counts)
		{
			Counts->DropWeak();
		}
	}

	TSharedPtr<T, Mode> Pin() const
	{
		TSharedPtr<T, Mode> Pinned;
		if (Counts && Counts->TryAddStrong())
		{
			Pinned.Object = Object;
			Pinned.Counts = Counts;
		}
		return Pinned;
	}
	bool IsValid() const { return Pin().IsValid(); }
	void Reset() { *this = TWeakPtr(); }

private:
	void Hold()
	{
		if (Counts)
		{
			Counts->AddWeak();
		}
	}
	T* Object = nullptr;
	StandIn::FSharedCounts* Counts = nullptr;
};

template <typename T, ESPMode Mode = ESPMode::ThreadSafe>
class TSharedFromThis
{
public:
	TSharedRef<T, Mode> AsShared() { return WeakThis.Pin().ToSharedRef(); }
	TWeakPtr<T, Mode> AsWeak() { return WeakThis; }
	template <typename U>
	void UpdateWeakReferenceInternal(const StandIn::TSharedHandle<U>& Owner)
	{
		WeakThis = Owner;
	}

private:
	TWeakPtr<T, Mode> WeakThis;
};

template <typename T, ESPMode Mode = ESPMode::ThreadSafe, typename... Args>
TSharedRef<T, Mode> MakeShared(Args&&... Arguments)
{
	TSharedRef<T, Mode> Shared{StandIn::TSharedHandle<T>(new T(Forward<Args>(Arguments)...))};
	if constexpr (requires { Shared->UpdateWeakReferenceInternal(Shared); })
	{
		Shared->UpdateWeakReferenceInternal(Shared);
	}
	return Shared;
}
