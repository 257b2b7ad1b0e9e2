#pragma once

#include "Templates/UniquePtr.h"

template <typename Signature>
class TFunction;
template <typename Signature>
class TUniqueFunction;
template <typename Signature>
class TFunctionRef;

namespace StandIn
{
template <bool bCopyable, typename Result, typename... Params>
class TCallable
{
	struct IBody
	{
		virtual ~IBody() = default;
		virtual Result Call(Params... Arguments) = 0;
		virtual IBody* Clone() const = 0;
	};
	template <typename F>
	struct TBody final : IBody
	{
		F Function;
		explicit TBody(F InFunction) : Function(MoveTemp(InFunction)) {}
		Result Call(Params... Arguments) override
		{
			return static_cast<Result>(Function(Forward<Params>(Arguments)...));
		}
		IBody* Clone() const override
		{
			if constexpr (bCopyable)
			{
				return new TBody(Function);
			}
			else
			{
				return nullptr;
			}
		}
	};
	TUniquePtr<IBody> Body;

public:
	TCallable() = default;
	TCallable(decltype(nullptr)) {}
	template <typename F>
	requires(!std::is_base_of_v<TCallable, std::decay_t<F>> && std::is_invocable_v<std::decay_t<F>&, Params...>)
		TCallable(F&& Function)
		: Body(new TBody<std::decay_t<F>>(Forward<F>(Function)))
	{
	}
	TCallable(const TCallable& Other) : Body(Other.Body ? Other.Body->Clone() : nullptr) { static_assert(bCopyable); }
	TCallable(TCallable&&) = default;
	TCallable& operator=(TCallable Other)
	{
		Body = MoveTemp(Other.Body);
		return *this;
	}

	explicit operator bool() const { return Body.IsValid(); }
	void Reset() { Body.Reset(); }
	Result operator()(Params... Arguments) const
	{
		check(Body);
		return Body->Call(Forward<Params>(Arguments)...);
	}
};
}

template <typename Result, typename... Params>
class TFunction<Result(Params...)> : public StandIn::TCallable<true, Result, Params...>
{
	using StandIn::TCallable<true, Result, Params...>::TCallable;
};

template <typename Result, typename... Params>
class TUniqueFunction<Result(Params...)> : public StandIn::TCallable<false, Result, Params...>
{
	using StandIn::TCallable<false, Result, Params...>::TCallable;
};

template <typename Result, typename... Params>
class TFunctionRef<Result(Params...)>
{
public:
	template <typename F>
	requires(!std::is_same_v<TFunctionRef, std::decay_t<F>> && std::is_invocable_v<F&, Params...>)
		TFunctionRef(F&& Function)
		: Target((void*)&Function), Call([](void* Erased, Params... Arguments) {
			  return static_cast<Result>((*(std::remove_reference_t<F>*)Erased)(Forward<Params>(Arguments)...));
		  })
	{
	}
	Result operator()(Params... Arguments) const { return Call(Target, Forward<Params>(Arguments)...); }

private:
	void* Target;
	Result (*Call)(void*, Params...);
};
