#pragma once

#include "CoreMinimal.h"

/** A cursor over the words, quoted strings and marks of a .blueprint file. A mistake in the file is fatal. */
class FBlueprintReader
{
public:
	FBlueprintReader(const FString& InFile, const FString& Text);

	bool AtEnd() const { return Position == Tokens.Num(); }
	/** A string keeps its opening quote here, so that it matches no keyword. */
	FString Peek(int32 Ahead = 0) const
	{
		return Tokens.IsValidIndex(Position + Ahead) ? Tokens[Position + Ahead].Text : FString();
	}
	FString Take();
	bool Accept(const TCHAR* Text);
	void Expect(const TCHAR* Text) { Require(Accept(Text), FString(TEXT("expected ")) + Text); }
	void SkipBlock();
	void Require(bool bHolds, const FString& Message) const;

	int32 Position = 0;

private:
	struct FToken
	{
		FString Text;
		int32 Line;
	};
	FString File;
	TArray<FToken> Tokens;
};
