#include "LuaHotfixSubsystem.h"

#include "Engine/GameInstance.h"
#include "Services/Reports.h"
#include "Sessions.h"

void ULuaHotfixSubsystem::Initialize(FSubsystemCollectionBase& Collection)
{
	Super::Initialize(Collection);
	LuaHotfix::FSessions::Get().Open(GetGameInstance());
}

void ULuaHotfixSubsystem::Deinitialize()
{
	LuaHotfix::FSessions::Get().CloseSoon(GetGameInstance());
	Super::Deinitialize();
}

FLuaHotfixReport ULuaHotfixSubsystem::Reload(const TArray<FString>& Modules)
{
	return LuaHotfix::Perform(LuaHotfix::EAction::Reload, Modules);
}

FLuaHotfixReport ULuaHotfixSubsystem::Plan(const TArray<FString>& Modules)
{
	return LuaHotfix::Perform(LuaHotfix::EAction::Plan, Modules);
}

FLuaHotfixReport ULuaHotfixSubsystem::Rollback()
{
	return LuaHotfix::Perform(LuaHotfix::EAction::Rollback);
}

FLuaHotfixReport ULuaHotfixSubsystem::Mount(const FString& File)
{
	return LuaHotfix::Perform(LuaHotfix::EAction::Mount, {File});
}

FLuaHotfixReport ULuaHotfixSubsystem::MountNewest()
{
	return LuaHotfix::Perform(LuaHotfix::EAction::MountNewest);
}

FLuaHotfixReport ULuaHotfixSubsystem::Unmount(const FString& Patch)
{
	return LuaHotfix::Perform(LuaHotfix::EAction::Unmount, {Patch});
}

FLuaHotfixReport ULuaHotfixSubsystem::NotifyModuleHotfixed(const FString& Module)
{
	return LuaHotfix::Perform(LuaHotfix::EAction::Rebind, {Module});
}

void ULuaHotfixSubsystem::ReportHealthy()
{
	LuaHotfix::Perform(LuaHotfix::EAction::ReportHealthy);
}

FString ULuaHotfixSubsystem::GetStatus() const
{
	return LuaHotfix::ToFString(LuaHotfix::Core::Status());
}
