#include "CoreMinimal.h"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

int32 FCString::Strncmp(const TCHAR* A, const TCHAR* B, SIZE_T Limit)
{
	for (; Limit && *A && *A == *B; --Limit, ++A, ++B)
	{
	}
	return Limit ? *A - *B : 0;
}

int32 FCString::Strnicmp(const TCHAR* A, const TCHAR* B, SIZE_T Limit)
{
	for (; Limit && *A && FChar::ToLower(*A) == FChar::ToLower(*B); --Limit, ++A, ++B)
	{
	}
	return Limit ? FChar::ToLower(*A) - FChar::ToLower(*B) : 0;
}

int64 FCString::Atoi64(const TCHAR* Text)
{
	return std::strtoll(TCHAR_TO_UTF8(Text), nullptr, 10);
}

double FCString::Atod(const TCHAR* Text)
{
	return std::strtod(TCHAR_TO_UTF8(Text), nullptr);
}

bool FCString::ToBool(const TCHAR* Text)
{
	return !Stricmp(Text, TEXT("true")) || !Stricmp(Text, TEXT("yes")) || !Stricmp(Text, TEXT("on")) || Atoi(Text) != 0;
}

FString::FString(const ANSICHAR* Text)
{
	for (; Text && *Text; ++Text)
	{
		AppendChar(uint8(*Text));
	}
}

void FString::AppendChars(const TCHAR* Text, int32 Count)
{
	if (Count <= 0)
	{
		return;
	}
	const int32 Start = Len();
	Data.SetNumUninitialized(Start + Count + 1);
	FMemory::Memcpy(Data.GetData() + Start, Text, Count * sizeof(TCHAR));
	Data.Last() = 0;
}

FString& FString::operator/=(const FString& Path)
{
	if (!IsEmpty() && !EndsWith(TEXT("/")) && !Path.StartsWith(TEXT("/")))
	{
		AppendChar('/');
	}
	return Append(Path);
}

int32 FString::Compare(const FString& Other, ESearchCase::Type Case) const
{
	return Case == ESearchCase::IgnoreCase ? FCString::Stricmp(**this, *Other) : FCString::Strcmp(**this, *Other);
}

uint32 GetTypeHash(const FString& Text)
{
	uint32 Hash = 0;
	for (const TCHAR Character : Text)
	{
		Hash = Hash * 31 + FChar::ToLower(Character);
	}
	return GetTypeHash(Hash);
}

int32 FString::Find(const FString& Part, ESearchCase::Type Case, ESearchDir::Type Direction, int32 Start) const
{
	const auto CompareAt = Case == ESearchCase::IgnoreCase ? FCString::Strnicmp : FCString::Strncmp;
	const bool bForward = Direction == ESearchDir::FromStart;
	const int32 LastStart = (bForward || Start == INDEX_NONE ? Len() : FMath::Min(Start, Len())) - Part.Len();
	for (int32 Index = bForward ? FMath::Max(Start, 0) : LastStart; Index >= 0 && Index <= LastStart;
		 Index += bForward ? 1 : -1)
	{
		if (CompareAt(**this + Index, *Part, Part.Len()) == 0)
		{
			return Index;
		}
	}
	return INDEX_NONE;
}

bool FString::RemoveFromStart(const FString& Part, ESearchCase::Type Case)
{
	if (!StartsWith(Part, Case))
	{
		return false;
	}
	*this = RightChop(Part.Len());
	return true;
}

bool FString::RemoveFromEnd(const FString& Part, ESearchCase::Type Case)
{
	if (!EndsWith(Part, Case))
	{
		return false;
	}
	*this = LeftChop(Part.Len());
	return true;
}

bool FString::Split(const FString& Separator, FString* OutLeft, FString* OutRight, ESearchCase::Type Case,
	ESearchDir::Type Direction) const
{
	const int32 Index = Find(Separator, Case, Direction);
	if (Index == INDEX_NONE)
	{
		return false;
	}
	const FString Whole = *this;
	if (OutLeft)
	{
		*OutLeft = Whole.Left(Index);
	}
	if (OutRight)
	{
		*OutRight = Whole.Mid(Index + Separator.Len());
	}
	return true;
}

FString FString::Mid(int32 Start, int32 Count) const
{
	Start = FMath::Clamp(Start, 0, Len());
	return FString(FMath::Min(Count, Len() - Start), **this + Start);
}

