#pragma once

#include "UObject/Object.h"

template <typename To, typename From>
auto Cast(From* Object)
{
	using FResult = std::conditional_t<std::is_const_v<From>, const To*, To*>;
	UObject* Base = const_cast<std::remove_const_t<From>*>(Object);
	if constexpr (std::is_base_of_v<UObject, To>)
	{
		return FResult(Base && Base->IsA(To::StaticClass()) ? static_cast<To*>(Base) : nullptr);
	}
	else
	{
		return FResult(Base ? Base->GetInterfaceAddress(To::UClassType::StaticClass()) : nullptr);
	}
}

template <typename To, typename From>
auto Cast(const TObjectPtr<From>& Object)
{
	return Cast<To>(Object.Get());
}

template <typename To, typename From>
auto CastChecked(const From& Object)
{
	const auto Result = Cast<To>(Object);
	check(Result);
	return Result;
}
