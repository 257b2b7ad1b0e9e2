#pragma once

#include "CoreTypes.h"

#define UE_ARRAY_COUNT(Array) (sizeof(Array) / sizeof((Array)[0]))
#define UE_NONCOPYABLE(Type)                                                                                           \
	Type(const Type&) = delete;                                                                                        \
	Type& operator=(const Type&) = delete;

template <typename T>
constexpr std::remove_reference_t<T>&& MoveTemp(T&& Value)
{
	static_assert(std::is_lvalue_reference_v<T> && !std::is_const_v<std::remove_reference_t<T>>,
		"MoveTemp needs a mutable lvalue");
	return static_cast<std::remove_reference_t<T>&&>(Value);
}
template <typename T>
constexpr T&& Forward(std::remove_reference_t<T>& Value)
{
	return static_cast<T&&>(Value);
}
template <typename T>
void Swap(T& A, T& B)
{
	T Kept = MoveTemp(A);
	A = MoveTemp(B);
	B = MoveTemp(Kept);
}
template <typename T>
constexpr T Align(T Value, uint64 Alignment)
{
	return (T)(((uint64)Value + Alignment - 1) & ~(Alignment - 1));
}

class FNoncopyable
{
protected:
	FNoncopyable() = default;
	UE_NONCOPYABLE(FNoncopyable)
};

template <typename T>
struct TGuardValue : private FNoncopyable
{
	TGuardValue(T& InVariable, const T& Value) : Variable(InVariable), Old(InVariable) { Variable = Value; }
	~TGuardValue() { Variable = Old; }

private:
	T& Variable;
	T Old;
};
