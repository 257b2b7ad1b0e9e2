#include "Framework/Application/SlateApplication.h"
#include "Framework/Notifications/NotificationManager.h"
#include "StandIn/Process.h"
#include "Widgets/Notifications/SNotificationList.h"

FSlateNotificationManager& FSlateNotificationManager::Get()
{
	check(FSlateApplication::IsInitialized());
	static FSlateNotificationManager Manager;
	return Manager;
}

TSharedPtr<SNotificationItem> FSlateNotificationManager::AddNotification(const FNotificationInfo& Info)
{
	StandIn::PrintLine(TEXT("Notification: ") + Info.Text.ToString());
	return nullptr;
}
