#pragma once

#include "InputCoreTypes.h"

class FModifierKeysState
{
public:
	FModifierKeysState() = default;
	FModifierKeysState(bool bLeftShift, bool bRightShift, bool bLeftControl, bool bRightControl, bool bLeftAlt,
		bool bRightAlt, bool bLeftCommand, bool bRightCommand, bool)
		: bShift(bLeftShift || bRightShift), bControl(bLeftControl || bRightControl), bAlt(bLeftAlt || bRightAlt),
		  bCommand(bLeftCommand || bRightCommand)
	{
	}

private:
	friend struct FKeyEvent;
	bool bShift = false, bControl = false, bAlt = false, bCommand = false;
};

struct FKeyEvent
{
	FKeyEvent(FKey InKey, const FModifierKeysState& InModifiers, uint32, bool bInRepeat, uint32, uint32)
		: Key(InKey), Modifiers(InModifiers), bRepeat(bInRepeat)
	{
	}
	FKey GetKey() const { return Key; }
	bool IsRepeat() const { return bRepeat; }
	bool IsShiftDown() const { return Modifiers.bShift; }
	bool IsControlDown() const { return Modifiers.bControl; }
	bool IsAltDown() const { return Modifiers.bAlt; }
	bool IsCommandDown() const { return Modifiers.bCommand; }

private:
	FKey Key;
	FModifierKeysState Modifiers;
	bool bRepeat;
};
