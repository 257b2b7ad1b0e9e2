#include "ReportDisplay.h"

#include "Framework/Application/SlateApplication.h"
#include "Framework/Notifications/NotificationManager.h"
#include "Logging/MessageLog.h"
#include "LuaHotfix.h"
#include "LuaHotfixReport.h"
#include "MessageLogModule.h"
#include "Widgets/Notifications/SNotificationList.h"

namespace LuaHotfix
{
static const TCHAR* const MessageLogName = TEXT("LuaHotfix");
static const TCHAR* const MessageLogModuleName = TEXT("MessageLog");
static constexpr float SecondsToGlance = 2.0f;
static constexpr float SecondsToRead = 8.0f;

FString Headline(const FLuaHotfixReport& Report)
{
	if (!Report.bSucceeded)
	{
		const FString Place = Report.Line > 0 ? FString::Printf(TEXT("%s:%d"), *Report.File, Report.Line) : Report.File;
		return (Place.IsEmpty() ? FString(TEXT("Lua was not changed")) : TEXT("Lua error in ") + Place) +
			   TEXT(". See the message log.");
	}
	if (Report.Modules.IsEmpty())
	{
		return TEXT("No Lua script has changed.");
	}
	const FString Changed =
		Report.Modules.Num() == 1 ? Report.Modules[0].Name : FString::Printf(TEXT("%d modules"), Report.Modules.Num());
	return TEXT("Lua updated: ") + Changed +
		   (Report.bHasWarnings ? TEXT(", but not all of the edit. See the message log.") : TEXT("."));
}

void Notify(const FString& Text, bool bIsGoodNews)
{
	if (!FSlateApplication::IsInitialized())
	{
		return;
	}
	FNotificationInfo Info(FText::FromString(Text));
	Info.ExpireDuration = bIsGoodNews ? SecondsToGlance : SecondsToRead;
	if (const TSharedPtr<SNotificationItem> Item = FSlateNotificationManager::Get().AddNotification(Info))
	{
		Item->SetCompletionState(bIsGoodNews ? SNotificationItem::CS_Success : SNotificationItem::CS_Fail);
	}
}

FReportDisplay::FReportDisplay(ILuaHotfixModule& InRuntime) : Runtime(InRuntime)
{
	FModuleManager::LoadModuleChecked<FMessageLogModule>(MessageLogModuleName)
		.RegisterLogListing(MessageLogName, FText::FromString(MessageLogName));
	Runtime.OnReport().AddRaw(this, &FReportDisplay::Show);
}

FReportDisplay::~FReportDisplay()
{
	Runtime.OnReport().RemoveAll(this);
	if (FMessageLogModule* Logs = FModuleManager::GetModulePtr<FMessageLogModule>(MessageLogModuleName))
	{
		Logs->UnregisterLogListing(MessageLogName);
	}
}

void FReportDisplay::Show(const FLuaHotfixReport& Report)
{
	// Each client of a multiplayer session reports the same reload.
	if (LastFrame == GFrameCounter && LastText.Equals(Report.Text))
	{
		return;
	}
	LastFrame = GFrameCounter;
	LastText = Report.Text;

	FMessageLog Log(MessageLogName);
	// The runtime module has already written it there.
	Log.SuppressLoggingToOutputLog(true);
	const FText Text = FText::FromString(Report.Text);
	if (!Report.bSucceeded)
	{
		Log.Error(Text);
	}
	else if (Report.bHasWarnings)
	{
		Log.Warning(Text);
	}
	else
	{
		Log.Info(Text);
	}
	Notify(Headline(Report), Report.bSucceeded && !Report.bHasWarnings);
}
}
