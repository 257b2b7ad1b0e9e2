#pragma once

#include "Containers/UnrealString.h"

/** Owns the converted text, so a pointer from Get() dies with it. Unpaired surrogates become '?'. */
class FTCHARToUTF8
{
public:
	explicit FTCHARToUTF8(const TCHAR* Text) : FTCHARToUTF8(Text, FCString::Strlen(Text)) {}
	FTCHARToUTF8(const TCHAR* Text, int32 Count);
	const ANSICHAR* Get() const { return Converted.GetData(); }
	int32 Length() const { return Converted.Num() - 1; }

private:
	TArray<ANSICHAR> Converted;
};

/** Owns the converted text, so a pointer from Get() dies with it. Bytes that are not UTF-8 become '?'. */
class FUTF8ToTCHAR
{
public:
	explicit FUTF8ToTCHAR(const ANSICHAR* Text) : FUTF8ToTCHAR(Text, FCStringAnsi::Strlen(Text)) {}
	FUTF8ToTCHAR(const ANSICHAR* Text, int32 Count);
	const TCHAR* Get() const { return Converted.GetData(); }
	int32 Length() const { return Converted.Num() - 1; }

private:
	TArray<TCHAR> Converted;
};

#define TCHAR_TO_UTF8(Text) (FTCHARToUTF8((const TCHAR*)(Text)).Get())
#define UTF8_TO_TCHAR(Text) (FUTF8ToTCHAR((const ANSICHAR*)(Text)).Get())
