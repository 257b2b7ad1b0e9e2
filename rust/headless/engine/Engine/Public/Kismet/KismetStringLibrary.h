#pragma once

#include "Kismet/BlueprintFunctionLibrary.h"
#include "KismetStringLibrary.generated.h"

UCLASS()
class UKismetStringLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintPure, Category = "String")
	static FString Concat_StrStr(const FString& A, const FString& B) { return A + B; }
	UFUNCTION(BlueprintPure, Category = "String")
	static FString Conv_IntToString(int32 InInt) { return FString::FromInt(InInt); }
};
