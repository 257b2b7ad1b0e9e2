#pragma once

#include "Misc/AssertionMacros.h"
#include "Templates/UnrealTemplate.h"

template <typename T>
class TOptional
{
public:
	TOptional() {}
	TOptional(const T& InValue) { Emplace(InValue); }
	TOptional(T&& InValue) { Emplace(MoveTemp(InValue)); }
	TOptional(const TOptional& Other)
	{
		if (Other.bSet)
		{
			Emplace(Other.Value);
		}
	}
	TOptional(TOptional&& Other)
	{
		if (Other.bSet)
		{
			Emplace(MoveTemp(Other.Value));
		}
	}
	TOptional& operator=(TOptional Other)
	{
		Reset();
		if (Other.bSet)
		{
			Emplace(MoveTemp(Other.Value));
		}
		return *this;
	}
	~TOptional() { Reset(); }

	template <typename... Args>
	T& Emplace(Args&&... Arguments)
	{
		Reset();
		new (&Value) T(Forward<Args>(Arguments)...);
		bSet = true;
		return Value;
	}
	void Reset()
	{
		if (bSet)
		{
			bSet = false;
			Value.~T();
		}
	}
	bool IsSet() const { return bSet; }
	explicit operator bool() const { return bSet; }
	T& GetValue()
	{
		check(bSet);
		return Value;
	}
	const T& GetValue() const
	{
		check(bSet);
		return Value;
	}
	const T& Get(const T& Default) const { return bSet ? Value : Default; }
	T* operator->() { return &GetValue(); }
	const T* operator->() const { return &GetValue(); }
	T& operator*() { return GetValue(); }
	const T& operator*() const { return GetValue(); }

private:
	union {
		T Value;
	};
	bool bSet = false;
};
