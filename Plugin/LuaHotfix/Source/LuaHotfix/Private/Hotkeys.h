#pragma once

#include "CoreMinimal.h"
#include "Framework/Application/IInputProcessor.h"

namespace LuaHotfix
{
/** Sees each key before the game does, so the hotkeys work whatever a script binds. It consumes none. */
class FHotkeys final : public IInputProcessor
{
public:
	virtual void Tick(const float, FSlateApplication&, TSharedRef<ICursor>) override {}
	virtual bool HandleKeyDownEvent(FSlateApplication&, const FKeyEvent& Event) override;
};
}
