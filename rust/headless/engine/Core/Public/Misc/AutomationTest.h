#pragma once

#include "CoreMinimal.h"

#define STANDIN_TEST_FLAGS                                                                                             \
	EditorContext = 0x1, ClientContext = 0x2, ServerContext = 0x4, CommandletContext = 0x8, SmokeFilter = 0x1000000,   \
	EngineFilter = 0x2000000, ProductFilter = 0x4000000, PerfFilter = 0x8000000
#if STANDIN_ENGINE_MINOR >= 5
enum class EAutomationTestFlags
{
	STANDIN_TEST_FLAGS
};
ENUM_CLASS_FLAGS(EAutomationTestFlags)
#else
struct EAutomationTestFlags
{
	enum Type
	{
		STANDIN_TEST_FLAGS
	};
};
#endif

namespace EAutomationExpectedErrorFlags
{
enum MatchType
{
	Exact,
	Contains
};
}

class FAutomationTestBase
{
public:
	FAutomationTestBase(const TCHAR* InName, uint32 InFlags);
	virtual ~FAutomationTestBase() = default;

	void AddError(const FString& Text);
	void AddInfo(const FString& Text);
	bool HasAnyErrors() const { return bFailed; }
	/** Pattern is a regular expression, without case, unless bIsRegex is false. Occurrences of 0 means at least once.
	 */
	void AddExpectedError(FString Pattern,
		EAutomationExpectedErrorFlags::MatchType Match = EAutomationExpectedErrorFlags::Contains, int32 Occurrences = 1,
		bool bIsRegex = true);

	bool TestTrue(const FString& What, bool bValue) { return Expect(bValue, What, TEXT("true"), TEXT("false")); }
	bool TestFalse(const FString& What, bool bValue) { return Expect(!bValue, What, TEXT("false"), TEXT("true")); }
	bool TestNull(const FString& What, const void* Pointer)
	{
		return Expect(!Pointer, What, TEXT("null"), TEXT("not null"));
	}
	bool TestNotNull(const FString& What, const void* Pointer)
	{
		return Expect(Pointer, What, TEXT("not null"), TEXT("null"));
	}
	/** Ignores case, as the engine's does. */
	bool TestEqual(const FString& What, const FString& Actual, const FString& Expected)
	{
		return Expect(Actual == Expected, What, Expected, Actual);
	}
	bool TestEqual(const FString& What, double Actual, double Expected, double Tolerance = UE_KINDA_SMALL_NUMBER)
	{
		return Expect(FMath::IsNearlyEqual(Actual, Expected, Tolerance), What, Show(Expected), Show(Actual));
	}
	template <typename T>
	bool TestEqual(const FString& What, const T& Actual, const T& Expected)
	{
		return Expect(Actual == Expected, What, Show(Expected), Show(Actual));
	}
	template <typename T>
	bool TestNotEqual(const FString& What, const T& Actual, const T& Other)
	{
		return Expect(!(Actual == Other), What, TEXT("different"), Show(Actual));
	}

protected:
	virtual bool RunTest(const FString& Parameters) = 0;

private:
	friend class FStandInTestRunner;
	struct FExpectedError
	{
		FString Pattern;
		bool bExact;
		bool bIsRegex;
		int32 Wanted;
		int32 Seen;
	};

	template <typename T>
	static FString Show(const T& Value)
	{
		if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
		{
			return FString::Printf(TEXT("%lld"), int64(Value));
		}
		else if constexpr (std::is_floating_point_v<T>)
		{
			return FString::Printf(TEXT("%g"), Value);
		}
		else if constexpr (requires { Value.ToString(); })
		{
			return Value.ToString();
		}
		else
		{
			return TEXT("another value");
		}
	}
	bool Expect(bool bHolds, const FString& What, const FString& Expected, const FString& Actual);

	const TCHAR* TestName;
	uint32 TestFlags;
	bool bFailed = false;
	TArray<FExpectedError> ExpectedErrors;
};

#define IMPLEMENT_SIMPLE_AUTOMATION_TEST(Class, Name, Flags)                                                           \
	class Class : public FAutomationTestBase                                                                           \
	{                                                                                                                  \
	public:                                                                                                            \
		Class() : FAutomationTestBase(TEXT("") Name, uint32(Flags)) {}                                                 \
                                                                                                                       \
	protected:                                                                                                         \
		bool RunTest(const FString& Parameters) override;                                                              \
	};                                                                                                                 \
	namespace                                                                                                          \
	{                                                                                                                  \
	Class Class##AutomationTestInstance;                                                                               \
	}
