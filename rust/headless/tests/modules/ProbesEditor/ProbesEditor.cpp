// The editor's Save and Compile buttons, as console commands.
#include "Engine/Blueprint.h"
#include "HAL/IConsoleManager.h"
#include "Kismet2/KismetEditorUtilities.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"
#include "UObject/Package.h"
#include "UObject/SavePackage.h"

IMPLEMENT_MODULE(FDefaultModuleImpl, ProbesEditor)

static FAutoConsoleCommand GSaveAsset(TEXT("Asset.Save"),
	TEXT("Asset.Save BLUEPRINT FILE, where FILE is inside Saved."),
	FConsoleCommandWithArgsDelegate::CreateLambda([](const TArray<FString>& Arguments) {
		UBlueprint* Blueprint = LoadObject<UBlueprint>(nullptr, *Arguments[0]);
		const bool bSaved = UPackage::SavePackage(
			Blueprint->GetPackage(), Blueprint, *(FPaths::ProjectSavedDir() / Arguments[1]), FSavePackageArgs());
		UE_LOG(LogTemp, Log, TEXT("%s"), bSaved ? TEXT("saved") : TEXT("the save failed"));
	}));

static FAutoConsoleCommand GCompileAsset(TEXT("Asset.Compile"), TEXT("Asset.Compile BLUEPRINT"),
	FConsoleCommandWithArgsDelegate::CreateLambda([](const TArray<FString>& Arguments) {
		FKismetEditorUtilities::CompileBlueprint(LoadObject<UBlueprint>(nullptr, *Arguments[0]));
	}));
