#pragma once

#include "CoreMinimal.h"

class FSlateApplication;
class ICursor;
struct FKeyEvent;

class IInputProcessor
{
public:
	virtual ~IInputProcessor() = default;
	virtual void Tick(const float DeltaTime, FSlateApplication& Application, TSharedRef<ICursor> Cursor) = 0;
	/** True keeps the key from everything else. */
	virtual bool HandleKeyDownEvent(FSlateApplication&, const FKeyEvent&) { return false; }
	virtual const TCHAR* GetDebugName() const { return TEXT(""); }
};
