// One property, output and function for each kind of value. Echo gives its input back as the result and the output.

#pragma once

#include "BindingTestTypes.h"
#include "CoreMinimal.h"
#include "UObject/ScriptInterface.h"
#include "UObject/SoftObjectPtr.h"
#include "Templates/SubclassOf.h"
#include "BindingKinds.generated.h"

UCLASS(Blueprintable)
class UBindingKinds : public UObject, public IBindingGreeter
{
	GENERATED_BODY()

public:
	virtual FString Greet_Implementation(const FString& Who) override { return TEXT("Hello, ") + Who; }

	/** Calls EchoKind through ProcessEvent with KindValue, and stores the result there and the output in KindOutput. */
	UFUNCTION()
	void SendEcho(const FString& Kind);

	UPROPERTY()
	uint8 bFirstBit : 1;
	UPROPERTY()
	uint8 bSecondBit : 1;

	UPROPERTY()
	bool BoolValue;
	UPROPERTY()
	bool BoolOutput;
	UFUNCTION()
	bool EchoBool(bool In, bool& Out) { return Out = In; }

	UPROPERTY()
	int8 Int8Value;
	UPROPERTY()
	int8 Int8Output;
	UFUNCTION()
	int8 EchoInt8(int8 In, int8& Out) { return Out = In; }

	UPROPERTY()
	int16 Int16Value;
	UPROPERTY()
	int16 Int16Output;
	UFUNCTION()
	int16 EchoInt16(int16 In, int16& Out) { return Out = In; }

	UPROPERTY()
	int32 Int32Value;
	UPROPERTY()
	int32 Int32Output;
	UFUNCTION()
	int32 EchoInt32(int32 In, int32& Out) { return Out = In; }

	UPROPERTY()
	int64 Int64Value;
	UPROPERTY()
	int64 Int64Output;
	UFUNCTION()
	int64 EchoInt64(int64 In, int64& Out) { return Out = In; }

	UPROPERTY()
	uint8 ByteValue;
	UPROPERTY()
	uint8 ByteOutput;
	UFUNCTION()
	uint8 EchoByte(uint8 In, uint8& Out) { return Out = In; }

	UPROPERTY()
	uint16 UInt16Value;
	UPROPERTY()
	uint16 UInt16Output;
	UFUNCTION()
	uint16 EchoUInt16(uint16 In, uint16& Out) { return Out = In; }

	UPROPERTY()
	uint32 UInt32Value;
	UPROPERTY()
	uint32 UInt32Output;
	UFUNCTION()
	uint32 EchoUInt32(uint32 In, uint32& Out) { return Out = In; }

	UPROPERTY()
	uint64 UInt64Value;
	UPROPERTY()
	uint64 UInt64Output;
	UFUNCTION()
	uint64 EchoUInt64(uint64 In, uint64& Out) { return Out = In; }

	UPROPERTY()
	float FloatValue;
	UPROPERTY()
	float FloatOutput;
	UFUNCTION()
	float EchoFloat(float In, float& Out) { return Out = In; }

	UPROPERTY()
	double DoubleValue;
	UPROPERTY()
	double DoubleOutput;
	UFUNCTION()
	double EchoDouble(double In, double& Out) { return Out = In; }

	UPROPERTY()
	EBindingMood EnumValue;
	UPROPERTY()
	EBindingMood EnumOutput;
	UFUNCTION()
	EBindingMood EchoEnum(EBindingMood In, EBindingMood& Out) { return Out = In; }

	UPROPERTY()
	TEnumAsByte<EBindingSize> OldEnumValue;
	UPROPERTY()
	TEnumAsByte<EBindingSize> OldEnumOutput;
	UFUNCTION()
	TEnumAsByte<EBindingSize> EchoOldEnum(TEnumAsByte<EBindingSize> In, TEnumAsByte<EBindingSize>& Out)
	{
		return Out = In;
	}

	UPROPERTY()
	FString StringValue;
	UPROPERTY()
	FString StringOutput;
	UFUNCTION()
	FString EchoString(const FString& In, FString& Out) { return Out = In; }

