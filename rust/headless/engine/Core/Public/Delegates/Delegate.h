#pragma once

#include "Delegates/DelegateCombinations.h"
#include "Delegates/IDelegateInstance.h"
#include "Templates/Function.h"
#include "Templates/SharedPointer.h"
#include "UObject/ScriptDelegates.h"

template <typename Signature>
class TDelegate;
template <typename Signature>
class TMulticastDelegate;

/** Gives each of the engine's ways to make a delegate a second name, such as BindRaw or AddRaw for CreateRaw. */
#define STANDIN_DELEGATE_FORMS(Form) Form(Lambda) Form(Static) Form(Raw) Form(UObject) Form(WeakLambda)

template <typename Result, typename... Params>
class TDelegate<Result(Params...)>
{
public:
	template <typename F, typename... Payload>
	static TDelegate CreateLambda(F Function, Payload... Extra)
	{
		TDelegate Made;
		Made.Body = [=](Params... Arguments) mutable -> Result {
			return Function(Forward<Params>(Arguments)..., Extra...);
		};
		return Made;
	}
	template <typename... Payload>
	static TDelegate CreateStatic(std::type_identity_t<Result (*)(Params..., Payload...)> Function, Payload... Extra)
	{
		return CreateLambda(Function, Extra...);
	}
	template <typename T, typename Method, typename... Payload>
	static TDelegate CreateRaw(T* Object, Method Function, Payload... Extra)
	{
		TDelegate Made = CreateLambda(
			[=](Params... Arguments) { return (Object->*Function)(Forward<Params>(Arguments)..., Extra...); });
		Made.Owner = Object;
		return Made;
	}
	template <typename T, typename Method, typename... Payload>
	static TDelegate CreateUObject(T* Object, Method Function, Payload... Extra)
	{
		return CreateRaw(Object, Function, Extra...).DyingWith(Object);
	}
	template <typename F, typename... Payload>
	static TDelegate CreateWeakLambda(const UObject* Object, F Function, Payload... Extra)
	{
		return CreateLambda(Function, Extra...).DyingWith(Object);
	}

#define STANDIN_BIND(Kind)                                                                                             \
	template <typename... Args>                                                                                        \
	void Bind##Kind(Args... Arguments)                                                                                 \
	{                                                                                                                  \
		*this = Create##Kind(Arguments...);                                                                            \
	}
	STANDIN_DELEGATE_FORMS(STANDIN_BIND)
#undef STANDIN_BIND

	void Unbind()
	{
		*this = TDelegate();
	}
	bool IsBound() const
	{
		return Body && !WeakOwner.IsStale();
	}
	bool IsBoundToObject(const void* Object) const
	{
		return Object && Owner == Object;
	}
	Result Execute(Params... Arguments) const
	{
		check(IsBound());
		return Body(Forward<Params>(Arguments)...);
	}
	bool ExecuteIfBound(Params... Arguments) const requires std::is_void_v<Result>
	{
		if (!IsBound())
		{
			return false;
		}
		Body(Forward<Params>(Arguments)...);
		return true;
	}

private:
	TDelegate DyingWith(const UObject* Object)
	{
		Owner = Object;
		WeakOwner = Object;
		return *this;
	}

	TFunction<Result(Params...)> Body;
	const void* Owner = nullptr;
	FWeakObjectPtr WeakOwner;
};

template <typename... Params>
class TMulticastDelegate<void(Params...)>
{
public:
	using FDelegate = TDelegate<void(Params...)>;

	FDelegateHandle Add(FDelegate Delegate)
	{
		return Entries.Add_GetRef({FDelegateHandle(FDelegateHandle::GenerateNewHandle), MoveTemp(Delegate)}).Handle;
	}
#define STANDIN_ADD(Kind)                                                                                              \
	template <typename... Args>                                                                                        \
	FDelegateHandle Add##Kind(Args... Arguments)                                                                       \
	{                                                                                                                  \
		return Add(FDelegate::Create##Kind(Arguments...));                                                             \
	}
	STANDIN_DELEGATE_FORMS(STANDIN_ADD)
#undef STANDIN_ADD

	bool Remove(FDelegateHandle Handle)
	{
		return Entries.RemoveAll([&](const FEntry& Each) { return Each.Handle == Handle; });
	}
	int32 RemoveAll(const void* Object)
	{
		return Entries.RemoveAll([&](const FEntry& Each) { return Each.Delegate.IsBoundToObject(Object); });
	}
	void Clear()
	{
		Entries.Empty();
	}
	bool IsBound() const
	{
		return !Entries.IsEmpty();
	}
	/** Calls the newest first, as the engine does, and skips those that an earlier one removed. */
	void Broadcast(Params... Arguments) const
	{
		for (TArray<FEntry> Pending = Entries; !Pending.IsEmpty();)
		{
			const FEntry Next = Pending.Pop();
			if (Entries.ContainsByPredicate([&](const FEntry& Each) { return Each.Handle == Next.Handle; }))
			{
				Next.Delegate.ExecuteIfBound(Arguments...);
			}
		}
	}

private:
	struct FEntry
	{
		FDelegateHandle Handle;
		FDelegate Delegate;
	};
	TArray<FEntry> Entries;
};

using FSimpleDelegate = TDelegate<void()>;
using FSimpleMulticastDelegate = TMulticastDelegate<void()>;

namespace StandIn
{
/** Binds to the method that Spelling names, such as "&AThing::OnHit". */
FScriptDelegate MakeDynamic(UObject* Object, const TCHAR* Spelling);

template <typename Result, typename... Params>
struct TDynamicDelegate : FScriptDelegate
{
	template <typename T, typename Owner>
	void Internal_BindDynamic(T* Target, Result (Owner::*)(Params...), const TCHAR* Spelling)
	{
		FScriptDelegate::operator=(MakeDynamic(Target, Spelling));
	}
};

template <typename Result, typename... Params>
struct TDynamicMulticastDelegate : FMulticastScriptDelegate
{
	template <typename T, typename Owner>
	void Internal_AddDynamic(T* Object, Result (Owner::*)(Params...), const TCHAR* Spelling)
	{
		Add(MakeDynamic(Object, Spelling));
	}
	template <typename T, typename Owner>
	void Internal_RemoveDynamic(T* Object, Result (Owner::*)(Params...), const TCHAR* Spelling)
	{
		Remove(MakeDynamic(Object, Spelling));
	}
};
}

#define BindDynamic(Object, Method) Internal_BindDynamic(Object, Method, TEXT(#Method))
#define AddDynamic(Object, Method) Internal_AddDynamic(Object, Method, TEXT(#Method))
#define RemoveDynamic(Object, Method) Internal_RemoveDynamic(Object, Method, TEXT(#Method))
