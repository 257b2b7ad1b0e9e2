#pragma once

#include "Framework/Commands/InputChord.h"

/** Reads a key as people write it: 1, One, Alt+L. */
FInputChord ParseChord(const FString& Text);
/** Offers the key to Slate, then to the player. */
void PressChord(UWorld* World, const FInputChord& Chord);
void ReleaseChord(UWorld* World, const FInputChord& Chord);
