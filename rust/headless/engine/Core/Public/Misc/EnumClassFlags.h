#pragma once

#include "CoreTypes.h"

#define STANDIN_FLAG_OPERATOR(Enum, Op)                                                                                \
	inline constexpr Enum operator Op(Enum A, Enum B)                                                                  \
	{                                                                                                                  \
		return Enum(std::underlying_type_t<Enum>(A) Op std::underlying_type_t<Enum>(B));                               \
	}                                                                                                                  \
	inline Enum& operator Op##=(Enum& A, Enum B)                                                                       \
	{                                                                                                                  \
		return A = A Op B;                                                                                             \
	}

#define ENUM_CLASS_FLAGS(Enum)                                                                                         \
	STANDIN_FLAG_OPERATOR(Enum, |)                                                                                     \
	STANDIN_FLAG_OPERATOR(Enum, &)                                                                                     \
	STANDIN_FLAG_OPERATOR(Enum, ^)                                                                                     \
	inline constexpr bool operator!(Enum A)                                                                            \
	{                                                                                                                  \
		return !static_cast<std::underlying_type_t<Enum>>(A);                                                          \
	}                                                                                                                  \
	inline constexpr Enum operator~(Enum A)                                                                            \
	{                                                                                                                  \
		return Enum(~static_cast<std::underlying_type_t<Enum>>(A));                                                    \
	}

template <typename Enum>
constexpr bool EnumHasAnyFlags(Enum Flags, Enum Wanted)
{
	return !!(Flags & Wanted);
}
template <typename Enum>
constexpr bool EnumHasAllFlags(Enum Flags, Enum Wanted)
{
	return (Flags & Wanted) == Wanted;
}
