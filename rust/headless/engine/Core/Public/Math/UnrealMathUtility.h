#pragma once

#include "CoreTypes.h"

#define UE_PI (3.1415926535897932f)
#define UE_DOUBLE_PI (3.141592653589793238462643383279502884)
#define UE_KINDA_SMALL_NUMBER (1.e-4f)
#define PI UE_PI

struct FMath
{
	template <typename T>
	static constexpr T Min(T A, T B)
	{
		return A < B ? A : B;
	}
	template <typename T>
	static constexpr T Max(T A, T B)
	{
		return A < B ? B : A;
	}
	template <typename T>
	static constexpr T Clamp(T Value, T Low, T High)
	{
		return Max(Low, Min(Value, High));
	}
	template <typename T>
	static constexpr T Abs(T Value)
	{
		return Value < 0 ? -Value : Value;
	}
	static double Sqrt(double Value) { return __builtin_sqrt(Value); }
	static bool IsNearlyEqual(double A, double B, double Tolerance = 1.e-8) { return Abs(A - B) <= Tolerance; }
};
