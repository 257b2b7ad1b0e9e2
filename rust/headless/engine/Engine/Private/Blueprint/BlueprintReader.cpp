#include "Blueprint/BlueprintReader.h"

#include "StandIn/Content.h"

FBlueprintReader::FBlueprintReader(const FString& InFile, const FString& Text) : File(InFile)
{
	int32 Line = 1;
	for (const TCHAR* Next = *Text; *Next;)
	{
		const TCHAR* Start = Next++;
		const TCHAR First = *Start;
		const auto Through = [&](auto Continues) {
			while (*Next && Continues(*Next))
			{
				++Next;
			}
			return FString(int32(Next - Start), Start);
		};
		Line += First == '\n';
		if (FChar::IsWhitespace(First))
		{
			continue;
		}
		if (First == '#')
		{
			Through([](TCHAR C) { return C != '\n'; });
		}
		else if (First == '"' || First == '`')
		{
			Tokens.Add({Through([First](TCHAR C) { return C != First; }).Mid(First == '`'), Line});
			Next += *Next != 0;
		}
		else if (First == '-' && *Next == '>')
		{
			Tokens.Add({Through([](TCHAR C) { return C == '>'; }), Line});
		}
		else
		{
			// Paths and numbers hold dots. Other words end at one.
			const bool bDotted = First == '/' || First == '-' || FChar::IsDigit(First);
			const auto InWord = [bDotted](TCHAR C) {
				return FChar::IsAlnum(C) || C == '_' || C > 127 || (bDotted && (C == '.' || C == '/'));
			};
			Tokens.Add({bDotted || InWord(First) ? Through(InWord) : FString(1, Start), Line});
		}
	}
}

FString FBlueprintReader::Take()
{
	Require(!AtEnd(), TEXT("the file ends too soon"));
	FString Text = Tokens[Position++].Text;
	Text.RemoveFromStart(TEXT("\""));
	return Text;
}

bool FBlueprintReader::Accept(const TCHAR* Text)
{
	const bool bThere = Peek().Equals(Text);
	Position += bThere;
	return bThere;
}

void FBlueprintReader::SkipBlock()
{
	Expect(TEXT("{"));
	while (!Accept(TEXT("}")))
	{
		Peek() == TEXT("{") ? SkipBlock() : void(Take());
	}
}

void FBlueprintReader::Require(bool bHolds, const FString& Message) const
{
	if (!bHolds)
	{
		UE_LOG(LogEngine, Fatal, TEXT("%s:%d: %s"), *File, Position > 0 ? Tokens[Position - 1].Line : 1, *Message);
	}
}
