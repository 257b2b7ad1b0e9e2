#include "NewScript.h"

#include "LuaHotfixInterface.h"
#include "LuaSpelling.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "UObject/Class.h"
#include "UObject/UObjectGlobals.h"
#include "UObject/UnrealType.h"

namespace LuaHotfix
{
/** Short enough for a file name on every platform. */
static constexpr int32 MaxTypedLength = 240;

/** Takes Actor, AActor, BP_Door, /Game/BP_Door, or a reference copied from the content browser. */
static UClass* FindTypedClass(FString Text)
{
	if (Text.RemoveFromEnd(TEXT("'")))
	{
		Text.Split(TEXT("'"), nullptr, &Text);
	}
	if (Text.StartsWith(TEXT("/Script/")))
	{
		return FindObject<UClass>(nullptr, *Text);
	}
	if (Text.StartsWith(TEXT("/")))
	{
		Text.Split(TEXT("."), &Text, nullptr);
		const FString Path = Text + TEXT(".") + FPaths::GetCleanFilename(Text) + TEXT("_C");
		// The engine treats a path with an empty part as a fatal error.
		return Path.Contains(TEXT("//")) ? nullptr : LoadObject<UClass>(nullptr, *Path, nullptr, LOAD_NoWarn);
	}
	const auto Find = [](const FString& Name) {
		return FindFirstObject<UClass>(*Name, EFindFirstObjectOptions::NativeFirst);
	};
	if (UClass* Class = Find(Text) ? Find(Text) : Find(Text + TEXT("_C")))
	{
		return Class;
	}
	UClass* Unprefixed = Find(Text.Mid(1));
	return Unprefixed && LuaTypeName(*Unprefixed) == Text ? Unprefixed : nullptr;
}

static FString BoundModule(const UClass& Class)
{
	return Class.ImplementsInterface(ULuaHotfixInterface::StaticClass())
			   ? ILuaHotfixInterface::Execute_GetModuleName(Class.GetDefaultObject())
			   : FString();
}

/** Whether the name stays inside a script root, and can be a file on every platform. */
static bool IsModuleName(const FString& Name)
{
	for (const TCHAR Character : Name)
	{
		if (Character < 128 && !FChar::IsAlnum(Character) && Character != TEXT('_') && Character != TEXT('-') &&
			Character != TEXT('.'))
		{
			return false;
		}
	}
	return Name.Len() <= MaxTypedLength && !(TEXT(".") + Name + TEXT(".")).Contains(TEXT(".."));
}

static FString CommentedOverride(const UFunction& Event)
{
	FString Passed;
	for (const FProperty* Parameter : LuaParameters(Event))
	{
		Passed += TEXT(", ") + ToLuaName(Parameter->GetName());
	}
	return FString::Printf(TEXT("-- function M:%s(%s)\n--     return self.Overridden.%s(self%s)\n-- end\n\n"),
		*Event.GetName(), *Passed.Mid(2), *Event.GetName(), *Passed);
}

static FString ScriptText(const UClass& Class, const FString& Module)
{
	FString Text = FString::Printf(
		TEXT("---@class Script.%s : %s\nlocal M = UnLua.Class()\n\n-- function M:Initialize(Initial)\n-- end\n\n"),
		*Module, *LuaTypeName(Class));
	TSet<FName> Listed = {FName(TEXT("GetModuleName")), FName(TEXT("ExecuteUbergraph"))};
	for (TFieldIterator<UFunction> It(&Class); It; ++It)
	{
		if (It->HasAnyFunctionFlags(FUNC_BlueprintEvent) &&
			!It->HasAnyFunctionFlags(FUNC_UbergraphFunction | FUNC_Delegate) && IsLuaName(It->GetName()) &&
			!Listed.Contains(It->GetFName()))
		{
			Listed.Add(It->GetFName());
			Text += CommentedOverride(**It);
		}
	}
	return Text + TEXT("return M\n");
}

FOutcome CreateScript(const TArray<FString>& Arguments, const TArray<FString>& Roots)
{
	if (Arguments.Num() < 1 || Arguments.Num() > 2)
	{
		return {false, TEXT("Usage: LuaHotfix.CreateScript CLASS [MODULE]")};
	}
	const UClass* Class = Arguments[0].Len() <= MaxTypedLength ? FindTypedClass(Arguments[0]) : nullptr;
	if (!Class)
	{
		return {false,
			FString::Printf(
				TEXT("There is no class %s. Give the path of a Blueprint that is not loaded, such as /Game/BP_Door."),
				*Arguments[0])};
	}

	const FString Bound = BoundModule(*Class);
	FString Module = Class->GetName();
	Module.RemoveFromEnd(TEXT("_C"), ESearchCase::CaseSensitive);
	Module = (Arguments.Num() == 2 ? Arguments[1] : Bound.IsEmpty() ? Module : Bound).Replace(TEXT("/"), TEXT("."));
	if (!IsModuleName(Module) || Module.EndsWith(TEXT(".lua")))
	{
		return {false,
			FString::Printf(TEXT("%s is not a module name. Write one such as Weapons.Rifle, without .lua."), *Module)};
	}
	if (Roots.IsEmpty())
	{
		return {false, TEXT("None of the script roots in the project's settings is a folder.")};
	}

	const FString Stem = Module.Replace(TEXT("."), TEXT("/"));
	for (const FString& Root : Roots)
	{
		for (const FString& Existing : {Root / Stem + TEXT(".lua"), Root / Stem / TEXT("init.lua")})
		{
			if (FPaths::FileExists(Existing))
			{
				return {false, Existing + TEXT(" already exists, and was left as it is.")};
			}
		}
	}

	const FString File = Roots[0] / Stem + TEXT(".lua");
	if (!FFileHelper::SaveStringToFile(
			ScriptText(*Class, Module), *File, FFileHelper::EEncodingOptions::ForceUTF8WithoutBOM))
	{
		return {false, TEXT("Cannot write ") + File};
	}
	const FString Advice =
		FString::Printf(TEXT(". To bind it, have %s implement LuaHotfixInterface, and return %s from GetModuleName."),
			*Class->GetName(), *Module);
	return {true, TEXT("Wrote ") + File + (Bound.Replace(TEXT("/"), TEXT(".")) == Module ? FString() : Advice)};
}
}
