#include "Containers/StringConv.h"

static bool IsSurrogate(uint32 Point)
{
	return Point >= 0xD800 && Point < 0xE000;
}

FTCHARToUTF8::FTCHARToUTF8(const TCHAR* Text, int32 Count)
{
	Converted.SetNumUninitialized(Count * 3 + 1);
	ANSICHAR* Out = Converted.GetData();
	for (const TCHAR* End = Text + Count; Text < End;)
	{
		uint32 Point = *Text++;
		if ((Point & 0xFC00) == 0xD800 && Text < End && (*Text & 0xFC00) == 0xDC00)
		{
			Point = 0x10000 + ((Point & 0x3FF) << 10) + (*Text++ & 0x3FF);
		}
		if (Point < 0x80 || IsSurrogate(Point))
		{
			*Out++ = Point < 0x80 ? ANSICHAR(Point) : '?';
			continue;
		}
		int32 Trailing = Point < 0x800 ? 1 : Point < 0x10000 ? 2 : 3;
		*Out++ = ANSICHAR((0xFF80 >> Trailing) | (Point >> (6 * Trailing)));
		while (Trailing--)
		{
			*Out++ = ANSICHAR(0x80 | ((Point >> (6 * Trailing)) & 0x3F));
		}
	}
	*Out++ = 0;
	Converted.SetNumUninitialized(int32(Out - Converted.GetData()));
}

FUTF8ToTCHAR::FUTF8ToTCHAR(const ANSICHAR* Text, int32 Count)
{
	static constexpr uint32 Smallest[] = {0x80, 0x80, 0x800, 0x10000};
	Converted.SetNumUninitialized(Count + 1);
	TCHAR* Out = Converted.GetData();
	for (const ANSICHAR* End = Text + Count; Text < End;)
	{
		const uint8 Lead = uint8(*Text++);
		if (Lead < 0x80)
		{
			*Out++ = Lead;
			continue;
		}
		const int32 Trailing = Lead >= 0xF8 ? 0 : Lead >= 0xF0 ? 3 : Lead >= 0xE0 ? 2 : Lead >= 0xC0 ? 1 : 0;
		uint32 Point = Lead & (0x3F >> Trailing);
		int32 Missing = Trailing;
		for (; Missing && Text < End && (*Text & 0xC0) == 0x80; --Missing)
		{
			Point = Point << 6 | (*Text++ & 0x3F);
		}
		if (Missing || Point < Smallest[Trailing] || Point > 0x10FFFF || IsSurrogate(Point))
		{
			Point = '?';
		}
		if (Point >= 0x10000)
		{
			*Out++ = TCHAR(0xD800 + ((Point - 0x10000) >> 10));
			Point = 0xDC00 + (Point & 0x3FF);
		}
		*Out++ = TCHAR(Point);
	}
	*Out++ = 0;
	Converted.SetNumUninitialized(int32(Out - Converted.GetData()));
}
