// The runtime module from outside, with nothing that only the engine stand-in has.

#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "Engine/World.h"
#include "HAL/FileManager.h"
#include "LuaHotfixSettings.h"
#include "LuaHotfixSubsystem.h"
#include "LuaHotfixTestSubject.h"
#include "Misc/AutomationTest.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "UObject/StrongObjectPtr.h"
#include "UObject/UObjectThreadContext.h"

#if WITH_DEV_AUTOMATION_TESTS

namespace LuaHotfix
{
/** A game of its own, with one subject whose script has the given functions. */
class FTestGame
{
public:
	explicit FTestGame(const FString& Functions)
	{
		GetMutableDefault<ULuaHotfixSettings>()->ScriptRoots = {Folder};
		SaveSubject(Functions);
		Instance.Reset(NewObject<UGameInstance>(GEngine));
		Instance->InitializeStandalone();
		Subject.Reset(NewObject<ULuaHotfixTestSubject>(Instance.Get()));
	}

	~FTestGame()
	{
		UWorld* World = Instance->GetWorld();
		Instance->Shutdown();
		World->DestroyWorld(false);
		GEngine->DestroyWorldContext(World);
		GetMutableDefault<ULuaHotfixSettings>()->ScriptRoots = ProjectRoots;
		IFileManager::Get().DeleteDirectory(*Folder, false, true);
	}

	void Save(const TCHAR* File, const FString& Text) const { FFileHelper::SaveStringToFile(Text, *(Folder / File)); }

	void SaveSubject(const FString& Functions) const
	{
		Save(TEXT("Subject.lua"), TEXT("local M = UnLua.Class()\n") + Functions + TEXT("\nreturn M"));
	}

	ULuaHotfixSubsystem& Hotfix() const { return *Instance->GetSubsystem<ULuaHotfixSubsystem>(); }

	FString Greeting() const
	{
		int32 Length = 0;
		const FString Text = Subject->Greet(TEXT("you"), Length);
		return Text + TEXT(" ") + FString::FromInt(Length);
	}

	TStrongObjectPtr<ULuaHotfixTestSubject> Subject;

private:
	const FString Folder = FPaths::ConvertRelativePathToFull(FPaths::AutomationTransientDir() / TEXT("LuaHotfixGame"));
	const TArray<FString> ProjectRoots = GetDefault<ULuaHotfixSettings>()->ScriptRoots;
	TStrongObjectPtr<UGameInstance> Instance;
};

static const TCHAR* const GTestOverrides = TEXT("function M:Answer() return 42 end\n") TEXT("function M:Greet(who)\n")
	TEXT("    local text, length = self.Overridden.Greet(self, who)\n") TEXT("    return text .. '!', length + 1\n")
		TEXT("end");
}

#define LUAHOTFIX_OVERRIDE_TEST(Name)                                                                                  \
	IMPLEMENT_SIMPLE_AUTOMATION_TEST(FLuaHotfix##Name, "LuaHotfix.Overrides." #Name,                                   \
		EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)                                     \
	bool FLuaHotfix##Name::RunTest(const FString&)

LUAHOTFIX_OVERRIDE_TEST(AReloadBindsAndRestoresWhatCppCalls)
{
	const LuaHotfix::FTestGame Game{FString()};
	TestEqual(TEXT("before"), Game.Greeting(), FString(TEXT("Hello, you 3")));

	Game.SaveSubject(LuaHotfix::GTestOverrides);
	TestTrue(TEXT("the reload succeeded"), Game.Hotfix().Reload({}).bSucceeded);
	CollectGarbage(GARBAGE_COLLECTION_KEEPFLAGS);
	TestEqual(TEXT("a native event"), Game.Greeting(), FString(TEXT("Hello, you! 4")));
	TestEqual(TEXT("an event with no body"), Game.Subject->Answer(), 42);

	TestTrue(TEXT("the rollback succeeded"), Game.Hotfix().Rollback().bSucceeded);
	TestEqual(TEXT("after"), Game.Greeting(), FString(TEXT("Hello, you 3")));
	return true;
}

LUAHOTFIX_OVERRIDE_TEST(TheEndOfPlayRestoresTheClass)
{
	const auto Find = [] { return ULuaHotfixTestSubject::StaticClass()->FindFunctionByName(TEXT("Greet")); };
	const UFunction* Function = Find();
	const FNativeFuncPtr Thunk = Function->GetNativeFunc();
	{
		const LuaHotfix::FTestGame Game(LuaHotfix::GTestOverrides);
		TestTrue(TEXT("hooked during play"), Function->GetNativeFunc() != Thunk);
	}
	TestTrue(TEXT("the same function and thunk"), Find() == Function && Function->GetNativeFunc() == Thunk);
	return true;
}

LUAHOTFIX_OVERRIDE_TEST(AnObjectMadeDuringPostLoadIsBoundAfterwards)
{
	LuaHotfix::FTestGame Game(LuaHotfix::GTestOverrides);
	{
		const TGuardValue<bool> PostLoad(FUObjectThreadContext::Get().IsRoutingPostLoad, true);
		Game.Subject.Reset(NewObject<ULuaHotfixTestSubject>(Game.Subject->GetOuter()));
	}
	TestEqual(TEXT("overridden"), Game.Subject->Answer(), 42);
	return true;
}

LUAHOTFIX_OVERRIDE_TEST(APatchFileReplacesAMarkedFunction)
{
	const LuaHotfix::FTestGame Game{FString()};
	Game.Save(TEXT("Patches/Twice.lua"),
		TEXT("require('luahotfix').patch(UE.ULuaHotfixTestSubject, 'Twice', function(original, self, value)\n")
			TEXT("    return original(self, value) + 1\n") TEXT("end)"));
	TestTrue(TEXT("the reload succeeded"), Game.Hotfix().Reload({}).bSucceeded);
	TestEqual(TEXT("patched"), Game.Subject->Twice(4), 9);
	Game.Hotfix().Rollback();
	TestEqual(TEXT("rolled back"), Game.Subject->Twice(4), 8);
	return true;
}

#endif
