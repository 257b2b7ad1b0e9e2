#include "GameFramework/PlayerController.h"

#include "Components/InputComponent.h"
#include "EngineUtils.h"
#include "GameFramework/InputSettings.h"

void APlayerController::PostInitializeComponents()
{
	SetupInputComponent();
	if (GetWorld()->FirstPlayerController)
	{
		return;
	}
	GetWorld()->FirstPlayerController = this;
	for (AActor* Actor : TActorRange<AActor>(GetWorld()))
	{
		if (Actor->AutoReceiveInput != EAutoReceiveInput::Disabled)
		{
			Actor->EnableInput(this);
		}
	}
}

void APlayerController::SetupInputComponent()
{
	EnableInput(this);
}

void APlayerController::PushInputComponent(UInputComponent* Component)
{
	InputStack.Remove(Component);
	InputStack.Insert(Component, 0);
}

bool APlayerController::IsHeld(const FInputChord& Chord) const
{
	return (!Chord.bShift || HeldKeys.Contains(EKeys::LeftShift)) &&
		   (!Chord.bCtrl || HeldKeys.Contains(EKeys::LeftControl)) &&
		   (!Chord.bAlt || HeldKeys.Contains(EKeys::LeftAlt)) && (!Chord.bCmd || HeldKeys.Contains(EKeys::LeftCommand));
}

bool APlayerController::DispatchKey(UInputComponent& Component, const FInputKeyParams& Params) const
{
	// Handlers may change the bindings, so they are gathered first.
	TArray<StandIn::TInputDelegate<FKey>> Handlers;
	bool bConsumed = false;
	const auto Consider = [&](const auto& Binding, const FInputChord& Chord,
							  const StandIn::TInputDelegate<FKey>& Handler) {
		if (Chord.Key != Params.Key || !IsHeld(Chord))
		{
			return;
		}
		bConsumed |= Binding.bConsumeInput;
		if (Binding.KeyEvent == Params.Event)
		{
			Handlers.Add(Handler);
		}
	};
	for (int32 Index = 0; Index < Component.GetNumActionBindings(); ++Index)
	{
		const FInputActionBinding& Binding = Component.GetActionBinding(Index);
		for (const FInputActionKeyMapping& Mapping : GetDefault<UInputSettings>()->GetActionMappings())
		{
			if (Mapping.ActionName == Binding.GetActionName())
			{
				Consider(Binding, {Mapping.Key, Mapping.bShift, Mapping.bCtrl, Mapping.bAlt, Mapping.bCmd},
					Binding.ActionDelegate);
			}
		}
	}
	for (const FInputKeyBinding& Binding : Component.KeyBindings)
	{
		Consider(Binding, Binding.Chord, Binding.KeyDelegate);
	}
	for (const auto& Handler : Handlers)
	{
		Handler.Execute(Params.Key);
	}
	return bConsumed;
}

void APlayerController::DispatchAxes(const UInputComponent& Component) const
{
	for (const FInputAxisBinding& Binding : TArray<FInputAxisBinding>(Component.AxisBindings))
	{
		float Value = 0;
		for (const FInputAxisKeyMapping& Mapping : GetDefault<UInputSettings>()->GetAxisMappings())
		{
			Value += Mapping.AxisName == Binding.AxisName && HeldKeys.Contains(Mapping.Key) ? Mapping.Scale : 0;
		}
		Binding.AxisDelegate.Execute(Value);
	}
}

void APlayerController::Tick(float DeltaSeconds)
{
	InputStack.RemoveAll([](const TWeakObjectPtr<UInputComponent>& Each) { return !Each.IsValid(); });
	const TArray<TWeakObjectPtr<UInputComponent>> Stack = InputStack;
	for (const FInputKeyParams& Params : TArray<FInputKeyParams>(MoveTemp(PendingKeys)))
	{
		if (Params.Event == IE_Released)
		{
			HeldKeys.Remove(Params.Key);
		}
		else
		{
			HeldKeys.Add(Params.Key);
		}
		Stack.ContainsByPredicate(
			[&](const TWeakObjectPtr<UInputComponent>& Each) { return Each.IsValid() && DispatchKey(*Each, Params); });
	}
	for (const TWeakObjectPtr<UInputComponent>& Each : Stack)
	{
		if (Each.IsValid())
		{
			DispatchAxes(*Each);
		}
	}
	Super::Tick(DeltaSeconds);
}
