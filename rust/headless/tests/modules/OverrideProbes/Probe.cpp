#include "Probe.h"

#include "Kismet/KismetSystemLibrary.h"
#include "LuaHotfixPatchable.h"

FString AProbe::Greet_Implementation(const FString& Who)
{
	return TEXT("C++ greets ") + Who;
}

bool AProbe::Mix_Implementation(
	bool bFlag, int32 Count, double, const FString& Text, UObject*, int32& OutCount, FString& OutText)
{
	OutCount = Count + 1;
	OutText = Text + TEXT(" from C++");
	return bFlag;
}

void AProbe::OnRep_Ammo()
{
	UKismetSystemLibrary::PrintString(this, TEXT("C++ sees ammo"));
}

FString AProbe::CppMix()
{
	int32 Count = 0;
	FString Text;
	const bool bResult = Mix(true, 7, 0.5, TEXT("text"), this, Count, Text);
	return FString::Printf(TEXT("%d %d %s"), bResult ? 1 : 0, Count, *Text);
}

FVector AProbe::Scale(const FVector& Vector, double Factor, FString& OutRemark) const
{
	LUAHOTFIX_PATCHABLE(AProbe::Scale, this, Vector, Factor, OutRemark);
	OutRemark = TEXT("by C++");
	return FVector(Vector.X * Factor, Vector.Y * Factor, Vector.Z * Factor);
}

FString AProbe::CppScale(double Factor)
{
	FString Remark;
	const FVector Scaled = Scale(FVector(1, 2, 3), Factor, Remark);
	return FString::Printf(TEXT("%.0f %.0f %.0f %s"), Scaled.X, Scaled.Y, Scaled.Z, *Remark);
}

namespace ProbeMath
{
static int32 One()
{
	LUAHOTFIX_PATCHABLE(ProbeMath::One);
	return 1;
}

static int32 Factorial(int32 Value)
{
	LUAHOTFIX_PATCHABLE(ProbeMath::Factorial, Value);
	return Value > 1 ? Value * Factorial(Value - 1) : One();
}
}

int32 AProbe::CppFactorial(int32 Value)
{
	return ProbeMath::Factorial(Value);
}
