#include "SampleKeys.h"

#include "Engine/GameInstance.h"
#include "EngineUtils.h"
#include "Entity.h"
#include "Framework/Application/IInputProcessor.h"
#include "Framework/Application/SlateApplication.h"
#include "Input/Events.h"
#include "InputCoreTypes.h"

class FSampleKeyReader final : public IInputProcessor
{
public:
	explicit FSampleKeyReader(UGameInstance* InGame) : Game(InGame) {}

	virtual void Tick(const float, FSlateApplication&, TSharedRef<ICursor>) override {}

	virtual bool HandleKeyDownEvent(FSlateApplication&, const FKeyEvent& Event) override
	{
		if (UWorld* World = Game.IsValid() && !Event.IsRepeat() ? Game->GetWorld() : nullptr)
		{
			for (TActorIterator<AEntity> Entity(World); Entity; ++Entity)
			{
				Press(Event.GetKey(), **Entity);
			}
		}
		return false;
	}

private:
	static void Press(const FKey& Key, AEntity& Entity)
	{
		// PrintString belongs to the Blueprint, so C++ knows it only by name.
		UFunction* PrintString = Key == EKeys::One ? Entity.FindFunction(TEXT("PrintString")) : nullptr;
		if (PrintString)
		{
			Entity.ProcessEvent(PrintString, nullptr);
		}
		else if (Key == EKeys::Three)
		{
			Entity.TestString();
		}
		else if (Key == EKeys::Five)
		{
			Entity.Hurt(40);
		}
	}

	TWeakObjectPtr<UGameInstance> Game;
};

void USampleKeys::Initialize(FSubsystemCollectionBase& Collection)
{
	Super::Initialize(Collection);
	if (FSlateApplication::IsInitialized())
	{
		Reader = MakeShared<FSampleKeyReader>(GetGameInstance());
		FSlateApplication::Get().RegisterInputPreProcessor(Reader);
	}
}

void USampleKeys::Deinitialize()
{
	if (Reader.IsValid() && FSlateApplication::IsInitialized())
	{
		FSlateApplication::Get().UnregisterInputPreProcessor(Reader);
	}
	Super::Deinitialize();
}
