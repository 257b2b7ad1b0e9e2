#pragma once

#define STANDIN_FLAG_OPERATOR(Enum, Op)                                                                                \
	inline constexpr Enum operator Op(Enum A, Enum B)                                                                  \
	{                                                                                                                  \
		return Enum(__underlying_type(Enum)(A) Op __underlying_type(Enum)(B));                                         \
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
		return !static_cast<__underlying_type(Enum)>(A);                                                               \
	}                                                                                                                  \
	inline constexpr Enum operator~(Enum A)                                                                            \
	{                                                                                                                  \
		return Enum(~static_cast<__underlying_type(Enum)>(A));                                                         \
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
