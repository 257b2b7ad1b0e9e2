#pragma once

#include "Containers/UnrealString.h"
#include "Templates/SharedPointer.h"

/** Shared, immutable text. Zeroed memory is not a valid FText. */
class FText
{
public:
	FText() : FText(GetEmpty()) {}
	static const FText& GetEmpty();
	static FText FromString(const FString& String) { return FText(MakeShared<FString>(String)); }
	template <typename... Args>
	static FText Format(const FText& Pattern, const Args&... Arguments)
	{
		FString Result = Pattern.ToString();
		int32 Index = 0;
		(Result.ReplaceInline(*FString::Printf(TEXT("{%d}"), Index++), *Arguments.ToString()), ...);
		return FromString(Result);
	}

	const FString& ToString() const { return *Data; }
	bool IsEmpty() const { return Data->IsEmpty(); }
	bool EqualTo(const FText& Other) const { return Data->Equals(*Other.Data); }

private:
	explicit FText(TSharedRef<FString> InData) : Data(InData) {}
	TSharedRef<FString> Data;
};

#define NSLOCTEXT(Namespace, Key, Literal) ((void)TEXT(Namespace), FText::FromString(TEXT(Literal)))
#define LOCTEXT(Key, Literal) NSLOCTEXT(LOCTEXT_NAMESPACE, Key, Literal)
#define INVTEXT(Literal) FText::FromString(TEXT(Literal))
