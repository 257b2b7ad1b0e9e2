#include "ProbeLibrary.h"

#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "Engine/Level.h"
#include "Engine/World.h"
#include "HAL/IConsoleManager.h"
#include "HAL/Thread.h"
#include "LuaHotfix.h"
#include "LuaHotfixSubsystem.h"
#include "Probe.h"
#include "Streaming/LevelStreamingDelegates.h"
#include "UObject/UObjectIterator.h"
#include "UObject/UnrealType.h"

#if WITH_EDITOR
#include "Engine/Blueprint.h"
#include "Kismet2/KismetEditorUtilities.h"
#endif

IMPLEMENT_MODULE(FDefaultModuleImpl, OverrideProbes)

static TWeakObjectPtr<AActor> GLoadedActor;
static TWeakObjectPtr<UGameInstance> GSecondGame;
static TWeakObjectPtr<AProbe> GSecondProbe;

// These are console commands because they must work when no Lua state is open.
static FAutoConsoleCommand GGreetCommand(TEXT("Probe.Greet"), TEXT(""), FConsoleCommandDelegate::CreateLambda([] {
	UProbeLibrary::StartSecondGame(ANativeProbe::StaticClass());
	UE_LOG(LogTemp, Display, TEXT("%s"), *UProbeLibrary::GreetInSecondGame());
	UProbeLibrary::EndSecondGame();
}));

static FAutoConsoleCommand GSnapshotCommand(TEXT("Probe.Snapshot"), TEXT("<class path>"),
	FConsoleCommandWithArgsDelegate::CreateLambda([](const TArray<FString>& Words) {
		UE_LOG(LogTemp, Display, TEXT("%s"), *UProbeLibrary::Snapshot(LoadObject<UClass>(nullptr, *Words[0])));
	}));

UWorld* UProbeLibrary::GameWorld()
{
	for (const UGameInstance* Game : TObjectRange<UGameInstance>())
	{
		if (Game != GSecondGame.Get() && Game->GetWorld())
		{
			return Game->GetWorld();
		}
	}
	return nullptr;
}

ULuaHotfixSubsystem* UProbeLibrary::Subsystem()
{
	return GameWorld()->GetGameInstance()->GetSubsystem<ULuaHotfixSubsystem>();
}

void UProbeLibrary::Fire(UObject* Object, FName Function)
{
	UFunction* Found = Object->FindFunctionChecked(Function);
	alignas(16) uint8 Parameters[256] = {};
	Object->ProcessEvent(Found, Parameters);
	for (TFieldIterator<FProperty> It(Found); It && It->HasAnyPropertyFlags(CPF_Parm); ++It)
	{
		It->DestroyValue_InContainer(Parameters);
	}
}

void UProbeLibrary::FireOnWorker(UObject* Object, FName Function)
{
	FThread(TEXT("Worker"), [Object, Function] { Fire(Object, Function); }).Join();
}

void UProbeLibrary::LoadOnWorker(UClass* Class)
{
	ULevel* Level = GameWorld()->PersistentLevel;
	FThread(TEXT("Loader"), [Level, Class] { GLoadedActor = NewObject<AActor>(Level, Class); }).Join();
	GLoadedActor->ClearInternalFlags(EInternalObjectFlags::Async);
	Level->Actors.Add(GLoadedActor.Get());
}

void UProbeLibrary::BeginLoaded(bool bIsAnnounced)
{
	if (bIsAnnounced)
	{
		FLevelStreamingDelegates::OnLevelBeginMakingVisible.Broadcast(GameWorld(), nullptr, GLoadedActor->GetLevel());
	}
	GLoadedActor->FinishSpawning(FTransform::Identity);
}

void UProbeLibrary::StartSecondGame(UClass* Class)
{
	GSecondGame = NewObject<UGameInstance>(GEngine);
	GSecondGame->InitializeStandalone();
	UWorld* World = GSecondGame->GetWorld();
	World->InitializeActorsForPlay(FURL());
	World->BeginPlay();
	GSecondProbe = World->SpawnActor<AProbe>(Class);
}

FString UProbeLibrary::GreetInSecondGame()
{
	return GSecondProbe->CppGreet();
}

void UProbeLibrary::EndSecondGame()
{
	UWorld* World = GSecondGame->GetWorld();
	GSecondGame->Shutdown();
	World->DestroyWorld(false);
	GEngine->DestroyWorldContext(World);
}

FString UProbeLibrary::Snapshot(UClass* Class)
{
	FString Text;
	for (const UClass* Level = Class; Level; Level = Level->GetSuperClass())
	{
		for (UField* Field = Level->Children; Field; Field = Field->Next)
		{
			Text += Field->GetName() + TEXT(" ");
			if (const UFunction* Function = Cast<UFunction>(Field))
			{
				Text += FString::Printf(TEXT("%x %p %p %d %p %p; "), uint32(Function->FunctionFlags),
					reinterpret_cast<void*>(Function->GetNativeFunc()), Function->Script.GetData(),
					Function->Script.Num(), Function->EventGraphFunction,
					Class->FindFunctionByName(Function->GetFName()));
			}
		}
	}
	return Text;
}

void UProbeLibrary::SetSuspended(bool bIsSuspended)
{
	bIsSuspended ? ILuaHotfixModule::Get().SuspendOverrides() : ILuaHotfixModule::Get().ResumeOverrides();
}

void UProbeLibrary::Recompile([[maybe_unused]] UClass* Class)
{
#if WITH_EDITOR
	FKismetEditorUtilities::CompileBlueprint(CastChecked<UBlueprint>(Class->ClassGeneratedBy));
#endif
}

bool UProbeLibrary::IsLoaded(const FString& Path)
{
	return FindObject<UClass>(nullptr, *Path) != nullptr;
}

int32 UProbeLibrary::CountFunctions()
{
	int32 Count = 0;
	for (TObjectIterator<UFunction> It; It; ++It)
	{
		++Count;
	}
	return Count;
}
