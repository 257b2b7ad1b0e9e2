#include "Engine/Engine.h"

#include "Engine/GameInstance.h"
#include "HAL/IConsoleManager.h"
#include "StandIn/Content.h"
#include "Subsystems/EngineSubsystem.h"
#include "Subsystems/GameInstanceSubsystem.h"
#include "UObject/UObjectHash.h"

DEFINE_LOG_CATEGORY(LogEngine)

UEngine* GEngine = nullptr;

void UEngine::AddReferencedObjects(UObject* This, FReferenceCollector& Collector)
{
	for (const TUniquePtr<FWorldContext>& Context : static_cast<UEngine*>(This)->WorldContexts)
	{
		Collector.AddReferencedObject(Context->CurrentWorld);
		Collector.AddReferencedObject(Context->OwningGameInstance);
	}
}

void UEngine::Init()
{
	Subsystems.Initialize(this, UEngineSubsystem::StaticClass());
}

void UEngine::Tick(float DeltaSeconds, bool)
{
	for (int32 Index = 0; Index < WorldContexts.Num(); ++Index)
	{
		if (UWorld* World = WorldContexts[Index]->World())
		{
			World->Tick(LEVELTICK_All, DeltaSeconds);
		}
	}
}

bool UEngine::Exec(UWorld* World, const TCHAR* Command, FOutputDevice& Output)
{
	TArray<FString> Commands;
	FString(Command).ParseIntoArray(Commands, TEXT("|"));
	return !Commands.ContainsByPredicate(
		[&](const FString& Each) { return !IConsoleManager::Get().ProcessUserConsoleInput(*Each, Output, World); });
}

FWorldContext& UEngine::CreateNewWorldContext(EWorldType::Type Type)
{
	FWorldContext& Context = *WorldContexts.Add_GetRef(MakeUnique<FWorldContext>());
	Context.WorldType = Type;
	return Context;
}

void UEngine::DestroyWorldContext(UWorld* World)
{
	WorldContexts.RemoveAll([World](const TUniquePtr<FWorldContext>& Each) { return Each->World() == World; });
}

UWorld* UEngine::GetWorldFromContextObject(const UObject* Object, EGetWorldErrorMode Mode) const
{
	UWorld* World = Object ? Object->GetWorld() : nullptr;
	if (!World && Mode == EGetWorldErrorMode::LogAndReturnNull)
	{
		UE_LOG(LogEngine, Warning, TEXT("No world was found for object (%s)"), *GetNameSafe(Object));
	}
	return World;
}

void UGameInstance::InitializeStandalone()
{
	WorldContext = &GEngine->CreateNewWorldContext(EWorldType::Game);
	WorldContext->OwningGameInstance = this;
	WorldContext->SetCurrentWorld(UWorld::CreateWorld(EWorldType::Game, false));
	GetWorld()->SetGameInstance(this);
	Init();
}

void UGameInstance::Init()
{
	ReceiveInit();
	Subsystems.Initialize(this, UGameInstanceSubsystem::StaticClass());
}

void UGameInstance::Shutdown()
{
	ReceiveShutdown();
	Subsystems.Deinitialize();
	WorldContext = nullptr;
}

UWorld* UGameInstance::GetWorld() const
{
	return WorldContext ? WorldContext->World() : nullptr;
}

void FSubsystemCollectionBase::Initialize(UObject* InOuter, UClass* Base)
{
	Outer = InOuter;
	TArray<UClass*> Classes;
	GetDerivedClasses(Base, Classes);
	for (UClass* Class : Classes)
	{
		Create(Class);
	}
}

USubsystem* FSubsystemCollectionBase::Create(UClass* Class)
{
	if (!Find(Class) && !Class->HasAnyClassFlags(CLASS_Abstract) &&
		Class->GetDefaultObject<USubsystem>()->ShouldCreateSubsystem(Outer))
	{
		Subsystems.Emplace_GetRef(NewObject<USubsystem>(Outer, Class))->Initialize(*this);
	}
	return Find(Class);
}

USubsystem* FSubsystemCollectionBase::Find(UClass* Class) const
{
	const auto* Found =
		Subsystems.FindByPredicate([Class](const TStrongObjectPtr<USubsystem>& Each) { return Each->IsA(Class); });
	return Found ? Found->Get() : nullptr;
}

void FSubsystemCollectionBase::Deinitialize()
{
	for (const TStrongObjectPtr<USubsystem>& Subsystem : Subsystems)
	{
		Subsystem->Deinitialize();
	}
	Subsystems.Empty();
}
