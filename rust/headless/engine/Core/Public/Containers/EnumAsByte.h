#pragma once

#include "Templates/TypeHash.h"

template <typename Enum>
class TEnumAsByte
{
public:
	TEnumAsByte() = default;
	TEnumAsByte(Enum InValue) : Value(uint8(InValue)) {}
	operator Enum() const { return Enum(Value); }
	Enum GetValue() const { return Enum(Value); }
	friend uint32 GetTypeHash(TEnumAsByte Byte) { return GetTypeHash(Byte.Value); }

private:
	uint8 Value;
};