FString FString::ToLower() const
{
	FString Lower = *this;
	for (TCHAR& Character : Lower.Data)
	{
		Character = FChar::ToLower(Character);
	}
	return Lower;
}

FString FString::TrimStartAndEnd() const
{
	int32 Start = 0;
	int32 End = Len();
	while (Start < End && FChar::IsWhitespace(Data[Start]))
	{
		++Start;
	}
	while (Start < End && FChar::IsWhitespace(Data[End - 1]))
	{
		--End;
	}
	return Mid(Start, End - Start);
}

FString FString::TrimQuotes() const
{
	FString Bare = *this;
	Bare.RemoveFromStart(TEXT("\""));
	Bare.RemoveFromEnd(TEXT("\""));
	return Bare;
}

FString FString::Replace(const TCHAR* From, const TCHAR* To, ESearchCase::Type Case) const
{
	const FString Old = From;
	FString Result;
	int32 Start = 0;
	for (int32 Found; !Old.IsEmpty() && (Found = Find(Old, Case, ESearchDir::FromStart, Start)) != INDEX_NONE;
		 Start = Found + Old.Len())
	{
		Result += Mid(Start, Found - Start) + To;
	}
	return Result + Mid(Start);
}

int32 FString::ParseIntoArray(TArray<FString>& Out, const TCHAR* Separator, bool bCullEmpty) const
{
	Out.Reset();
	for (int32 Start = 0; !IsEmpty() && Start <= Len();)
	{
		const int32 Found = Find(Separator, ESearchCase::CaseSensitive, ESearchDir::FromStart, Start);
		const int32 End = Found == INDEX_NONE ? Len() : Found;
		if (End > Start || !bCullEmpty)
		{
			Out.Add(Mid(Start, End - Start));
		}
		Start = End + FCString::Strlen(Separator);
	}
	return Out.Num();
}

bool FString::IsNumeric() const
{
	const FTCHARToUTF8 Narrow(**this);
	char* End = nullptr;
	std::strtod(Narrow.Get(), &End);
	return !IsEmpty() && !FChar::IsAlpha(Data[0]) && !*End;
}

template <typename T>
static FString FormatNumber(const FString& Specifier, T Value)
{
	char Text[512];
	std::snprintf(Text, sizeof(Text), TCHAR_TO_UTF8(*Specifier), Value);
	return Text;
}

/** Applies the width in a specifier such as %-12s. */
static FString FormatText(const FString& Specifier, const FString& Text)
{
	const int32 Width = FCString::Atoi(*Specifier + 1);
	FString Padding;
	while (Padding.Len() + Text.Len() < FMath::Abs(Width))
	{
		Padding += TCHAR(' ');
	}
	return Width < 0 ? Text + Padding : Padding + Text;
}

FString FString::PrintfImpl(const TCHAR* Format, ...)
{
	va_list Arguments;
	va_start(Arguments, Format);
	FString Result;
	for (; *Format; ++Format)
	{
		if (*Format != '%')
		{
			Result += *Format;
			continue;
		}
		const TCHAR* Start = Format++;
		while (*Format && *Format != '%' && (!FChar::IsAlpha(*Format) || *Format == 'l' || *Format == 'z'))
		{
			++Format;
		}
		const FString Specifier(int32(Format - Start) + 1, Start);
		switch (*Format)
		{
		case '%':
			Result += *Format;
			break;
		case 's':
			Result += FormatText(Specifier, va_arg(Arguments, const TCHAR*));
			break;
		case 'c':
			Result += TCHAR(va_arg(Arguments, int));
			break;
		case 'p':
			Result += FormatNumber(Specifier, va_arg(Arguments, void*));
			break;
		case 'e':
		case 'f':
		case 'g':
			Result += FormatNumber(Specifier, va_arg(Arguments, double));
			break;
		case 'd':
		case 'i':
		case 'u':
		case 'x':
		case 'X':
			Result += FChar::IsAlpha(Format[-1]) ? FormatNumber(Specifier, va_arg(Arguments, int64))
												 : FormatNumber(Specifier, va_arg(Arguments, int32));
			break;
		default:
			StandIn::CheckFailed("the format has an unknown specifier", __FILE__, __LINE__);
		}
	}
	va_end(Arguments);
	return Result;
}

const FText& FText::GetEmpty()
{
	static const FText Empty = FromString(FString());
	return Empty;
}
