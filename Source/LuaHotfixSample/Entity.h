#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "LuaHotfixInterface.h"
#include "Entity.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnEntityHurt, int32, Damage);

/** The sample's actor. Its Blueprint child, BP_Entity, names LuaScripts/Entity.lua as its script. */
UCLASS(Blueprintable)
class AEntity : public AActor, public ILuaHotfixInterface
{
	GENERATED_BODY()

public:
	virtual FString GetModuleName_Implementation() const override { return ScriptModule; }

	/** A C++ function that a Blueprint or a script can override. */
	UFUNCTION(BlueprintNativeEvent, BlueprintCallable, Category = "Entity")
	void TestString();

	/** Takes health away, and raises OnHurt. */
	UFUNCTION(BlueprintCallable, Category = "Entity")
	void Hurt(int32 Strength);

	/** The Lua module of this class and its children. */
	UPROPERTY(EditDefaultsOnly, Category = "Entity")
	FString ScriptModule;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Entity")
	int32 Health = 100;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Entity")
	TArray<FString> Inventory;

	UPROPERTY(BlueprintAssignable, Category = "Entity")
	FOnEntityHurt OnHurt;

private:
	/** Reflection does not know this function, but a patch can replace it. */
	int32 DamageFrom(int32 Strength) const;
};
