#include "Binding/LuaHotfixCallback.h"

#include "Binding/BindingApi.h"
#include "UObject/Package.h"

void ULuaHotfixCallback::Fire() {}

FName ULuaHotfixCallback::FunctionName()
{
	static const FName Name(TEXT("Fire"));
	return Name;
}

void ULuaHotfixCallback::ProcessEvent(UFunction* Function, void* Parameters)
{
	if (IsInGameThread() && Function->GetFName() == FunctionName())
	{
		LuaHotfix::Binding::OnCallback(reinterpret_cast<std::size_t>(this), static_cast<uint8*>(Parameters));
	}
}

UWorld* ULuaHotfixCallback::GetWorld() const
{
	const UObject* Found = Owner.Get();
	return Found ? Found->GetWorld() : nullptr;
}

namespace LuaHotfix::Binding
{
namespace
{
FScriptDelegate DelegateTo(UObject* Proxy)
{
	FScriptDelegate Delegate;
	if (Proxy)
	{
		Delegate.BindUFunction(Proxy, ULuaHotfixCallback::FunctionName());
	}
	return Delegate;
}

/** A sparse delegate has no list until something is added to it. */
const FMulticastScriptDelegate* ListenersOf(const FProperty& Property, const uint8* Value)
{
	return static_cast<const FMulticastDelegateProperty&>(Property).GetMulticastDelegate(Value);
}
}

UObject* MakeProxy(const UObject& Owner)
{
	// With the owner as its outer, the proxy would keep the owner alive.
	ULuaHotfixCallback* Proxy = NewObject<ULuaHotfixCallback>(GetTransientPackage());
	Proxy->Owner = Mutable(Owner);
	return Proxy;
}

void RetireProxy(const UObject& Proxy)
{
	// Delegates and timers hold it weakly, so they all let go at once.
	if (UObjectInitialized())
	{
		Mutable(Proxy)->MarkAsGarbage();
	}
}

void BindDelegate(uint8* Value, UObject* Proxy)
{
	*reinterpret_cast<FScriptDelegate*>(Value) = DelegateTo(Proxy);
}

void AddToMulticast(const FProperty& Property, UObject* Owner, uint8* Value, const UObject& Proxy)
{
	static_cast<const FMulticastDelegateProperty&>(Property).AddDelegate(DelegateTo(Mutable(Proxy)), Owner, Value);
}

void RemoveFromMulticast(const FProperty& Property, UObject* Owner, uint8* Value, UObject* Proxy)
{
	const FMulticastDelegateProperty& Multicast = static_cast<const FMulticastDelegateProperty&>(Property);
	if (Proxy)
	{
		Multicast.RemoveDelegate(DelegateTo(Proxy), Owner, Value);
	}
	else
	{
		Multicast.ClearDelegate(Owner, Value);
	}
}

bool IsDelegateBound(const FProperty& Property, const uint8* Value)
{
	if (CastField<FDelegateProperty>(&Property))
	{
		return reinterpret_cast<const FScriptDelegate*>(Value)->IsBound();
	}
	// The engine's IsBound also counts listeners that have died.
	const FMulticastScriptDelegate* Listeners = ListenersOf(Property, Value);
	return Listeners && Listeners->GetAllObjects().Num() > 0;
}

void FireDelegate(const FProperty& Property, const uint8* Value, uint8* Parameters)
{
	if (CastField<FDelegateProperty>(&Property))
	{
		const FScriptDelegate Delegate = *reinterpret_cast<const FScriptDelegate*>(Value);
		if (Delegate.IsBound())
		{
			Delegate.ProcessDelegate<UObject>(Parameters);
		}
	}
	else if (const FMulticastScriptDelegate* Listeners = ListenersOf(Property, Value))
	{
		FMulticastScriptDelegate(*Listeners).ProcessMulticastDelegate<UObject>(Parameters);
	}
}
}
