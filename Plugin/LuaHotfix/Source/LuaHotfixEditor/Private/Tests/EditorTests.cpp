#include "Annotations.h"
#include "GameFramework/Actor.h"
#include "HAL/FileManager.h"
#include "Kismet/KismetSystemLibrary.h"
#include "LuaHotfix.h"
#include "LuaHotfixReport.h"
#include "LuaSpelling.h"
#include "Misc/AutomationTest.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "NewScript.h"
#include "OverrideGuard.h"
#include "ReportDisplay.h"

#if WITH_DEV_AUTOMATION_TESTS

#define LUAHOTFIX_EDITOR_TEST(Name)                                                                                    \
	IMPLEMENT_SIMPLE_AUTOMATION_TEST(FLuaHotfix##Name, "LuaHotfix.Editor." #Name,                                      \
		EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)                                     \
	bool FLuaHotfix##Name::RunTest(const FString&)

namespace LuaHotfix
{
/** Writes < for each suspension and > for each resumption. */
struct FRecordingRuntime final : ILuaHotfixModule
{
	virtual void SuspendOverrides() override { Calls += TEXT("<"); }
	virtual void ResumeOverrides() override { Calls += TEXT(">"); }
	virtual FOnLuaHotfixReport& OnReport() override { return Reported; }
	virtual void ReloadAll() override {}
	virtual TArray<FString> GetScriptRoots() const override { return {}; }

	FString Calls;
	FOnLuaHotfixReport Reported;
};

struct FScratchFolder
{
	~FScratchFolder() { IFileManager::Get().DeleteDirectory(*Path, false, true); }

	FString Read(const TCHAR* File) const
	{
		FString Text;
		FFileHelper::LoadFileToString(Text, *(Path / File));
		return Text;
	}

	const FString Path = FPaths::AutomationTransientDir() / TEXT("LuaHotfixEditor");
};
}

LUAHOTFIX_EDITOR_TEST(OverridesStayOutUntilEverySaveAndCompileHasEnded)
{
	LuaHotfix::FRecordingRuntime Runtime;
	LuaHotfix::FOverrideGuard Guard(Runtime);
	Guard.BeginCompile();
	Guard.BeginCompile();
	Guard.BeginSave();
	Guard.BeginSave();
	Guard.EndCompile();
	Guard.EndSave();
	TestEqual(TEXT("with one save open"), Runtime.Calls, FString(TEXT("<")));
	Guard.EndSave();
	Guard.EndSave();
	Guard.EndCompile();
	TestEqual(TEXT("after all, and ends with no beginning"), Runtime.Calls, FString(TEXT("<>")));
	Guard.BeginSave();
	Guard.EndFrame();
	TestEqual(TEXT("after a save that failed"), Runtime.Calls, FString(TEXT("<><>")));
	return true;
}

LUAHOTFIX_EDITOR_TEST(AHeadlineNamesTheModuleOrThePlaceAtFault)
{
	FLuaHotfixReport Report;
	Report.File = TEXT("UI/Menu.lua");
	Report.Line = 12;
	TestTrue(TEXT("a failure"), LuaHotfix::Headline(Report).Contains(TEXT("UI/Menu.lua:12")));
	Report.bSucceeded = true;
	Report.Modules.AddDefaulted_GetRef().Name = TEXT("UI.Menu");
	TestEqual(TEXT("a success"), LuaHotfix::Headline(Report), FString(TEXT("Lua updated: UI.Menu.")));
	Report.bHasWarnings = true;
	TestTrue(TEXT("a warning"), LuaHotfix::Headline(Report).Contains(TEXT("not all of the edit")));
	return true;
}

LUAHOTFIX_EDITOR_TEST(ANewScriptListsTheEventsAndReplacesNothing)
{
	const LuaHotfix::FScratchFolder Folder;
	const TArray<FString> Arguments = {TEXT("AActor"), TEXT("World.Door")};
	TestTrue(TEXT("created"), LuaHotfix::CreateScript(Arguments, {Folder.Path}).bSucceeded);
	const FString Text = Folder.Read(TEXT("World/Door.lua"));
	TestTrue(TEXT("typed"), Text.Contains(TEXT("---@class Script.World.Door : AActor\n")));
	TestTrue(TEXT("has an event"), Text.Contains(TEXT("-- function M:ReceiveTick(DeltaSeconds)\n")));

	TestFalse(TEXT("again"), LuaHotfix::CreateScript({TEXT("Object"), TEXT("World/Door")}, {Folder.Path}).bSucceeded);
	TestEqual(TEXT("the file afterwards"), Folder.Read(TEXT("World/Door.lua")), Text);
	TestFalse(TEXT("in another root"),
		LuaHotfix::CreateScript(Arguments, {Folder.Path / TEXT("Other"), Folder.Path}).bSucceeded);
	return true;
}

LUAHOTFIX_EDITOR_TEST(BadNamesCreateNothing)
{
	const LuaHotfix::FScratchFolder Folder;
	for (const TCHAR* Module : {TEXT("../Out"), TEXT("/Out"), TEXT("C:\\Out"), TEXT("A..B"), TEXT("A."), TEXT("A.lua"),
			 TEXT("A\nB"), TEXT("")})
	{
		TestFalse(Module, LuaHotfix::CreateScript({TEXT("Actor"), Module}, {Folder.Path / TEXT("Root")}).bSucceeded);
	}
	for (const TCHAR* Class : {TEXT("NoSuchClass"), TEXT("XActor"), TEXT("/Game//Door")})
	{
		TestFalse(Class, LuaHotfix::CreateScript({Class}, {Folder.Path}).bSucceeded);
	}
	TestFalse(TEXT("anything written"), FPaths::DirectoryExists(Folder.Path));
	return true;
}

LUAHOTFIX_EDITOR_TEST(AnnotationsFollowTheCallingConventions)
{
	const FString Library = LuaHotfix::Annotate(*UKismetSystemLibrary::StaticClass());
	TestTrue(TEXT("no LatentInfo"), Library.Contains(TEXT(" Delay fun(WorldContextObject?: UObject, Duration")) &&
										!Library.Contains(TEXT("LatentInfo:")));
	TestTrue(TEXT("a default"), Library.Contains(TEXT("bPrintToScreen?: boolean")));
	const FString Actor = LuaHotfix::Annotate(*AActor::StaticClass());
	TestTrue(TEXT("a method"), Actor.Contains(TEXT(" K2_GetActorLocation fun(self: AActor): FVector")));
	TestTrue(TEXT("a container"), Actor.Contains(TEXT(" Tags TArray<string>")));
	return true;
}

LUAHOTFIX_EDITOR_TEST(AnyBlueprintNameStaysText)
{
	TestEqual(TEXT("a key"), LuaHotfix::ToLuaKey(TEXT("a \"b\"\n\\")), FString(TEXT("[\"a \\034b\\034\\010\\092\"]")));
	TestEqual(TEXT("a keyword"), LuaHotfix::ToLuaName(TEXT("end")), FString(TEXT("_end")));
	TestEqual(TEXT("a parameter"), LuaHotfix::ToLuaName(TEXT("2 \u95E8")), FString(TEXT("_2_u95E8")));
	TestTrue(TEXT("a keyword in another case"), LuaHotfix::IsLuaName(TEXT("End")));
	return true;
}

#undef LUAHOTFIX_EDITOR_TEST

#endif
