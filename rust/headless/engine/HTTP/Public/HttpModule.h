#pragma once

#include "Interfaces/IHttpRequest.h"

class FHttpModule
{
public:
	static FHttpModule& Get()
	{
		check(IsInGameThread());
		static FHttpModule Module;
		return Module;
	}
	FHttpRequestRef CreateRequest() { return MakeShared<IHttpRequest>(); }
};
