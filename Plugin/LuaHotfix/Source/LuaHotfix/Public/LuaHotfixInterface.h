#pragma once

#include "CoreMinimal.h"
#include "UObject/Interface.h"
#include "LuaHotfixInterface.generated.h"

UINTERFACE(BlueprintType, Blueprintable)
class LUAHOTFIX_API ULuaHotfixInterface : public UInterface
{
	GENERATED_BODY()
};

/** Binds a class, and its children, to a Lua module. */
class LUAHOTFIX_API ILuaHotfixInterface
{
	GENERATED_BODY()

public:
	/** The name that require takes, such as Weapons.Rifle. Empty means no script. It is asked of the class defaults. */
	UFUNCTION(BlueprintNativeEvent, Category = "LuaHotfix")
	FString GetModuleName() const;
};
