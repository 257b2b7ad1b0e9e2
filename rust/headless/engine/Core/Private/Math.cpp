#include "Math/UnrealMath.h"

#include <cmath>

const FVector FVector::ZeroVector(0.0);
const FVector FVector::OneVector(1.0);
const FQuat FQuat::Identity;
const FRotator FRotator::ZeroRotator(0, 0, 0);
const FTransform FTransform::Identity;
const FColor FColor::Red(255, 0, 0);
const FColor FColor::Green(0, 255, 0);

static constexpr double RadiansPerDegree = UE_DOUBLE_PI / 180;

// These are the usual yaw-pitch-roll formulas, with pitch and roll negated for Unreal's left-handed axes.
FQuat FRotator::Quaternion() const
{
	const double P = -Pitch * RadiansPerDegree / 2, Y = Yaw * RadiansPerDegree / 2, R = -Roll * RadiansPerDegree / 2;
	using std::cos, std::sin;
	return {sin(R) * cos(P) * cos(Y) - cos(R) * sin(P) * sin(Y), cos(R) * sin(P) * cos(Y) + sin(R) * cos(P) * sin(Y),
		cos(R) * cos(P) * sin(Y) - sin(R) * sin(P) * cos(Y), cos(R) * cos(P) * cos(Y) + sin(R) * sin(P) * sin(Y)};
}

FRotator FQuat::Rotator() const
{
	return {std::asin(FMath::Clamp(2 * (Z * X - W * Y), -1.0, 1.0)) / RadiansPerDegree,
		std::atan2(2 * (W * Z + X * Y), 1 - 2 * (Y * Y + Z * Z)) / RadiansPerDegree,
		std::atan2(-2 * (W * X + Y * Z), 1 - 2 * (X * X + Y * Y)) / RadiansPerDegree};
}
