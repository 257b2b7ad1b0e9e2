#pragma once

#include "Kismet/BlueprintFunctionLibrary.h"
#include "KismetMathLibrary.generated.h"

UCLASS()
class UKismetMathLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintPure, Category = "Math")
	static int32 Add_IntInt(int32 A, int32 B = 1) { return int32(uint32(A) + uint32(B)); }
	UFUNCTION(BlueprintPure, Category = "Math")
	static bool Less_IntInt(int32 A, int32 B) { return A < B; }
};
