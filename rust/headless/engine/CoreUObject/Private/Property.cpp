#include "StandIn/Process.h"
#include "UObject/EnumProperty.h"

#if WITH_METADATA
const FString& StandIn::FMetaDataOwner::GetMetaData(FName Key) const
{
	static const FString Absent;
	return HasMetaData(Key) ? MetaData[Key] : Absent;
}

void StandIn::FMetaDataOwner::SetMetaData(FName Key, const TCHAR* Value)
{
	MetaData.Add(Key, Value);
}
#endif

UStruct* FField::GetOwnerStruct() const
{
	return static_cast<UStruct*>(GetOwnerUObject());
}

UClass* FField::GetOwnerClass() const
{
	return GetOwnerStruct() ? GetOwnerStruct()->GetOwnerClass() : nullptr;
}

void FProperty::InitializeValue(void* Value) const
{
	for (int32 Index = 0; Index < ArrayDim; ++Index)
	{
		InitializeOne(static_cast<uint8*>(Value) + Index * ElementSize);
	}
}

void FProperty::DestroyValue(void* Value) const
{
	for (int32 Index = 0; Index < ArrayDim; ++Index)
	{
		DestroyOne(static_cast<uint8*>(Value) + Index * ElementSize);
	}
}

void FProperty::ClearValue(void* Value) const
{
	DestroyOne(Value);
	InitializeOne(Value);
}

void FProperty::CopyCompleteValue(void* To, const void* From) const
{
	for (int32 Index = 0; Index < ArrayDim; ++Index)
	{
		CopySingleValue(
			static_cast<uint8*>(To) + Index * ElementSize, static_cast<const uint8*>(From) + Index * ElementSize);
	}
}

void FBoolProperty::SetBoolSize(uint32 Size, bool bIsNativeBool, uint32 BitMask)
{
	ElementSize = Size;
	ByteMask = bIsNativeBool ? 1 : uint8(BitMask);
	FieldMask = bIsNativeBool ? 0xFF : ByteMask;
	PropertyFlags |= CPF_NoDestructor | CPF_HasGetValueTypeHash |
					 (bIsNativeBool ? CPF_IsPlainOldData | CPF_ZeroConstructor : CPF_None);
}

void FStructProperty::LinkInternal()
{
	const auto Inherit = [this](bool bHas, EPropertyFlags Flag) { PropertyFlags |= bHas ? Flag : CPF_None; };
	ElementSize = Struct->GetStructureSize();
	Inherit(Struct->StructFlags & STRUCT_IsPlainOldData, CPF_IsPlainOldData);
	Inherit(Struct->StructFlags & STRUCT_NoDestructor, CPF_NoDestructor);
	Inherit(Struct->StructFlags & STRUCT_ZeroConstructor, CPF_ZeroConstructor);
	Inherit(Struct->Native.Hash, CPF_HasGetValueTypeHash);
}

void FEnumProperty::LinkInternal()
{
	FArchive Archive;
	Underlying->LinkWithoutChangingOffset(Archive);
	ElementSize = Underlying->GetSize();
	PropertyFlags |= Underlying->PropertyFlags;
}
