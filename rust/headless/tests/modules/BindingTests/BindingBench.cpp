#include "BindingBench.h"

#include "HAL/PlatformTime.h"
#include "HandWritten.h"

// Defined by the library that `cargo xtask bench calls` preloads.
#if defined(__linux__)
extern "C" __attribute__((weak)) long long CountedAllocations();
#else
static long long (*const CountedAllocations)() = nullptr;
#endif

void UBindingSubject::Nothing() {}

int32 UBindingSubject::Sum(int32 Left, int32 Right)
{
	return Left + Right;
}

FString UBindingSubject::SameString(const FString& Text)
{
	return Text;
}

FVector UBindingSubject::SameVector(const FVector& Vector)
{
	return Vector;
}

UBindingSubject* UBindingSubject::SameObject(UBindingSubject* Other)
{
	return Other;
}

void UBindingSubject::RunByHand(const FString& Chunk, int32 Rounds)
{
	HandWritten::Run(this, Chunk, Rounds);
}

void UBindingSubject::Send(FName Event, int32 Rounds)
{
	UFunction* Function = FindFunctionChecked(Event);
	int32 Parameters[3] = {1, 2, 0};
	for (int32 Round = 0; Round < Rounds; ++Round)
	{
		ProcessEvent(Function, Parameters);
	}
	verify(Function->NumParms == 0 || Parameters[2] == 3);
}

double UBindingSubject::Seconds()
{
	return FPlatformTime::Seconds();
}

int64 UBindingSubject::Allocations()
{
	return CountedAllocations ? CountedAllocations() : -1;
}
