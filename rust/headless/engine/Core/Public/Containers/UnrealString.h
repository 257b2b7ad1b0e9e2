#pragma once

#include "Containers/Array.h"
#include "Misc/CString.h"

namespace ESearchCase
{
enum Type
{
	CaseSensitive,
	IgnoreCase
};
}
namespace ESearchDir
{
enum Type
{
	FromStart,
	FromEnd
};
}

/** UTF-16 text with a terminator, unless it is empty. Comparing and hashing ignore case. */
class FString
{
public:
	FString() = default;
	FString(const TCHAR* Text)
	{
		if (Text)
		{
			AppendChars(Text, FCString::Strlen(Text));
		}
	}
	/** Widens each byte, so it is wrong for UTF-8, as in the engine. */
	FString(const ANSICHAR* Text);
	FString(int32 Count, const TCHAR* Text) { AppendChars(Text, Count); }

	const TCHAR* operator*() const { return Data.Num() ? Data.GetData() : TEXT(""); }
	TCHAR& operator[](int32 Index)
	{
		check(IsValidIndex(Index));
		return Data[Index];
	}
	const TCHAR& operator[](int32 Index) const
	{
		check(IsValidIndex(Index));
		return Data[Index];
	}
	TArray<TCHAR>& GetCharArray() { return Data; }
	const TArray<TCHAR>& GetCharArray() const { return Data; }
	int32 Len() const { return Data.Num() ? Data.Num() - 1 : 0; }
	bool IsEmpty() const { return Len() == 0; }
	bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Len(); }
	void Empty() { Data.Empty(); }
	void Reset(int32 Slack = 0) { Data.Reset(Slack ? Slack + 1 : 0); }
	const TCHAR* begin() const { return **this; }
	const TCHAR* end() const { return **this + Len(); }

	void AppendChars(const TCHAR* Text, int32 Count);
	FString& AppendChar(TCHAR Character)
	{
		AppendChars(&Character, 1);
		return *this;
	}
	FString& Append(const FString& Text)
	{
		AppendChars(*Text, Text.Len());
		return *this;
	}
	FString& operator+=(const FString& Text) { return Append(Text); }
	FString& operator+=(TCHAR Character) { return AppendChar(Character); }
	FString& operator/=(const FString& Path);
	friend FString operator+(FString A, const FString& B)
	{
		A += B;
		return A;
	}
	friend FString operator+(FString A, TCHAR B)
	{
		A += B;
		return A;
	}
	friend FString operator/(FString A, const FString& B)
	{
		A /= B;
		return A;
	}

	int32 Compare(const FString& Other, ESearchCase::Type Case = ESearchCase::CaseSensitive) const;
	bool Equals(const FString& Other, ESearchCase::Type Case = ESearchCase::CaseSensitive) const
	{
		return Len() == Other.Len() && Compare(Other, Case) == 0;
	}
	bool operator==(const FString& Other) const { return Equals(Other, ESearchCase::IgnoreCase); }
	bool operator==(const TCHAR* Other) const { return FCString::Stricmp(**this, Other) == 0; }
	bool operator<(const FString& Other) const { return Compare(Other, ESearchCase::IgnoreCase) < 0; }
	bool operator>(const FString& Other) const { return Other < *this; }
	friend uint32 GetTypeHash(const FString& Text);

	int32 Find(const FString& Part, ESearchCase::Type Case = ESearchCase::IgnoreCase,
		ESearchDir::Type Direction = ESearchDir::FromStart, int32 Start = INDEX_NONE) const;
	bool Contains(const FString& Part, ESearchCase::Type Case = ESearchCase::IgnoreCase) const
	{
		return Find(Part, Case) != INDEX_NONE;
	}
	bool StartsWith(const FString& Part, ESearchCase::Type Case = ESearchCase::IgnoreCase) const
	{
		return !Part.IsEmpty() && Left(Part.Len()).Equals(Part, Case);
	}
	bool EndsWith(const FString& Part, ESearchCase::Type Case = ESearchCase::IgnoreCase) const
	{
		return !Part.IsEmpty() && Right(Part.Len()).Equals(Part, Case);
	}
	bool RemoveFromStart(const FString& Part, ESearchCase::Type Case = ESearchCase::IgnoreCase);
	bool RemoveFromEnd(const FString& Part, ESearchCase::Type Case = ESearchCase::IgnoreCase);
	bool Split(const FString& Separator, FString* OutLeft, FString* OutRight,
		ESearchCase::Type Case = ESearchCase::IgnoreCase, ESearchDir::Type Direction = ESearchDir::FromStart) const;

	FString Mid(int32 Start, int32 Count = MAX_int32) const;
	FString Left(int32 Count) const { return Mid(0, Count); }
	FString LeftChop(int32 Count) const { return Left(Len() - Count); }
	FString Right(int32 Count) const { return Mid(Count < Len() ? Len() - Count : 0); }
	FString RightChop(int32 Count) const { return Mid(Count); }
	FString ToLower() const;
	FString TrimStartAndEnd() const;
	FString TrimQuotes() const;
	FString Replace(const TCHAR* From, const TCHAR* To, ESearchCase::Type Case = ESearchCase::IgnoreCase) const;
	void ReplaceInline(const TCHAR* From, const TCHAR* To, ESearchCase::Type Case = ESearchCase::IgnoreCase)
	{
		*this = Replace(From, To, Case);
	}
	int32 ParseIntoArray(TArray<FString>& Out, const TCHAR* Separator, bool bCullEmpty = true) const;
	int32 ParseIntoArrayLines(TArray<FString>& Out, bool bCullEmpty = true) const
	{
		return Replace(TEXT("\r\n"), TEXT("\n")).ParseIntoArray(Out, TEXT("\n"), bCullEmpty);
	}
	bool IsNumeric() const;
	bool ToBool() const { return FCString::ToBool(**this); }

	static FString Chr(TCHAR Character) { return FString(1, &Character); }
	static FString FromInt(int32 Number) { return Printf(TEXT("%d"), Number); }
	template <typename Range>
	static FString Join(const Range& Parts, const TCHAR* Separator)
	{
		FString Joined;
		const TCHAR* Before = TEXT("");
		for (const auto& Part : Parts)
		{
			Joined += FString(Before) + Part;
			Before = Separator;
		}
		return Joined;
	}
	template <SIZE_T Size, typename... Args>
	static FString Printf(const TCHAR (&Format)[Size], Args... Arguments)
	{
		static_assert((std::is_scalar_v<Args> && ...), "Printf takes numbers and pointers: write *String");
		return PrintfImpl(Format, Arguments...);
	}

private:
	static FString PrintfImpl(const TCHAR* Format, ...);
	TArray<TCHAR> Data;
};
