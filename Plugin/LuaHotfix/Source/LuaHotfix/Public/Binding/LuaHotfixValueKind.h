// Describes a C++ type to the binding, for functions that reflection does not know.

#pragma once

#include "CoreMinimal.h"
#include "UObject/Class.h"

#include <type_traits>

namespace LuaHotfix
{
/** In the order of the first values of the bridge's EStorage. */
enum class EValueKind : uint8
{
	Bool,
	Int8,
	Int16,
	Int32,
	Int64,
	UInt8,
	UInt16,
	UInt32,
	UInt64,
	Float,
	Double,
	String,
	Name,
	Text,
	Object,
	Class,
	Struct,
};

struct FValueKind
{
	EValueKind Kind;
	/** The class of an object, or the struct. */
	UObject* Type = nullptr;
};

/** T is a bool, number, enum, FString, FName, FText, pointer to an object, or reflected struct. */
template <typename T>
struct TValueKind
{
	static FValueKind Describe()
	{
		if constexpr (std::is_same_v<T, bool>)
		{
			return {EValueKind::Bool};
		}
		else if constexpr (std::is_enum_v<T>)
		{
			return TValueKind<std::underlying_type_t<T>>::Describe();
		}
		else if constexpr (std::is_integral_v<T>)
		{
			constexpr int32 Width = sizeof(T) == 8 ? 3 : sizeof(T) / 2;
			constexpr EValueKind Narrowest = std::is_signed_v<T> ? EValueKind::Int8 : EValueKind::UInt8;
			return {static_cast<EValueKind>(static_cast<int32>(Narrowest) + Width)};
		}
		else if constexpr (std::is_same_v<T, float> || std::is_same_v<T, double>)
		{
			return {std::is_same_v<T, float> ? EValueKind::Float : EValueKind::Double};
		}
		else if constexpr (std::is_same_v<T, FString>)
		{
			return {EValueKind::String};
		}
		else if constexpr (std::is_same_v<T, FName>)
		{
			return {EValueKind::Name};
		}
		else if constexpr (std::is_same_v<T, FText>)
		{
			return {EValueKind::Text};
		}
		else if constexpr (std::is_pointer_v<T>)
		{
			return {EValueKind::Object, std::remove_cv_t<std::remove_pointer_t<T>>::StaticClass()};
		}
		else
		{
			return {EValueKind::Struct, TBaseStructure<T>::Get()};
		}
	}
};
}
