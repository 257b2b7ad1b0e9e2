#pragma once

#include "Engine/GameInstance.h"

/** One run of the project's default map, as a standalone game or as play in the editor. */
class FGameSession : private FNoncopyable
{
public:
	FGameSession();
	~FGameSession();
	UWorld* GetWorld() const { return Instance->GetWorld(); }

private:
	void LoadMap();
	UGameInstance* Instance;
};
