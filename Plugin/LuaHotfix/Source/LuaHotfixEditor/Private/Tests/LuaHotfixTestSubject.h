#pragma once

#include "CoreMinimal.h"
#include "LuaHotfixInterface.h"
#include "UObject/Object.h"
#include "LuaHotfixTestSubject.generated.h"

/** What the override tests bind. It lives in the editor module so that no game ships it. */
UCLASS()
class ULuaHotfixTestSubject : public UObject, public ILuaHotfixInterface
{
	GENERATED_BODY()

public:
	virtual FString GetModuleName_Implementation() const override { return TEXT("Subject"); }

	UFUNCTION(BlueprintNativeEvent, Category = "LuaHotfix")
	FString Greet(const FString& Who, int32& OutLength);

	UFUNCTION(BlueprintImplementableEvent, Category = "LuaHotfix")
	int32 Answer();

	int32 Twice(int32 Value) const;
};
