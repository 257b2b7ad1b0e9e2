#include "Editor.h"

#include "Engine/Blueprint.h"
#include "Kismet2/KismetEditorUtilities.h"
#include "StandIn/Content.h"
#include "Templates/Casts.h"
#include "UObject/UObjectHash.h"

UEditorEngine* GEditor = nullptr;

void FKismetEditorUtilities::CompileBlueprint(UBlueprint* Blueprint)
{
	TArray<UClass*> Classes{Blueprint->GeneratedClass};
	for (int32 Index = 0; Index < Classes.Num(); ++Index)
	{
		GetDerivedClasses(Classes[Index], Classes, false);
	}
	Classes.RemoveAll([](const UClass* Class) { return !Class->ClassGeneratedBy; });
	for (const UClass* Class : Classes)
	{
		if (GEditor)
		{
			GEditor->OnBlueprintPreCompile().Broadcast(CastChecked<UBlueprint>(Class->ClassGeneratedBy));
		}
	}

	FCoreUObjectDelegates::FReplacementObjectMap Replaced;
	for (UClass* Class : Classes)
	{
		StandIn::BuildBlueprintClass(Class);
		Replaced.Add(Class->GetDefaultObject(), Class->GetDefaultObject());
	}
	FCoreUObjectDelegates::OnObjectsReplaced.Broadcast(Replaced);
	if (GEditor)
	{
		GEditor->OnBlueprintCompiled().Broadcast();
	}
}
