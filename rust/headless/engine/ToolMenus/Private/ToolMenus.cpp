#include "ToolMenus.h"

#include "HAL/IConsoleManager.h"
#include "Misc/CoreDelegates.h"

static void* GMenuOwner = nullptr;
static TArray<TPair<void*, FToolMenuEntry>> GButtons;

static FAutoConsoleCommand GClick(TEXT("click"), TEXT("Presses the toolbar button with this name."),
	FConsoleCommandWithArgsDelegate::CreateLambda([](const TArray<FString>& Names) {
		const auto* Button =
			GButtons.FindByPredicate([&](const auto& Each) { return Names.Contains(Each.Value.Name.ToString()); });
		if (!Button || !Button->Value.Action.ExecuteIfBound())
		{
			UE_LOG(LogCore, Warning, TEXT("There is no such button"));
		}
	}));

void FToolMenuSection::AddEntry(const FToolMenuEntry& Entry)
{
	GButtons.Emplace(GMenuOwner, Entry);
}

FToolMenuOwnerScoped::FToolMenuOwnerScoped(void* Owner) : Current(GMenuOwner, Owner) {}

UToolMenus* UToolMenus::Get()
{
	static UToolMenus Menus;
	return &Menus;
}

void UToolMenus::RegisterStartupCallback(const FSimpleMulticastDelegate::FDelegate& Callback)
{
	if (!IsRunningCommandlet())
	{
		FCoreDelegates::OnPostEngineInit.Add(Callback);
	}
}

void UToolMenus::UnRegisterStartupCallback(const void* Owner)
{
	FCoreDelegates::OnPostEngineInit.RemoveAll(Owner);
}

void UToolMenus::UnregisterOwner(void* Owner)
{
	GButtons.RemoveAll([Owner](const auto& Each) { return Each.Key == Owner; });
}
