// All menus are one list of buttons here. The console command `click NAME` presses one.
#pragma once

#include "Framework/Commands/UIAction.h"
#include "Textures/SlateIcon.h"

struct FToolMenuEntry
{
	static FToolMenuEntry InitToolBarButton(const FName Name, const FExecuteAction& Action, const FText& Label,
		const FText& ToolTip, const FSlateIcon& Icon)
	{
		return {Name, Action};
	}
	FName Name;
	FExecuteAction Action;
};

struct FToolMenuSection
{
	void AddEntry(const FToolMenuEntry& Entry);
};

class UToolMenu
{
public:
	FToolMenuSection& FindOrAddSection(const FName Name) { return Section; }

private:
	FToolMenuSection Section;
};

/** Entries added meanwhile belong to Owner. */
struct FToolMenuOwnerScoped
{
	explicit FToolMenuOwnerScoped(void* Owner);

private:
	TGuardValue<void*> Current;
};

class UToolMenus
{
public:
	static UToolMenus* Get();
	/** Runs the callback once the engine has started, and never in a commandlet. */
	static void RegisterStartupCallback(const FSimpleMulticastDelegate::FDelegate& Callback);
	static void UnRegisterStartupCallback(const void* Owner);
	static void UnregisterOwner(void* Owner);
	UToolMenu* ExtendMenu(const FName Name) { return &Menu; }

private:
	UToolMenu Menu;
};
