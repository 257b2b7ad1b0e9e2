#include "ReloadControls.h"

#include "Framework/Application/IInputProcessor.h"
#include "Framework/Application/SlateApplication.h"
#include "Framework/Commands/UIAction.h"
#include "Input/Events.h"
#include "LuaHotfix.h"
#include "LuaHotfixEditorSettings.h"
#include "ReportDisplay.h"
#include "Styling/AppStyle.h"
#include "Textures/SlateIcon.h"
#include "ToolMenus.h"

#define LOCTEXT_NAMESPACE "LuaHotfixEditor"

namespace LuaHotfix
{
static void ReloadOnDemand()
{
	ILuaHotfixModule& Runtime = ILuaHotfixModule::Get();
	bool bWasReported = false;
	const FDelegateHandle Listener =
		Runtime.OnReport().AddLambda([&bWasReported](const FLuaHotfixReport&) { bWasReported = true; });
	Runtime.ReloadAll();
	Runtime.OnReport().Remove(Listener);
	if (!bWasReported)
	{
		Notify(TEXT("No game is running. Scripts are read afresh when play begins."), true);
	}
}

/** An editor command would not do: while the game has the keyboard, those are never offered the key. */
class FReloadShortcut final : public IInputProcessor
{
public:
	virtual void Tick(const float, FSlateApplication&, TSharedRef<ICursor>) override {}

	virtual bool HandleKeyDownEvent(FSlateApplication&, const FKeyEvent& Event) override
	{
		const FInputChord Pressed(
			Event.GetKey(), Event.IsShiftDown(), Event.IsControlDown(), Event.IsAltDown(), Event.IsCommandDown());
		if (!Event.IsRepeat() && Pressed.Key.IsValid() &&
			Pressed == GetDefault<ULuaHotfixEditorSettings>()->ReloadShortcut)
		{
			ReloadOnDemand();
		}
		// On some keyboards the same keys type a character.
		return false;
	}
};

FReloadControls::FReloadControls()
{
	UToolMenus::RegisterStartupCallback(
		FSimpleMulticastDelegate::FDelegate::CreateRaw(this, &FReloadControls::Install));
}

FReloadControls::~FReloadControls()
{
	UToolMenus::UnRegisterStartupCallback(this);
	UToolMenus::UnregisterOwner(this);
	if (Shortcut.IsValid() && FSlateApplication::IsInitialized())
	{
		FSlateApplication::Get().UnregisterInputPreProcessor(Shortcut);
	}
}

void FReloadControls::Install()
{
	const FToolMenuOwnerScoped Owner(this);
	UToolMenu* Toolbar = UToolMenus::Get()->ExtendMenu(TEXT("LevelEditor.LevelEditorToolBar.PlayToolBar"));
	Toolbar->FindOrAddSection(TEXT("LuaHotfix"))
		.AddEntry(FToolMenuEntry::InitToolBarButton(FName(TEXT("ReloadLua")),
			FExecuteAction::CreateStatic(&ReloadOnDemand), LOCTEXT("Reload", "Reload Lua"),
			LOCTEXT("ReloadTip", "Reload every Lua script that has changed, and keep the game's state."),
			FSlateIcon(FAppStyle::GetAppStyleSetName(), TEXT("Icons.Refresh"))));

	if (FSlateApplication::IsInitialized())
	{
		Shortcut = MakeShared<FReloadShortcut>();
		FSlateApplication::Get().RegisterInputPreProcessor(Shortcut);
	}
}
}

#undef LOCTEXT_NAMESPACE
