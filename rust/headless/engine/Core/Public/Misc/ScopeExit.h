#pragma once

#include "CoreTypes.h"

namespace StandIn
{
template <typename F>
struct TScopeExit
{
	F Body;
	~TScopeExit() { Body(); }
};
struct FScopeExitSyntax
{
	template <typename F>
	TScopeExit<F> operator+(F Body)
	{
		return {Body};
	}
};
}

#define ON_SCOPE_EXIT const auto PREPROCESSOR_JOIN(ScopeExit_, __LINE__) = StandIn::FScopeExitSyntax() + [&]()
