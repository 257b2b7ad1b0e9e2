#pragma once

#include "CoreTypes.h"

namespace StandIn
{
[[noreturn]] void CheckFailed(const char* Expression, const char* File, int32 Line);
/** Logs an error and returns false. */
bool EnsureFailed(const char* Expression, const char* File, int32 Line);
}

#if DO_CHECK
#define check(Expression) (LIKELY(Expression) ? void() : StandIn::CheckFailed(#Expression, __FILE__, __LINE__))
#define verify(Expression) check(Expression)
#else
#define check(Expression) ((void)sizeof(!(Expression)))
#define verify(Expression) ((void)(Expression))
#endif
#define checkf(Expression, ...) check(Expression)
#define checkNoEntry() check(!"this line is never reached")
#define ensure(Expression) (LIKELY(Expression) || StandIn::EnsureFailed(#Expression, __FILE__, __LINE__))
#define ensureMsgf(Expression, ...) ensure(Expression)
