#include "ProbeTimings.h"

#include "HAL/PlatformTime.h"
#include "LuaHotfixPatchable.h"

namespace ProbeTimings
{
static int32 Plain(int32 Total, int32 Step)
{
	return (Total ^ Step) & 0xffff;
}

static int32 Marked(int32 Total, int32 Step)
{
	LUAHOTFIX_PATCHABLE(ProbeTimings::Marked, Total, Step);
	return (Total ^ Step) & 0xffff;
}
}

double UProbeTimings::TimeDirectCall(bool bIsMarked, int32 Rounds)
{
	// Volatile, so that each call is really made.
	int32 (*volatile Function)(int32, int32) = bIsMarked ? &ProbeTimings::Marked : &ProbeTimings::Plain;
	int32 Total = 0;
	const double Start = Seconds();
	for (int32 Round = 0; Round < Rounds; ++Round)
	{
		Total = Function(Total, Round);
	}
	return (Seconds() - Start) * 1e9 / Rounds;
}

double UProbeTimings::TimeEvent(UObject* Object, FName Function, int32 Rounds)
{
	UFunction* Found = Object->FindFunctionChecked(Function);
	alignas(16) uint8 Parameters[64] = {};
	const double Start = Seconds();
	for (int32 Round = 0; Round < Rounds; ++Round)
	{
		Object->ProcessEvent(Found, Parameters);
	}
	return (Seconds() - Start) * 1e9 / Rounds;
}

double UProbeTimings::Seconds()
{
	return FPlatformTime::Seconds();
}
