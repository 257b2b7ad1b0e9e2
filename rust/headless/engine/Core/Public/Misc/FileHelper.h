#pragma once

#include "HAL/FileManager.h"

struct FFileHelper
{
	enum class EEncodingOptions
	{
		AutoDetect,
		ForceUTF8WithoutBOM
	};

	static bool LoadFileToArray(TArray<uint8>& Out, const TCHAR* Path, uint32 Flags = 0);
	static bool LoadFileToString(FString& Out, const TCHAR* Path);
	static bool SaveArrayToFile(TArrayView<const uint8> Bytes, const TCHAR* Path);
	/** AutoDetect writes UTF-16 as soon as the text is not ASCII, as the engine does. */
	static bool SaveStringToFile(
		const FString& Text, const TCHAR* Path, EEncodingOptions Encoding = EEncodingOptions::AutoDetect);
};
