#pragma once

#include "HAL/CriticalSection.h"

class FScopeLock : private FNoncopyable
{
public:
	explicit FScopeLock(FCriticalSection* InSection) : Section(InSection) { Section->Lock(); }
	~FScopeLock() { Section->Unlock(); }

private:
	FCriticalSection* Section;
};
