// The maths structs, with the engine's layouts and no more arithmetic than the stand-in's actors need.
#pragma once

#include "Math/UnrealMathUtility.h"
#include "Templates/TypeHash.h"

struct FVector
{
	double X, Y, Z;

	static const FVector ZeroVector;
	static const FVector OneVector;
	FVector() = default;
	explicit FVector(double All) : X(All), Y(All), Z(All) {}
	FVector(double InX, double InY, double InZ) : X(InX), Y(InY), Z(InZ) {}
	FVector operator+(const FVector& V) const { return {X + V.X, Y + V.Y, Z + V.Z}; }
	FVector operator-(const FVector& V) const { return {X - V.X, Y - V.Y, Z - V.Z}; }
	FVector operator*(double Scale) const { return {X * Scale, Y * Scale, Z * Scale}; }
	FVector& operator+=(const FVector& V) { return *this = *this + V; }
	bool operator==(const FVector&) const = default;
	double Size() const { return FMath::Sqrt(X * X + Y * Y + Z * Z); }
	friend uint32 GetTypeHash(const FVector& V)
	{
		return HashCombine(HashCombine(GetTypeHash(V.X), GetTypeHash(V.Y)), GetTypeHash(V.Z));
	}
};

struct FVector2D
{
	double X, Y;

	FVector2D() = default;
	FVector2D(double InX, double InY) : X(InX), Y(InY) {}
	bool operator==(const FVector2D&) const = default;
};

struct alignas(16) FVector4
{
	double X, Y, Z, W;

	FVector4(double InX = 0, double InY = 0, double InZ = 0, double InW = 1) : X(InX), Y(InY), Z(InZ), W(InW) {}
};

struct FIntPoint
{
	int32 X, Y;

	FIntPoint() = default;
	FIntPoint(int32 InX, int32 InY) : X(InX), Y(InY) {}
	bool operator==(const FIntPoint&) const = default;
	friend uint32 GetTypeHash(const FIntPoint& P) { return HashCombine(GetTypeHash(P.X), GetTypeHash(P.Y)); }
};

struct FIntVector
{
	int32 X, Y, Z;

	FIntVector() = default;
	FIntVector(int32 InX, int32 InY, int32 InZ) : X(InX), Y(InY), Z(InZ) {}
};

struct FRotator;

struct alignas(16) FQuat
{
	double X = 0, Y = 0, Z = 0, W = 1;

	static const FQuat Identity;
	FQuat() = default;
	FQuat(double InX, double InY, double InZ, double InW) : X(InX), Y(InY), Z(InZ), W(InW) {}
	FRotator Rotator() const;
};

struct FRotator
{
	double Pitch, Yaw, Roll;

	static const FRotator ZeroRotator;
	FRotator() = default;
	FRotator(double InPitch, double InYaw, double InRoll) : Pitch(InPitch), Yaw(InYaw), Roll(InRoll) {}
	bool operator==(const FRotator&) const = default;
	FQuat Quaternion() const;
};

struct FTransform
{
	static const FTransform Identity;
	FTransform() = default;
	explicit FTransform(const FVector& InTranslation) : Translation(InTranslation) {}
	FTransform(const FQuat& InRotation, const FVector& InTranslation, const FVector& InScale = FVector(1))
		: Rotation(InRotation), Translation(InTranslation), Scale3D(InScale)
	{
	}
	FTransform(const FRotator& InRotation, const FVector& InTranslation, const FVector& InScale = FVector(1))
		: FTransform(InRotation.Quaternion(), InTranslation, InScale)
	{
	}
	FVector GetLocation() const { return Translation; }
	FQuat GetRotation() const { return Rotation; }
	FVector GetScale3D() const { return Scale3D; }
	void SetLocation(const FVector& Location) { Translation = Location; }

private:
	friend struct Z_Construct_FTransform;
	// The engine keeps each part in a vector register of four doubles.
	FQuat Rotation;
	alignas(16) FVector Translation{0.0};
	alignas(16) FVector Scale3D{1.0};
};

struct FLinearColor
{
	float R, G, B, A;

	FLinearColor() = default;
	FLinearColor(float InR, float InG, float InB, float InA = 1) : R(InR), G(InG), B(InB), A(InA) {}
};

struct FColor
{
	uint8 B, G, R, A;

	static const FColor Red;
	static const FColor Green;
	FColor() = default;
	FColor(uint8 InR, uint8 InG, uint8 InB, uint8 InA = 255) : B(InB), G(InG), R(InR), A(InA) {}
};
