#include "Misc/ScopeLock.h"
#include "StandIn/Process.h"

namespace
{
struct FNameTable
{
	FCriticalSection Lock;
	TArray<FString> Spellings{TEXT("None")};
	/** Every spelling of a name, first registered first. */
	TMap<FString, TArray<uint32>> Entries{{TEXT("None"), TArray<uint32>{0}}};
};

FNameTable& NameTable()
{
	static FNameTable* Table = new FNameTable;
	return *Table;
}

/** Takes a suffix such as _12 off the text, and returns one more than its value. */
int32 SplitNumber(const TCHAR* Text, int32& Count)
{
	int32 Start = Count;
	while (Start > 0 && FChar::IsDigit(Text[Start - 1]))
	{
		--Start;
	}
	const int32 Digits = Count - Start;
	if (Digits == 0 || Digits > 9 || Start < 2 || Text[Start - 1] != '_' || (Digits > 1 && Text[Start] == '0'))
	{
		return 0;
	}
	Count = Start - 1;
	return FCString::Atoi(*FString(Digits, Text + Start)) + 1;
}
}

FName::FName(int32 Count, const TCHAR* Text, EFindName Find)
{
	if (Count >= NAME_SIZE)
	{
		UE_LOG(LogCore, Fatal, TEXT("A name may have at most %d characters"), NAME_SIZE - 1);
	}
	if (Count == 0)
	{
		return;
	}
	const int32 Suffix = SplitNumber(Text, Count);
	const FString Spelling(Count, Text);
	FNameTable& Table = NameTable();
	FScopeLock Guard(&Table.Lock);
	if (Find == FNAME_Find && !Table.Entries.Contains(Spelling))
	{
		return;
	}

	TArray<uint32>& Known = Table.Entries.FindOrAdd(Spelling);
	const bool bKeepCase = WITH_CASE_PRESERVING_NAME && !StandIn::GProcess.bPackaged;
	int32 Match =
		Known.IndexOfByPredicate([&](uint32 Index) { return !bKeepCase || Table.Spellings[Index].Equals(Spelling); });
	if (Match == INDEX_NONE)
	{
		Match = Known.Add(Table.Spellings.Add(Spelling));
	}
	ComparisonIndex.Value = Known[0];
	Number = Suffix;
#if WITH_CASE_PRESERVING_NAME
	DisplayIndex.Value = Known[Match];
#endif
}

FString FName::ToString() const
{
	FNameTable& Table = NameTable();
	FScopeLock Guard(&Table.Lock);
#if WITH_CASE_PRESERVING_NAME
	const FString& Base = Table.Spellings[DisplayIndex.Value];
#else
	const FString& Base = Table.Spellings[ComparisonIndex.Value];
#endif
	return Number ? FString::Printf(TEXT("%s_%d"), *Base, Number - 1) : Base;
}
