// The stand-in must stay as awkward as the engine, or the plugin's tests prove nothing.
#include "StandInSubject.h"

#include "Misc/AutomationTest.h"
#include "Misc/EngineVersionComparison.h"
#include "Modules/ModuleManager.h"
#include "UObject/Package.h"
#include "UObject/StrongObjectPtr.h"

IMPLEMENT_MODULE(FDefaultModuleImpl, StandInTests)

#define STANDIN_TEST(Name)                                                                                             \
	IMPLEMENT_SIMPLE_AUTOMATION_TEST(F##Name, "StandIn." #Name,                                                        \
		EAutomationTestFlags::EditorContext | EAutomationTestFlags::ClientContext |                                    \
			EAutomationTestFlags::EngineFilter)                                                                        \
	bool F##Name::RunTest(const FString&)

FString UStandInSubject::Describe_Implementation(int32 Value)
{
	return FString::FromInt(Value);
}

namespace
{
UStandInSubject* NewDerived()
{
	return NewObject<UStandInSubject>(
		GetTransientPackage(), LoadObject<UClass>(nullptr, TEXT("/Game/StandIn/BP_Derived.BP_Derived_C")));
}

/** Swaps a function's thunk for one that counts, and puts it back. */
struct FCountingThunk
{
	explicit FCountingThunk(UFunction* InFunction)
		: Function(InFunction), Thunk(InFunction->GetNativeFunc()),
		  Flags(InFunction->FunctionFlags, InFunction->FunctionFlags | FUNC_Native)
	{
		Calls = 0;
		Function->SetNativeFunc([](UObject*, FFrame&, void*) { ++Calls; });
	}
	~FCountingThunk() { Function->SetNativeFunc(Thunk); }

	static inline int32 Calls;
	UFunction* Function;
	FNativeFuncPtr Thunk;
	TGuardValue<EFunctionFlags> Flags;
};
}

STANDIN_TEST(TextIsUtf16AndNamesIgnoreCase)
{
	const FString Text = UTF8_TO_TCHAR("é漢😀\xFF");
	TestTrue(TEXT("decoded"), Text.Equals(TEXT("é漢😀?")) && Text.Len() == 5);
	TestEqual(TEXT("encoded"), FTCHARToUTF8(*Text).Length(), 10);
	const FName First(TEXT("StandInSpelling_3")), Second(TEXT("STANDINSPELLING_3"));
	TestTrue(TEXT("same name"), First == Second && First != FName(TEXT("StandInSpelling_4")));
	TestEqual(TEXT("keeps its spelling"), Second.ToString().Equals(TEXT("STANDINSPELLING_3")),
		WITH_EDITOR && !FPlatformProperties::RequiresCookedData());
	return true;
}

STANDIN_TEST(BytecodeCallsByNameAndByPointer)
{
	UStandInSubject* Subject = NewDerived();
	Subject->Other = NewDerived();
	FString Result;
	Subject->ProcessEvent(Subject->FindFunctionChecked(TEXT("CallSplit")), &Result);
	TestEqual(TEXT("the child, its parent, then C++"), Result, FString(TEXT("<derived9")));
	TestEqual(TEXT("the reference parameter"), Subject->Number, 9);
	TestTrue(TEXT("one bit set"), Subject->bLit && !Subject->bDark);
	TestEqual(TEXT("the call on another object"), Subject->Other->Number, 8);
	return true;
}

STANDIN_TEST(TheFastCallSkipsASwappedThunk)
{
	UStandInSubject* Subject = NewDerived();
	const FCountingThunk Swapped(Subject->FindFunctionChecked(TEXT("Poke")));
	Subject->Poke();
	TestTrue(TEXT("the graph ran"), Subject->Number == 8 && Swapped.Calls == 0);
	const TGuardValue<UFunction*> NoFastCall(Swapped.Function->EventGraphFunction, nullptr);
	Subject->Poke();
	TestTrue(TEXT("the thunk ran"), Subject->Number == 8 && Swapped.Calls == 1);
	return true;
}

STANDIN_TEST(NativeEventsSkipReflectionFrom55)
{
	UStandInSubject* Subject = NewObject<UStandInSubject>();
	const FCountingThunk Swapped(Subject->FindFunctionChecked(TEXT("Describe")));
	Subject->Describe(1);
	TestEqual(TEXT("calls of the thunk"), Swapped.Calls, UE_VERSION_OLDER_THAN(5, 5, 0) ? 1 : 0);
	return true;
}

STANDIN_TEST(SubclassesCacheWhatTheyFind)
{
	UClass* Child = NewDerived()->GetClass();
	UClass* Parent = Child->GetSuperClass();
	UFunction* Added = NewObject<UFunction>(Parent);
	TestNull(TEXT("before"), Child->FindFunctionByName(Added->GetFName()));
	Parent->AddFunctionToFunctionMap(Added, Added->GetFName());
	Parent->ClearFunctionMapsCaches();
	TestNull(TEXT("the miss is remembered"), Child->FindFunctionByName(Added->GetFName()));
	Child->ClearFunctionMapsCaches();
	TestTrue(TEXT("after clearing"), Child->FindFunctionByName(Added->GetFName()) == Added);
	Parent->RemoveFunctionFromFunctionMap(Added);
	Child->ClearFunctionMapsCaches();
	return true;
}

STANDIN_TEST(CollectionFollowsPropertiesAndReusesAddresses)
{
	const TStrongObjectPtr<UStandInSubject> Kept(NewObject<UStandInSubject>());
	UStandInSubject* Address = Kept->Other = NewObject<UStandInSubject>();
	const FWeakObjectPtr Weak(Address);
	CollectGarbage(RF_NoFlags);
	TestTrue(TEXT("kept by a property"), Weak.IsValid());
	Address->MarkAsGarbage();
	CollectGarbage(RF_NoFlags);
	TestNull(TEXT("the property"), Kept->Other);
	TestTrue(TEXT("the address is used again"), NewObject<UStandInSubject>() == Address);
	TestNull(TEXT("the weak pointer"), Weak.Get());
	return true;
}

STANDIN_TEST(MapsAreSparseAndAgreeWithTheirHelper)
{
	UStandInSubject* Subject = NewObject<UStandInSubject>();
	for (int32 Index = 0; Index < 20; ++Index)
	{
		Subject->Places.Add(FString::Printf(TEXT("Key%d"), Index), FVector(Index));
	}
	Subject->Places.Remove(TEXT("key0"));
	FScriptMapHelper Helper(FindFProperty<FMapProperty>(Subject->GetClass(), TEXT("Places")), &Subject->Places);
	TestTrue(TEXT("a hole"), Helper.Num() == 19 && Helper.GetMaxIndex() == 20 && !Helper.IsValidIndex(0));
	const FString Old = TEXT("KEY7"), New = TEXT("New");
	const FVector Value = *reinterpret_cast<const FVector*>(Helper.FindValueFromHash(&Old));
	Helper.AddPair(&New, &Value);
	TestEqual(TEXT("added through the helper"), Subject->Places[New], FVector(7));
	return true;
}

STANDIN_TEST(DynamicDelegatesCallByName)
{
	UStandInSubject* Subject = NewObject<UStandInSubject>();
	Subject->OnCounted.AddDynamic(Subject, &UStandInSubject::Count);
	Subject->OnCounted.Broadcast(5);
	Subject->OnCounted.RemoveDynamic(Subject, &UStandInSubject::Count);
	Subject->OnCounted.Broadcast(5);
	TestEqual(TEXT("counted once"), Subject->Number, 5);
	return true;
}
