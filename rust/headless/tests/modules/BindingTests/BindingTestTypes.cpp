#include "BindingTestTypes.h"

#include "BindingKinds.h"
#include "Components/InputComponent.h"
#include "Engine/World.h"
#include "GameFramework/PlayerController.h"
#include "LatentActions.h"
#include "Misc/FileHelper.h"
#include "Modules/ModuleManager.h"
#include "UObject/UObjectIterator.h"
#include "UObject/UnrealType.h"

IMPLEMENT_MODULE(FDefaultModuleImpl, BindingTests)

namespace
{
class FFetchAction final : public FPendingLatentAction
{
public:
	FFetchAction(int32& InAnswer, const FLatentActionInfo& Info)
		: Answer(InAnswer), Function(Info.ExecutionFunction), Link(Info.Linkage), Target(Info.CallbackTarget)
	{
	}

	virtual void UpdateOperation(FLatentResponse& Response) override
	{
		Answer = 42;
		Response.FinishAndTriggerIf(true, Function, Link, Target);
	}

private:
	int32& Answer;
	FName Function;
	int32 Link;
	FWeakObjectPtr Target;
};
}

void UBindingKinds::SendEcho(const FString& Kind)
{
	UFunction* Function = FindFunctionChecked(*(TEXT("Echo") + Kind));
	const auto Mine = [&](const TCHAR* Suffix) {
		return GetClass()->FindPropertyByName(*(Kind + Suffix))->ContainerPtrToValuePtr<void>(this);
	};
	const FProperty* In = Function->FindPropertyByName(TEXT("In"));
	const FProperty* Out = Function->FindPropertyByName(TEXT("Out"));
	const FProperty* Result = Function->GetReturnProperty();

	alignas(16) uint8 Buffer[512] = {};
	for (const FProperty* Parameter : {In, Out, Result})
	{
		Parameter->InitializeValue_InContainer(Buffer);
	}
	In->CopyCompleteValue(In->ContainerPtrToValuePtr<void>(Buffer), Mine(TEXT("Value")));
	ProcessEvent(Function, Buffer);
	Out->CopyCompleteValue(Mine(TEXT("Output")), Out->ContainerPtrToValuePtr<void>(Buffer));
	Result->CopyCompleteValue(Mine(TEXT("Value")), Result->ContainerPtrToValuePtr<void>(Buffer));
	for (const FProperty* Parameter : {In, Out, Result})
	{
		Parameter->DestroyValue_InContainer(Buffer);
	}
}

FString ABindingActor::Describe_Implementation(const FBindingRecord& Subject)
{
	return TEXT("C++ ") + Subject.Label;
}

bool ABindingActor::Measure_Implementation(int32 Seed, FVector& Spot, int32& Size, TArray<int32>& Trail)
{
	Spot.X = Seed;
	Size = Seed * 2;
	Trail.Add(Seed);
	return true;
}

void ABindingActor::Bump_Implementation(int32& Counter, int32& Before)
{
	Before = Counter++;
}

FString ABindingActor::CallDescribe(const FString& Label)
{
	FBindingRecord Subject;
	Subject.Label = Label;
	const FString Answer = Describe(Subject);
	return Label + TEXT("(") + Answer + TEXT(")") + Subject.Label;
}

FString ABindingActor::CallMeasure(int32 Seed)
{
	FVector Spot(-1, -1, -1);
	int32 Size = -1;
	TArray<int32> Trail = {9};
	const bool bResult = Measure(Seed, Spot, Size, Trail);
	return FString::Printf(TEXT("%d x=%d size=%d trail=%d"), bResult, static_cast<int32>(Spot.X), Size, Trail.Num());
}

FString ABindingActor::CallBump(int32 Start)
{
	int32 Before = -1;
	Bump(Start, Before);
	return FString::Printf(TEXT("%d after %d"), Start, Before);
}

int64 ABindingActor::Total(const TArray<int64>& Terms)
{
	int64 Sum = 0;
	for (const int64 Term : Terms)
	{
		Sum += Term;
	}
	return Sum;
}

FString ABindingActor::Stroll(int32 Steps, bool bQuietly, EBindingMood Mood)
{
	return FString::Printf(TEXT("%d %d %d"), Steps, bQuietly, static_cast<int32>(Mood));
}

void ABindingActor::ServerJump_Implementation() {}

void ABindingActor::Fetch(int32& Answer, FLatentActionInfo LatentInfo)
{
	GetWorld()->GetLatentActionManager().AddNewAction(
		LatentInfo.CallbackTarget, LatentInfo.UUID, new FFetchAction(Answer, LatentInfo));
}

void ABindingActor::TakeInput()
{
	EnableInput(GetWorld()->GetFirstPlayerController());
}

void ABindingActor::Touch(FVector Location)
{
	for (const FInputTouchBinding& Binding : InputComponent->TouchBindings)
	{
		Binding.TouchDelegate.Execute(ETouchIndex::Touch2, Location);
	}
}

void ABindingActor::CancelLatentActions()
{
	GetWorld()->GetLatentActionManager().RemoveActionsForObject(this);
}

UWorld* UBindingRig::GameWorld()
{
	for (TObjectIterator<UWorld> It; It; ++It)
	{
		if (It->HasBegunPlay())
		{
			return *It;
		}
	}
	return nullptr;
}

void UBindingRig::SaveFile(const FString& Path, const FString& Text)
{
	verify(FFileHelper::SaveStringToFile(Text, *Path));
}

int32 UBindingRig::CountObjects(const FString& ClassName)
{
	int32 Count = 0;
	for (TObjectIterator<UObject> It; It; ++It)
	{
		Count += IsValid(*It) && It->GetClass()->GetName() == ClassName;
	}
	return Count;
}
