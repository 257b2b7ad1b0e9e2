#pragma once

#include "InputCoreTypes.h"
#include "InputChord.generated.h"

USTRUCT(BlueprintType)
struct FInputChord
{
	GENERATED_BODY()

	FInputChord(const FKey InKey = FKey(), bool bInShift = false, bool bInCtrl = false, bool bInAlt = false,
		bool bInCmd = false)
		: Key(InKey), bShift(bInShift), bCtrl(bInCtrl), bAlt(bInAlt), bCmd(bInCmd)
	{
	}
	bool IsValidChord() const { return Key.IsValid(); }
	bool operator==(const FInputChord&) const = default;

	UPROPERTY()
	FKey Key;
	UPROPERTY()
	uint32 bShift : 1;
	UPROPERTY()
	uint32 bCtrl : 1;
	UPROPERTY()
	uint32 bAlt : 1;
	UPROPERTY()
	uint32 bCmd : 1;
};
