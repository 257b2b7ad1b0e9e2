#pragma once

#include "Binding/LuaHotfixValueKind.h"
#include "CoreMinimal.h"

#include <atomic>
#include <type_traits>
#include <utility>

/**
 * Lets luahotfix.patch replace a C++ function, for direct calls too. Put it on the function's first line, with the
 * function's name, then this (unless it is static), then every parameter in order:
 *
 *     int32 AEntity::Heal(int32 Amount)
 *     {
 *         LUAHOTFIX_PATCHABLE(AEntity::Heal, this, Amount);
 *
 * The function may not be overloaded or return a reference. Until it is patched, it costs one branch.
 */
#define LUAHOTFIX_PATCHABLE(Function, ...)                                                                             \
	struct FLuaHotfixName                                                                                              \
	{                                                                                                                  \
		static const TCHAR* Get() { return TEXT(#Function); }                                                          \
	};                                                                                                                 \
	using FLuaHotfixMark = LuaHotfix::TMark<FLuaHotfixName, decltype(&Function)>;                                      \
	if (UNLIKELY(FLuaHotfixMark::Point.IsPatched()) && FLuaHotfixMark::Point.ShouldDivert())                           \
	return FLuaHotfixMark::Divert([&](auto&... LuaHotfixValues) { return Function(LuaHotfixValues...); })(__VA_ARGS__)

namespace LuaHotfix
{
struct FMarkedValue
{
	FValueKind Type;
	bool bIsOutput = false;
	bool bIsResult = false;
};

/** One marked function. Each registers itself when its module loads. */
class LUAHOTFIX_API FPatchPoint
{
public:
	/** Runs the C++ body on the addresses of its parameters, followed by that of its result. */
	using FBody = TFunctionRef<void(const size_t*)>;

	FPatchPoint(const TCHAR* InName, bool bInHasSelf, TArray<FMarkedValue> (*InDescribe)());
	~FPatchPoint();

	FORCEINLINE bool IsPatched() const { return bIsPatched.load(std::memory_order_relaxed); }

	/** False off the game thread, and for the one call by which the patch reaches the body. */
	bool ShouldDivert();

	void Call(const UObject* Self, const size_t* Values, size_t Count, FBody Body);

private:
	friend struct FPatchPoints;

	struct FRunningCall
	{
		const UObject* Self;
		FBody Body;
	};

	void RunBody(const size_t* Values);

	std::atomic<bool> bIsPatched = false;
	bool bLetThrough = false;
	bool bHasSelf;
	uint32 Number;
	const TCHAR* Name;
	TArray<FMarkedValue> (*Describe)();
	FRunningCall* Running = nullptr;
};

template <typename NameType, bool bHasSelf, typename ResultType, typename... ParameterTypes>
struct TMarkBase
{
	static_assert(!std::is_reference_v<ResultType>, "A patchable function cannot return a reference");

	static TArray<FMarkedValue> Describe()
	{
		TArray<FMarkedValue> Values;
		(Values.Add({TValueKind<std::decay_t<ParameterTypes>>::Describe(),
			 std::is_same_v<ParameterTypes, std::decay_t<ParameterTypes>&>, false}),
			...);
		if constexpr (!std::is_void_v<ResultType>)
		{
			Values.Add({TValueKind<std::decay_t<ResultType>>::Describe(), false, true});
		}
		return Values;
	}

	static inline FPatchPoint Point{NameType::Get(), bHasSelf, &Describe};

	/** A second call takes the arguments, so that the macro needs no comma before an empty list. */
	template <typename BodyType>
	FORCEINLINE static auto Divert(BodyType Body)
	{
		if constexpr (bHasSelf)
		{
			return [Body](const UObject* Self, auto&... Values) { return Call(Body, Self, Values...); };
		}
		else
		{
			return [Body](auto&... Values) { return Call(Body, nullptr, Values...); };
		}
	}

private:
	// Out of line, and with the function's own parameter types, so that the unpatched path keeps its registers.
	template <typename BodyType>
	FORCENOINLINE static ResultType Call(BodyType Body, const UObject* Self, ParameterTypes... Parameters)
	{
		const auto Run = [&Body](const size_t* At) { Unpack(Body, At, std::index_sequence_for<ParameterTypes...>()); };
		if constexpr (std::is_void_v<ResultType>)
		{
			const size_t Values[] = {reinterpret_cast<size_t>(&Parameters)..., 0};
			Point.Call(Self, Values, sizeof...(Parameters), Run);
		}
		else
		{
			std::decay_t<ResultType> Result{};
			const size_t Values[] = {reinterpret_cast<size_t>(&Parameters)..., reinterpret_cast<size_t>(&Result)};
			Point.Call(Self, Values, sizeof...(Parameters) + 1, Run);
			return Result;
		}
	}

	template <typename BodyType, size_t... Indices>
	static void Unpack(BodyType& Body, [[maybe_unused]] const size_t* At, std::index_sequence<Indices...>)
	{
		if constexpr (std::is_void_v<ResultType>)
		{
			Body(*reinterpret_cast<std::decay_t<ParameterTypes>*>(At[Indices])...);
		}
		else
		{
			*reinterpret_cast<std::decay_t<ResultType>*>(At[sizeof...(Indices)]) =
				Body(*reinterpret_cast<std::decay_t<ParameterTypes>*>(At[Indices])...);
		}
	}
};

template <typename NameType, typename FunctionType>
struct TMark;

template <typename NameType, typename ResultType, typename... ParameterTypes>
struct TMark<NameType, ResultType (*)(ParameterTypes...)> : TMarkBase<NameType, false, ResultType, ParameterTypes...>
{
};

template <typename NameType, typename ClassType, typename ResultType, typename... ParameterTypes>
struct TMark<NameType, ResultType (ClassType::*)(ParameterTypes...)>
	: TMarkBase<NameType, true, ResultType, ParameterTypes...>
{
};

template <typename NameType, typename ClassType, typename ResultType, typename... ParameterTypes>
struct TMark<NameType, ResultType (ClassType::*)(ParameterTypes...) const>
	: TMarkBase<NameType, true, ResultType, ParameterTypes...>
{
};
}
