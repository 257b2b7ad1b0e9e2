#pragma once

#include "Templates/UnrealTemplate.h"

/** A recursive mutex. */
class FCriticalSection : private FNoncopyable
{
public:
	FCriticalSection();
	~FCriticalSection();
	void Lock();
	void Unlock();

private:
	void* Mutex;
};
