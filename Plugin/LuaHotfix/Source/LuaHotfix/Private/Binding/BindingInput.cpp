// Adds and removes the bindings of an input component.

#include "Binding/BindingApi.h"
#include "Binding/LuaHotfixCallback.h"
#include "Components/InputComponent.h"
#include "GameFramework/Actor.h"
#include "GameFramework/InputSettings.h"
#include "InputCoreTypes.h"
#include "UObject/UObjectIterator.h"

namespace LuaHotfix::Binding
{
namespace
{
template <typename TBinding, typename TDelegate>
TBinding BoundTo(TBinding Made, TDelegate TBinding::*Delegate, const UObject& Proxy, const FInputRequest& Request)
{
	Made.bConsumeInput = Request.consume;
	Made.bExecuteWhenPaused = Request.when_paused;
	(Made.*Delegate).BindDelegate(Mutable(Proxy), ULuaHotfixCallback::FunctionName());
	return Made;
}
}

bool IsInputName(EInputKind Kind, rust::Str Name)
{
	const FName Found = FindName(Name);
	TArray<FName> Names;
	switch (Kind)
	{
	case EInputKind::Key:
		return !Found.IsNone() && FKey(Found).IsValid();
	case EInputKind::Touch:
		return Name == "Touch";
	case EInputKind::Action:
		GetDefault<UInputSettings>()->GetActionNames(Names);
		break;
	case EInputKind::Axis:
		GetDefault<UInputSettings>()->GetAxisNames(Names);
		break;
	default:
		break;
	}
	return !Found.IsNone() && Names.Contains(Found);
}

rust::Vec<std::size_t> InputReceivers()
{
	rust::Vec<std::size_t> Pairs;
	for (TObjectIterator<UInputComponent> It; It; ++It)
	{
		AActor* Actor = Cast<AActor>(It->GetOuter());
		if (IsValid(Actor) && Actor->InputComponent == *It)
		{
			Pairs.push_back(reinterpret_cast<std::size_t>(static_cast<UObject*>(Actor)));
			Pairs.push_back(reinterpret_cast<std::size_t>(static_cast<UObject*>(*It)));
		}
	}
	return Pairs;
}

void AddInput(const UObject& Component, const UObject& Proxy, const FInputRequest& Request)
{
	UInputComponent* Input = As<UInputComponent>(Component);
	const FName Name(*ToFString(Request.name));
	const EInputEvent Event = static_cast<EInputEvent>(Request.event);
	switch (Request.kind)
	{
	case EInputKind::Key: {
		const FInputChord Chord(FKey(Name), Request.shift, Request.ctrl, Request.alt, Request.cmd);
		Input->KeyBindings.Add(BoundTo(FInputKeyBinding(Chord, Event), &FInputKeyBinding::KeyDelegate, Proxy, Request));
		break;
	}
	case EInputKind::Action:
		Input->AddActionBinding(
			BoundTo(FInputActionBinding(Name, Event), &FInputActionBinding::ActionDelegate, Proxy, Request));
		break;
	case EInputKind::Axis:
		Input->AxisBindings.Add(BoundTo(FInputAxisBinding(Name), &FInputAxisBinding::AxisDelegate, Proxy, Request));
		break;
	case EInputKind::Touch:
		Input->TouchBindings.Add(
			BoundTo(FInputTouchBinding(Event), &FInputTouchBinding::TouchDelegate, Proxy, Request));
		break;
	default:
		break;
	}
}

void RemoveInput(const UObject& Component, const UObject& Proxy)
{
	UInputComponent* Input = As<UInputComponent>(Component);
	Input->KeyBindings.RemoveAll([&](const FInputKeyBinding& It) { return It.KeyDelegate.IsBoundToObject(&Proxy); });
	Input->AxisBindings.RemoveAll([&](const FInputAxisBinding& It) { return It.AxisDelegate.IsBoundToObject(&Proxy); });
	Input->TouchBindings.RemoveAll(
		[&](const FInputTouchBinding& It) { return It.TouchDelegate.IsBoundToObject(&Proxy); });
	for (int32 Index = Input->GetNumActionBindings() - 1; Index >= 0; --Index)
	{
		if (Input->GetActionBinding(Index).ActionDelegate.IsBoundToObject(&Proxy))
		{
			Input->RemoveActionBinding(Index);
		}
	}
}
}
