#pragma once

#include "CoreMinimal.h"
#include "Engine/DeveloperSettings.h"
#include "Framework/Commands/InputChord.h"
#include "LuaHotfixEditorSettings.generated.h"

/** Each user's own preferences. */
UCLASS(Config = EditorPerProjectUserSettings, meta = (DisplayName = "LuaHotfix"))
class ULuaHotfixEditorSettings : public UDeveloperSettings
{
	GENERATED_BODY()

public:
	/** Reloads every script that has changed, whichever of the editor's windows has the keyboard. */
	UPROPERTY(Config, EditAnywhere, Category = "LuaHotfix")
	FInputChord ReloadShortcut =
		FInputChord(EKeys::L, /*bShift*/ false, /*bCtrl*/ false, /*bAlt*/ true, /*bCmd*/ false);
};
