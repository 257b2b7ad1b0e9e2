#pragma once

#include "Components/ActorComponent.h"
#include "Framework/Commands/InputChord.h"
#include "InputComponent.generated.h"

namespace StandIn
{
/** A C++ method, or a reflected function that is given Params. */
/** One or two arguments, laid out as a function's parameters. */
template <typename TFirst, typename TSecond = uint8>
struct TParameters
{
	TFirst First;
	TSecond Second{};
};

template <typename... Params>
struct TInputDelegate
{
	void BindDelegate(UObject* Object, FName Function)
	{
		Native.Unbind();
		Dynamic.BindUFunction(Object, Function);
	}
	template <typename T>
	void BindDelegate(T* Object, void (T::*Method)(Params...))
	{
		Dynamic.Unbind();
		Native.BindUObject(Object, Method);
	}
	template <typename T>
	void BindDelegate(T* Object, void (T::*Method)())
	{
		Dynamic.Unbind();
		Native.BindWeakLambda(Object, [=](Params...) { (Object->*Method)(); });
	}
	bool IsBound() const { return Native.IsBound() || Dynamic.IsBound(); }
	bool IsBoundToObject(const void* Object) const
	{
		return Native.IsBoundToObject(Object) || (Object && Dynamic.GetUObject() == Object);
	}
	void Execute(Params... Arguments) const
	{
		if (!Native.ExecuteIfBound(Arguments...) && Dynamic.IsBound())
		{
			TParameters<Params...> Parameters{Arguments...};
			Dynamic.ProcessDelegate<UObject>(&Parameters);
		}
	}

private:
	TDelegate<void(Params...)> Native;
	FScriptDelegate Dynamic;
};
}

struct FInputBinding
{
	uint8 bConsumeInput : 1 = true;
	uint8 bExecuteWhenPaused : 1 = false;
};

struct FInputKeyBinding : FInputBinding
{
	FInputKeyBinding(const FInputChord InChord, const EInputEvent InEvent) : KeyEvent(InEvent), Chord(InChord) {}
	TEnumAsByte<EInputEvent> KeyEvent;
	FInputChord Chord;
	StandIn::TInputDelegate<FKey> KeyDelegate;
};

struct FInputActionBinding : FInputBinding
{
	FInputActionBinding(const FName InName, const EInputEvent InEvent) : KeyEvent(InEvent), ActionName(InName) {}
	FName GetActionName() const { return ActionName; }
	TEnumAsByte<EInputEvent> KeyEvent;
	StandIn::TInputDelegate<FKey> ActionDelegate;

private:
	FName ActionName;
};

struct FInputAxisBinding : FInputBinding
{
	FInputAxisBinding(const FName InName) : AxisName(InName) {}
	FName AxisName;
	StandIn::TInputDelegate<float> AxisDelegate;
};

/** Kept, but never fired: there is no touch screen. */
struct FInputTouchBinding : FInputBinding
{
	FInputTouchBinding(const EInputEvent InEvent) : KeyEvent(InEvent) {}
	TEnumAsByte<EInputEvent> KeyEvent;
	StandIn::TInputDelegate<ETouchIndex::Type, FVector> TouchDelegate;
};

UCLASS()
class UInputComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	template <typename T>
	FInputKeyBinding& BindKey(const FKey Key, const EInputEvent Event, T* Object, void (T::*Method)())
	{
		KeyBindings.Emplace_GetRef(Key, Event).KeyDelegate.BindDelegate(Object, Method);
		return KeyBindings.Last();
	}
	FInputActionBinding& AddActionBinding(FInputActionBinding Binding) { return ActionBindings.Add_GetRef(Binding); }
	int32 GetNumActionBindings() const { return ActionBindings.Num(); }
	FInputActionBinding& GetActionBinding(int32 Index) { return ActionBindings[Index]; }
	void RemoveActionBinding(int32 Index) { ActionBindings.RemoveAt(Index); }

	TArray<FInputKeyBinding> KeyBindings;
	TArray<FInputAxisBinding> AxisBindings;
	TArray<FInputTouchBinding> TouchBindings;

private:
	TArray<FInputActionBinding> ActionBindings;
};
