// Only UTF-8 crosses the bridge.

#pragma once

#include "Containers/StringConv.h"
#include "CoreMinimal.h"

THIRD_PARTY_INCLUDES_START
#include "Generated/rust/cxx.h"
THIRD_PARTY_INCLUDES_END

namespace LuaHotfix
{
inline FString ToFString(rust::Str Text)
{
	if (Text.empty())
	{
		return FString();
	}
	const FUTF8ToTCHAR Converted(Text.data(), static_cast<int32>(Text.size()));
	return FString(Converted.Length(), Converted.Get());
}

inline rust::String ToRust(const FString& Text)
{
	// The plain constructor throws on invalid UTF-8, which half a surrogate pair would give.
	const FTCHARToUTF8 Converted(*Text, Text.Len());
	return rust::String::lossy(Converted.Get(), static_cast<size_t>(Converted.Length()));
}

inline rust::Vec<rust::String> ToRust(const TArray<FString>& Texts)
{
	rust::Vec<rust::String> Converted;
	for (const FString& Text : Texts)
	{
		Converted.push_back(ToRust(Text));
	}
	return Converted;
}
}
