#pragma once

#include "UObject/UnrealType.h"

class FEnumProperty : public FProperty
{
	STANDIN_PROPERTY(FEnumProperty, FProperty)
	~FEnumProperty() override { delete Underlying; }
	void AddCppProperty(FProperty* Property) override { Underlying = CastFieldChecked<FNumericProperty>(Property); }
	FNumericProperty* GetUnderlyingProperty() const { return Underlying; }
	UEnum* GetEnum() const { return Enum; }
	void SetEnum(UEnum* InEnum) { Enum = InEnum; }
	int32 GetMinAlignment() const override { return Underlying->GetMinAlignment(); }
	bool SameType(const FProperty* Other) const override
	{
		return Super::SameType(Other) && Enum == static_cast<const FEnumProperty*>(Other)->Enum;
	}

protected:
	void LinkInternal() override;
	void InitializeOne(void* Value) const override { Underlying->InitializeValue(Value); }
	void DestroyOne(void*) const override {}
	void CopyOne(void* To, const void* From) const override { Underlying->CopySingleValue(To, From); }
	bool IdenticalOne(const void* A, const void* B) const override { return Underlying->Identical(A, B); }
	uint32 HashOne(const void* Value) const override { return Underlying->GetValueTypeHash(Value); }

private:
	FNumericProperty* Underlying = nullptr;
	TObjectPtr<UEnum> Enum;
};
