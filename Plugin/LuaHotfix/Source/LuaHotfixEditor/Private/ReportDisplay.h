#pragma once

#include "CoreMinimal.h"

class ILuaHotfixModule;
struct FLuaHotfixReport;

namespace LuaHotfix
{
/** One line about a report. For a failure it gives the file and the line. */
FString Headline(const FLuaHotfixReport& Report);

/** Shows a notification. Bad news stays longer. */
void Notify(const FString& Text, bool bIsGoodNews);

/** Puts each report in the message log, and its headline in a notification. */
class FReportDisplay : private FNoncopyable
{
public:
	explicit FReportDisplay(ILuaHotfixModule& InRuntime);
	~FReportDisplay();

private:
	void Show(const FLuaHotfixReport& Report);

	ILuaHotfixModule& Runtime;
	FString LastText;
	uint64 LastFrame = 0;
};
}
