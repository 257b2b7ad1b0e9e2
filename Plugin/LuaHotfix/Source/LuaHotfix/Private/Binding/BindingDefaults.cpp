// Writes the default arguments of C++ functions to a script, since a packaged game has no metadata to read them from.

#include "CoreMinimal.h"

#if WITH_EDITOR

#include "HAL/IConsoleManager.h"
#include "LuaHotfix.h"
#include "LuaHotfixLog.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "UObject/Class.h"
#include "UObject/UObjectIterator.h"
#include "UObject/UnrealType.h"

namespace LuaHotfix::Binding
{
namespace
{
FString LuaStringLiteral(const FString& Text)
{
	const FString Escaped = Text.Replace(TEXT("\\"), TEXT("\\\\"))
								.Replace(TEXT("\""), TEXT("\\\""))
								.Replace(TEXT("\n"), TEXT("\\n"))
								.Replace(TEXT("\r"), TEXT("\\r"));
	return TEXT("\"") + Escaped + TEXT("\"");
}

FString DefaultsOf(const UFunction& Function)
{
	FString Fields;
	for (TFieldIterator<FProperty> It(&Function); It; ++It)
	{
		const FString& Value = Function.GetMetaData(*(TEXT("CPP_Default_") + It->GetName()));
		if (!Value.IsEmpty())
		{
			Fields += FString::Printf(TEXT(" [%s] = %s,"), *LuaStringLiteral(It->GetName()), *LuaStringLiteral(Value));
		}
	}
	return Fields;
}

void ExportDefaults()
{
	TArray<FString> Lines;
	for (TObjectIterator<UFunction> It; It; ++It)
	{
		const UClass* Owner = Cast<UClass>(It->GetOuter());
		const FString Fields = Owner && Owner->HasAnyClassFlags(CLASS_Native) ? DefaultsOf(**It) : FString();
		if (!Fields.IsEmpty())
		{
			const FString Name = Owner->GetPrefixCPP() + Owner->GetName() + TEXT(".") + It->GetName();
			Lines.Add(FString::Printf(TEXT("    [%s] = {%s },\n"), *LuaStringLiteral(Name), *Fields));
		}
	}
	Lines.Sort();
	const FString Text =
		TEXT("-- Written by LuaHotfix.ExportDefaults.\nreturn {\n") + FString::Join(Lines, TEXT("")) + TEXT("}\n");

	const TArray<FString> Roots = ILuaHotfixModule::Get().GetScriptRoots();
	const FString Path = Roots.IsEmpty() ? FString() : FPaths::Combine(Roots[0], TEXT("UnLua/Defaults.lua"));
	if (!Path.IsEmpty() &&
		FFileHelper::SaveStringToFile(Text, *Path, FFileHelper::EEncodingOptions::ForceUTF8WithoutBOM))
	{
		UE_LOG(LogLuaHotfix, Display, TEXT("Wrote the default arguments of %d functions to %s"), Lines.Num(), *Path);
	}
	else
	{
		UE_LOG(LogLuaHotfix, Error, TEXT("UnLua/Defaults.lua could not be written in the first script root."));
	}
}

FAutoConsoleCommand ExportDefaultsCommand(TEXT("LuaHotfix.ExportDefaults"),
	TEXT("Writes UnLua/Defaults.lua, from which a packaged game knows the default arguments of C++ functions."),
	FConsoleCommandDelegate::CreateStatic(&ExportDefaults));
}
}

#endif
