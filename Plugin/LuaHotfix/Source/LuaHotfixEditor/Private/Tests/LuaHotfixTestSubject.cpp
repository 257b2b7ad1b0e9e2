#include "LuaHotfixTestSubject.h"

#include "LuaHotfixPatchable.h"

FString ULuaHotfixTestSubject::Greet_Implementation(const FString& Who, int32& OutLength)
{
	OutLength = Who.Len();
	return TEXT("Hello, ") + Who;
}

int32 ULuaHotfixTestSubject::Twice(int32 Value) const
{
	LUAHOTFIX_PATCHABLE(ULuaHotfixTestSubject::Twice, this, Value);
	return 2 * Value;
}
