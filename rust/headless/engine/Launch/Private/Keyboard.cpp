#include "Keyboard.h"

#include "Engine/World.h"
#include "Framework/Application/SlateApplication.h"
#include "GameFramework/PlayerController.h"

FInputChord ParseChord(const FString& Text)
{
	TArray<FString> Parts;
	TArray<FKey> Keys;
	EKeys::GetAllKeys(Keys);
	const FString Name = Text.ParseIntoArray(Parts, TEXT("+")) ? Parts.Pop() : FString();
	const FKey Key =
		Name.Len() == 1 && FChar::IsDigit(Name[0]) ? Keys[Name[0] - '0'] : FKey(FName(*Name.Left(NAME_SIZE - 1)));
	const FInputChord Chord(Key, Parts.Remove(TEXT("Shift")), Parts.Remove(TEXT("Ctrl")), Parts.Remove(TEXT("Alt")),
		Parts.Remove(TEXT("Cmd")));
	return Parts.IsEmpty() ? Chord : FInputChord();
}

static void SendToPlayer(UWorld* World, const FInputChord& Chord, EInputEvent Event)
{
	APlayerController* Player = World ? World->GetFirstPlayerController() : nullptr;
	const auto Send = [&](bool bApplies, const FKey& Key) {
		if (Player && bApplies)
		{
			Player->InputKey({Key, Event, 1.0});
		}
	};
	Send(Event == IE_Released, Chord.Key);
	Send(Chord.bShift, EKeys::LeftShift);
	Send(Chord.bCtrl, EKeys::LeftControl);
	Send(Chord.bAlt, EKeys::LeftAlt);
	Send(Chord.bCmd, EKeys::LeftCommand);
	Send(Event == IE_Pressed, Chord.Key);
}

void PressChord(UWorld* World, const FInputChord& Chord)
{
	const FModifierKeysState Modifiers(
		Chord.bShift, false, Chord.bCtrl, false, Chord.bAlt, false, Chord.bCmd, false, false);
	if (!FSlateApplication::IsInitialized() ||
		!FSlateApplication::Get().ProcessKeyDownEvent(FKeyEvent(Chord.Key, Modifiers, 0, false, 0, 0)))
	{
		SendToPlayer(World, Chord, IE_Pressed);
	}
}

void ReleaseChord(UWorld* World, const FInputChord& Chord)
{
	SendToPlayer(World, Chord, IE_Released);
}
