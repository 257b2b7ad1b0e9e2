#include "Misc/Parse.h"

bool FParse::Token(const TCHAR*& Stream, FString& Out, bool)
{
	Out.Empty();
	while (FChar::IsWhitespace(*Stream))
	{
		++Stream;
	}
	const bool bPhrase = *Stream == '"';
	bool bQuoted = false;
	for (; *Stream && (bQuoted || !FChar::IsWhitespace(*Stream)); ++Stream)
	{
		bQuoted ^= *Stream == '"';
		Out += *Stream;
	}
	if (bPhrase)
	{
		Out = Out.TrimQuotes();
	}
	return bPhrase || !Out.IsEmpty();
}

bool FParse::Param(const TCHAR* Stream, const TCHAR* Name)
{
	for (FString Word; Token(Stream, Word, false);)
	{
		if (Word == FString(TEXT("-")) + Name)
		{
			return true;
		}
	}
	return false;
}

bool FParse::Value(const TCHAR* Stream, const TCHAR* Key, FString& Out)
{
	const int32 Found = FString(Stream).Find(Key);
	if (Found == INDEX_NONE)
	{
		return false;
	}
	Stream += Found + FCString::Strlen(Key);
	Out.Empty();
	if (!FChar::IsWhitespace(*Stream))
	{
		Token(Stream, Out, false);
	}
	return true;
}
