#include "Misc/AutomationTest.h"

#include "Misc/OutputDeviceRedirector.h"
#include "StandIn/Process.h"

#include <regex.h>

/** Runs one test, and fails it for any error in the log that it did not expect. */
class FStandInTestRunner final : public FOutputDevice
{
public:
	static TArray<FAutomationTestBase*>& All()
	{
		static TArray<FAutomationTestBase*> Tests;
		return Tests;
	}

	static bool RunAll(const FString& Prefix, bool bBenchmarks)
	{
		TGuardValue<bool> Testing(GIsAutomationTesting, true);
		All().Sort([](const FAutomationTestBase& A, const FAutomationTestBase& B) {
			return FString(A.TestName) < B.TestName;
		});
		const uint32 Context =
			uint32(GIsEditor ? EAutomationTestFlags::EditorContext : EAutomationTestFlags::ClientContext);
		int32 Passed = 0;
		int32 Failed = 0;
		for (FAutomationTestBase* Each : All())
		{
			const bool bIsBenchmark = Each->TestFlags & uint32(EAutomationTestFlags::PerfFilter);
			if ((Each->TestFlags & Context) && bIsBenchmark == bBenchmarks &&
				FString(Each->TestName).Left(Prefix.Len()) == Prefix)
			{
				++(FStandInTestRunner(*Each).Run() ? Passed : Failed);
			}
		}
		StandIn::PrintLine(FString::Printf(TEXT("%d passed, %d failed"), Passed, Failed));
		return Passed > 0 && Failed == 0;
	}

	void Serialize(const TCHAR* Text, ELogVerbosity::Type Verbosity, const FName&) override
	{
		if (Verbosity > ELogVerbosity::Warning)
		{
			return;
		}
		if (auto* Expected =
				Test.ExpectedErrors.FindByPredicate([Text](const auto& Each) { return Matches(Each, Text); }))
		{
			++Expected->Seen;
		}
		else if (Verbosity != ELogVerbosity::Warning)
		{
			Test.AddError(FString(TEXT("Unexpected error in the log: ")) + Text);
		}
	}

private:
	explicit FStandInTestRunner(FAutomationTestBase& InTest) : Test(InTest) {}

	bool Run()
	{
		StandIn::PrintLine(FString(TEXT("Test started: ")) + Test.TestName);
		Test.bFailed = false;
		Test.ExpectedErrors.Empty();
		GLog->AddOutputDevice(this);
		const bool bReturned = Test.RunTest(FString());
		GLog->RemoveOutputDevice(this);
		for (const auto& Expected : Test.ExpectedErrors)
		{
			if (Expected.Wanted >= 0 && (Expected.Wanted ? Expected.Seen != Expected.Wanted : Expected.Seen == 0))
			{
				Test.AddError(FString::Printf(TEXT("Expected '%s' in the log %d times, and saw it %d times"),
					*Expected.Pattern, Expected.Wanted, Expected.Seen));
			}
		}
		const bool bPassed = bReturned && !Test.bFailed;
		StandIn::PrintLine(FString(bPassed ? TEXT("Test passed: ") : TEXT("Test FAILED: ")) + Test.TestName);
		return bPassed;
	}

	static bool Matches(const FAutomationTestBase::FExpectedError& Expected, const FString& Text)
	{
		if (!Expected.bIsRegex)
		{
			return Expected.bExact ? Text == Expected.Pattern : Text.Contains(Expected.Pattern);
		}
		const FString Pattern = Expected.bExact ? TEXT("^") + Expected.Pattern + TEXT("$") : Expected.Pattern;
		regex_t Compiled;
		if (regcomp(&Compiled, TCHAR_TO_UTF8(*Pattern), REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
		{
			return false;
		}
		const bool bMatches = regexec(&Compiled, TCHAR_TO_UTF8(*Text), 0, nullptr, 0) == 0;
		regfree(&Compiled);
		return bMatches;
	}

	FAutomationTestBase& Test;
};

bool StandIn::RunAutomationTests(const FString& Prefix, bool bBenchmarks)
{
	return FStandInTestRunner::RunAll(Prefix, bBenchmarks);
}

FAutomationTestBase::FAutomationTestBase(const TCHAR* InName, uint32 InFlags) : TestName(InName), TestFlags(InFlags)
{
	FStandInTestRunner::All().Add(this);
}

void FAutomationTestBase::AddError(const FString& Text)
{
	bFailed = true;
	StandIn::PrintLine(TEXT("Test error: ") + Text);
}

void FAutomationTestBase::AddInfo(const FString& Text)
{
	StandIn::PrintLine(Text);
}

void FAutomationTestBase::AddExpectedError(
	FString Pattern, EAutomationExpectedErrorFlags::MatchType Match, int32 Occurrences, bool bIsRegex)
{
	ExpectedErrors.Add({Pattern, Match == EAutomationExpectedErrorFlags::Exact, bIsRegex, Occurrences, 0});
}

bool FAutomationTestBase::Expect(bool bHolds, const FString& What, const FString& Expected, const FString& Actual)
{
	if (!bHolds)
	{
		AddError(FString::Printf(TEXT("Expected '%s' to be %s, but it was %s."), *What, *Expected, *Actual));
	}
	return bHolds;
}
