// An actor with one function of each kind that a script can override or patch.

#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "LuaHotfixInterface.h"
#include "Probe.generated.h"

UCLASS()
class AProbe : public AActor, public ILuaHotfixInterface
{
	GENERATED_BODY()

public:
	virtual FString GetModuleName_Implementation() const override { return ScriptModule; }

	UFUNCTION(BlueprintNativeEvent, BlueprintCallable, Category = "Probe")
	FString Greet(const FString& Who);

	UFUNCTION(BlueprintNativeEvent, BlueprintCallable, Category = "Probe")
	bool Mix(
		bool bFlag, int32 Count, double Ratio, const FString& Text, UObject* Object, int32& OutCount, FString& OutText);

	UFUNCTION(BlueprintImplementableEvent)
	void Ping();

	UFUNCTION(BlueprintCallable, Category = "Probe")
	int32 Twice(int32 Value) { return 2 * Value; }

	UFUNCTION(BlueprintCallable, Category = "Probe")
	static int32 Square(int32 Value) { return Value * Value; }

	UFUNCTION(BlueprintCallable, Category = "Probe")
	static int32 Negate(int32 Value) { return -Value; }

	UFUNCTION()
	void OnRep_Ammo();

	/** Each of these calls the function that it names from C++. */
	UFUNCTION(BlueprintCallable, Category = "Probe")
	FString CppGreet() { return Greet(TEXT("C++")); }

	UFUNCTION(BlueprintCallable, Category = "Probe")
	FString CppMix();

	UFUNCTION(BlueprintCallable, Category = "Probe")
	int32 CppTwice(int32 Value) { return Twice(Value); }

	UFUNCTION(BlueprintCallable, Category = "Probe")
	FString CppScale(double Factor);

	UFUNCTION(BlueprintCallable, Category = "Probe")
	static int32 CppFactorial(int32 Value);

	UPROPERTY(EditAnywhere, Category = "Probe")
	FString ScriptModule;

	UPROPERTY(ReplicatedUsing = OnRep_Ammo)
	int32 Ammo = 0;

private:
	FVector Scale(const FVector& Vector, double Factor, FString& OutRemark) const;
};

/** A C++ class that has a script without any Blueprint. */
UCLASS()
class ANativeProbe : public AProbe
{
	GENERATED_BODY()

public:
	ANativeProbe() { ScriptModule = TEXT("Thing"); }
};
