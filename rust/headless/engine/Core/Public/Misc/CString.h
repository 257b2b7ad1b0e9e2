#pragma once

#include "CoreTypes.h"

struct FChar
{
	static TCHAR ToLower(TCHAR C) { return C >= 'A' && C <= 'Z' ? C + 32 : C; }
	static TCHAR ToUpper(TCHAR C) { return C >= 'a' && C <= 'z' ? C - 32 : C; }
	static bool IsDigit(TCHAR C) { return C >= '0' && C <= '9'; }
	static bool IsAlpha(TCHAR C) { return ToLower(C) != ToUpper(C); }
	static bool IsAlnum(TCHAR C) { return IsAlpha(C) || IsDigit(C); }
	static bool IsWhitespace(TCHAR C) { return C == ' ' || (C >= '\t' && C <= '\r'); }
};

struct FCString
{
	static int32 Strlen(const TCHAR* Text) { return int32(Count(Text)); }
	static int32 Strncmp(const TCHAR* A, const TCHAR* B, SIZE_T Limit);
	static int32 Strnicmp(const TCHAR* A, const TCHAR* B, SIZE_T Limit);
	static int32 Strcmp(const TCHAR* A, const TCHAR* B) { return Strncmp(A, B, MAX_int32); }
	static int32 Stricmp(const TCHAR* A, const TCHAR* B) { return Strnicmp(A, B, MAX_int32); }
	static int32 Atoi(const TCHAR* Text) { return int32(Atoi64(Text)); }
	static int64 Atoi64(const TCHAR* Text);
	static double Atod(const TCHAR* Text);
	static bool ToBool(const TCHAR* Text);

private:
	static SIZE_T Count(const TCHAR* Text)
	{
		SIZE_T Length = 0;
		while (Text[Length])
		{
			++Length;
		}
		return Length;
	}
};

struct FCStringAnsi
{
	static int32 Strlen(const ANSICHAR* Text) { return int32(__builtin_strlen(Text)); }
};
