#include "Sessions.h"

#include "ObjectQueue.h"
#include "RustCore.h"
#include "SettingsData.h"

namespace LuaHotfix
{
FSessions& FSessions::Get()
{
	static FSessions Sessions;
	return Sessions;
}

void FSessions::Open(const UObject* GameInstance)
{
	const uint64 Id = ToId(GameInstance);
	if (IsRunningCommandlet() || Opened.Contains(Id))
	{
		return;
	}
	CloseFinished();
	const bool bIsFirst = !IsAnyOpen();
	Opened.Add(Id);
	FObjectQueue::Get().SetGameIsRunning(true);
	Core::OpenSession(Id, ReadSettings());
	if (bIsFirst)
	{
		FObjectQueue::Get().AddExisting();
	}
}

void FSessions::CloseSoon(const UObject* GameInstance)
{
	Finished.Add(ToId(GameInstance));
}

void FSessions::CloseFinished()
{
	for (const uint64 Id : TArray<uint64>(Opened))
	{
		if (Finished.Contains(Id) || !FromId(Id))
		{
			Close(Id);
		}
	}
	Finished.Reset();
}

void FSessions::CloseAll()
{
	Finished = Opened;
	CloseFinished();
}

void FSessions::Close(uint64 Id)
{
	Opened.Remove(Id);
	Core::CloseSession(Id);
	FObjectQueue::Get().SetGameIsRunning(IsAnyOpen());
}
}