	UPROPERTY()
	FName NameValue;
	UPROPERTY()
	FName NameOutput;
	UFUNCTION()
	FName EchoName(FName In, FName& Out) { return Out = In; }

	UPROPERTY()
	FText TextValue;
	UPROPERTY()
	FText TextOutput;
	UFUNCTION()
	FText EchoText(const FText& In, FText& Out) { return Out = In; }

	UPROPERTY()
	UBindingKinds* ObjectValue;
	UPROPERTY()
	UBindingKinds* ObjectOutput;
	UFUNCTION()
	UBindingKinds* EchoObject(UBindingKinds* In, UBindingKinds*& Out) { return Out = In; }

	UPROPERTY()
	TSubclassOf<AActor> ClassValue;
	UPROPERTY()
	TSubclassOf<AActor> ClassOutput;
	UFUNCTION()
	TSubclassOf<AActor> EchoClass(TSubclassOf<AActor> In, TSubclassOf<AActor>& Out) { return Out = In; }

	UPROPERTY()
	TWeakObjectPtr<UBindingKinds> WeakValue;
	UPROPERTY()
	TWeakObjectPtr<UBindingKinds> WeakOutput;
	UFUNCTION()
	TWeakObjectPtr<UBindingKinds> EchoWeak(TWeakObjectPtr<UBindingKinds> In, TWeakObjectPtr<UBindingKinds>& Out)
	{
		return Out = In;
	}

	UPROPERTY()
	TSoftObjectPtr<UObject> SoftValue;
	UPROPERTY()
	TSoftObjectPtr<UObject> SoftOutput;
	UFUNCTION()
	TSoftObjectPtr<UObject> EchoSoft(TSoftObjectPtr<UObject> In, TSoftObjectPtr<UObject>& Out) { return Out = In; }

	UPROPERTY()
	TSoftClassPtr<UObject> SoftClassValue;
	UPROPERTY()
	TSoftClassPtr<UObject> SoftClassOutput;
	UFUNCTION()
	TSoftClassPtr<UObject> EchoSoftClass(TSoftClassPtr<UObject> In, TSoftClassPtr<UObject>& Out) { return Out = In; }

	UPROPERTY()
	TScriptInterface<IBindingGreeter> InterfaceValue;
	UPROPERTY()
	TScriptInterface<IBindingGreeter> InterfaceOutput;
	UFUNCTION()
	TScriptInterface<IBindingGreeter> EchoInterface(
		TScriptInterface<IBindingGreeter> In, TScriptInterface<IBindingGreeter>& Out)
	{
		return Out = In;
	}

	UPROPERTY()
	FBindingRecord StructValue;
	UPROPERTY()
	FBindingRecord StructOutput;
	UFUNCTION()
	FBindingRecord EchoStruct(const FBindingRecord& In, FBindingRecord& Out) { return Out = In; }

	UPROPERTY()
	FTransform TransformValue;
	UPROPERTY()
	FTransform TransformOutput;
	UFUNCTION()
	FTransform EchoTransform(FTransform In, FTransform& Out) { return Out = In; }

	UPROPERTY()
	TArray<FString> ArrayValue;
	UPROPERTY()
	TArray<FString> ArrayOutput;
	UFUNCTION()
	TArray<FString> EchoArray(const TArray<FString>& In, TArray<FString>& Out) { return Out = In; }

	UPROPERTY()
	TMap<FName, int32> MapValue;
	UPROPERTY()
	TMap<FName, int32> MapOutput;
	UFUNCTION()
	TMap<FName, int32> EchoMap(const TMap<FName, int32>& In, TMap<FName, int32>& Out) { return Out = In; }

	UPROPERTY()
	TSet<int32> SetValue;
	UPROPERTY()
	TSet<int32> SetOutput;
	UFUNCTION()
	TSet<int32> EchoSet(TSet<int32> In, TSet<int32>& Out) { return Out = In; }

	UPROPERTY()
	FBindingQuestion DelegateValue;
	UPROPERTY()
	FBindingQuestion DelegateOutput;
	UFUNCTION()
	FBindingQuestion EchoDelegate(FBindingQuestion In, FBindingQuestion& Out) { return Out = In; }
};
