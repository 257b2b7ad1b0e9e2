#include "Hotkeys.h"

#include "Input/Events.h"
#include "LuaHotfixSettings.h"
#include "Services/Reports.h"
#include "Sessions.h"

bool LuaHotfix::FHotkeys::HandleKeyDownEvent(FSlateApplication&, const FKeyEvent& Event)
{
	if (Event.IsRepeat() || !FSessions::Get().IsAnyOpen())
	{
		return false;
	}
	const ULuaHotfixSettings& Settings = *GetDefault<ULuaHotfixSettings>();
	const FInputChord Pressed(
		Event.GetKey(), Event.IsShiftDown(), Event.IsControlDown(), Event.IsAltDown(), Event.IsCommandDown());
	const auto Offer = [&Pressed](const FInputChord& Hotkey, EAction Action) {
		if (Hotkey.Key.IsValid() && Hotkey == Pressed)
		{
			Perform(Action);
		}
	};
	Offer(Settings.ReloadKey, EAction::Reload);
	Offer(Settings.RebindKey, EAction::Rebind);
	Offer(Settings.MountKey, EAction::MountNewest);
	return false;
}
