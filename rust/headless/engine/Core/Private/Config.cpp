#include "Misc/ConfigCacheIni.h"

#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "StandIn/Process.h"

FString GEngineIni = TEXT("Engine");
FString GGameIni = TEXT("Game");
FString GInputIni = TEXT("Input");
FConfigCacheIni* GConfig = new FConfigCacheIni;

/** Key= sets, +Key= adds once, .Key= adds, -Key= removes and !Key= clears. */
static void ApplyIniLine(
	TMap<TPair<FString, FString>, TArray<FString>>& Values, const FString& Section, const FString& Line)
{
	FString Key;
	FString Value;
	if (Line.StartsWith(TEXT(";")) || !Line.Split(TEXT("="), &Key, &Value) || Key.IsEmpty())
	{
		return;
	}
	Value = Value.TrimStartAndEnd();
	if (Value.StartsWith(TEXT("\"")))
	{
		Value = Value.TrimQuotes();
	}
	const TCHAR Action = FString(TEXT("+.-!")).Contains(Key.Left(1)) ? Key[0] : TCHAR('=');
	TArray<FString>& Items = Values.FindOrAdd({Section, Key.Mid(Action != '=').TrimStartAndEnd()});
	switch (Action)
	{
	case '+':
		Items.AddUnique(Value);
		break;
	case '.':
		Items.Add(Value);
		break;
	case '-':
		Items.Remove(Value);
		break;
	case '!':
		Items.Empty();
		break;
	default:
		Items = {Value};
	}
}

const FConfigCacheIni::FValues& FConfigCacheIni::Load(const FString& File)
{
	if (const FValues* Known = Files.Find(File))
	{
		return *Known;
	}
	FValues& Values = Files.Add(File);
	FString Text;
	FFileHelper::LoadFileToString(Text, *(FPaths::ProjectConfigDir() + TEXT("Default") + File + TEXT(".ini")));
	TArray<FString> Lines;
	Text.ParseIntoArrayLines(Lines);
	FString Section;
	for (const FString& Untrimmed : Lines)
	{
		const FString Line = Untrimmed.TrimStartAndEnd();
		if (Line.StartsWith(TEXT("[")))
		{
			Section = Line.Mid(1, Line.Len() - 2);
		}
		else
		{
			ApplyIniLine(Values, Section, Line);
		}
	}
	for (FString Override : StandIn::GProcess.Arguments)
	{
		if (Override.RemoveFromStart(TEXT("-ini:") + File + TEXT(":[")) &&
			Override.Split(TEXT("]:"), &Section, &Override))
		{
			ApplyIniLine(Values, Section, Override);
		}
	}
	return Values;
}

int32 FConfigCacheIni::GetArray(const TCHAR* Section, const TCHAR* Key, TArray<FString>& Out, const FString& File)
{
	Out = Load(File).FindRef({Section, Key});
	return Out.Num();
}

bool FConfigCacheIni::GetString(const TCHAR* Section, const TCHAR* Key, FString& Out, const FString& File)
{
	TArray<FString> Items;
	if (GetArray(Section, Key, Items, File))
	{
		Out = Items.Last();
	}
	return !Items.IsEmpty();
}
