#pragma once

#include "Containers/UnrealString.h"
#include "Templates/TypeHash.h"

enum
{
	NAME_SIZE = 1024
};
enum class EName : uint32
{
	None
};
inline constexpr EName NAME_None = EName::None;
enum EFindName
{
	FNAME_Find,
	FNAME_Add
};

struct FNameEntryId
{
	uint32 ToUnstableInt() const { return Value; }
	bool operator==(const FNameEntryId&) const = default;

private:
	friend class FName;
	uint32 Value = 0;
};

/** Interned text that compares without case. A suffix such as _12 is kept as a number. Packaged games see only the
 * first spelling. */
class FName
{
public:
	FName() = default;
	FName(EName) {}
	FName(const TCHAR* Text, EFindName Find = FNAME_Add) : FName(Text ? FCString::Strlen(Text) : 0, Text, Find) {}
	FName(const ANSICHAR* Text, EFindName Find = FNAME_Add) : FName(*FString(Text), Find) {}
	FName(int32 Count, const TCHAR* Text, EFindName Find = FNAME_Add);
	explicit FName(const FString& Text, EFindName Find = FNAME_Add) : FName(*Text, Find) {}
	/** InNumber is one more than the suffix, and 0 for none. */
	FName(FName Base, int32 InNumber) : FName(Base) { Number = InNumber; }

	FString ToString() const;
	bool IsNone() const { return *this == FName(); }
	FNameEntryId GetComparisonIndex() const { return ComparisonIndex; }
	int32 GetNumber() const { return Number; }
	bool LexicalLess(const FName& Other) const { return ToString() < Other.ToString(); }
	bool operator==(const FName& Other) const
	{
		return ComparisonIndex == Other.ComparisonIndex && Number == Other.Number;
	}
	friend uint32 GetTypeHash(FName Name)
	{
		return HashCombine(GetTypeHash(Name.ComparisonIndex.ToUnstableInt()), Name.Number);
	}

private:
	FNameEntryId ComparisonIndex;
	int32 Number = 0;
#if WITH_CASE_PRESERVING_NAME
	FNameEntryId DisplayIndex;
#endif
};
