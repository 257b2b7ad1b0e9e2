#include "OverrideGuard.h"

#include "Editor.h"
#include "LuaHotfix.h"
#include "UObject/ObjectSaveContext.h"
#include "UObject/Package.h"

namespace LuaHotfix
{
FOverrideGuard::FOverrideGuard(ILuaHotfixModule& InRuntime) : Runtime(InRuntime)
{
	PreSave =
		UPackage::PreSavePackageWithContextEvent.AddLambda([this](UPackage*, FObjectPreSaveContext) { BeginSave(); });
	PostSave = UPackage::PackageSavedWithContextEvent.AddLambda(
		[this](const FString&, UPackage*, FObjectPostSaveContext) { EndSave(); });
	if (GEditor)
	{
		PreCompile = GEditor->OnBlueprintPreCompile().AddLambda([this](UBlueprint*) { BeginCompile(); });
		PostCompile = GEditor->OnBlueprintCompiled().AddLambda([this] { EndCompile(); });
	}
	Ticker = FTSTicker::GetCoreTicker().AddTicker(FTickerDelegate::CreateLambda([this](float) {
		EndFrame();
		return true;
	}));
}

FOverrideGuard::~FOverrideGuard()
{
	FTSTicker::RemoveTicker(Ticker);
	if (GEditor)
	{
		GEditor->OnBlueprintCompiled().Remove(PostCompile);
		GEditor->OnBlueprintPreCompile().Remove(PreCompile);
	}
	UPackage::PackageSavedWithContextEvent.Remove(PostSave);
	UPackage::PreSavePackageWithContextEvent.Remove(PreSave);
	EndFrame();
}

void FOverrideGuard::Set(int32 NewOpenSaves, bool bNewCompiling)
{
	const bool bWasBusy = IsBusy();
	OpenSaves = NewOpenSaves;
	bCompiling = bNewCompiling;
	if (IsBusy() && !bWasBusy)
	{
		Runtime.SuspendOverrides();
	}
	else if (bWasBusy && !IsBusy())
	{
		Runtime.ResumeOverrides();
	}
}
}
