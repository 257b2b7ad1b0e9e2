#pragma once

#include "Templates/Function.h"

class FThread : private FNoncopyable
{
public:
	FThread(const TCHAR* Name, TUniqueFunction<void()>&& Body);
	~FThread() { check(!Thread); }
	void Join();

private:
	void* Thread;
};
