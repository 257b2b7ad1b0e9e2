#include "StandIn/Reflection.h"

static void LinkPart(FProperty* Part)
{
	FArchive Archive;
	Part->LinkWithoutChangingOffset(Archive);
}

void FScriptArrayHelper::InsertValues(int32 Index, int32 Count)
{
	Array->Insert(Index, Count, Size, Inner->GetMinAlignment());
	for (int32 Each = Index; Each < Index + Count; ++Each)
	{
		Inner->InitializeValue(GetRawPtr(Each));
	}
}

void FScriptArrayHelper::RemoveValues(int32 Index, int32 Count)
{
	for (int32 Each = Index; Each < Index + Count; ++Each)
	{
		Inner->DestroyValue(GetRawPtr(Each));
	}
	Array->Remove(Index, Count, Size, Inner->GetMinAlignment());
}

void FScriptArrayHelper::Resize(int32 Count)
{
	Count < Num() ? RemoveValues(Count, Num() - Count) : InsertValues(Num(), Count - Num());
}

FArrayProperty::~FArrayProperty()
{
	delete Inner;
}

void FArrayProperty::AddCppProperty(FProperty* Property)
{
	Inner = Property;
}

bool FArrayProperty::SameType(const FProperty* Other) const
{
	return Super::SameType(Other) && Inner->SameType(static_cast<const FArrayProperty*>(Other)->Inner);
}

void FArrayProperty::LinkInternal()
{
	LinkPart(Inner);
	ElementSize = sizeof(FScriptArray);
	PropertyFlags |= CPF_ZeroConstructor;
}

void FArrayProperty::DestroyOne(void* Value) const
{
	FScriptArrayHelper(this, Value).EmptyValues();
}

void FArrayProperty::CopyOne(void* To, const void* From) const
{
	FScriptArrayHelper Target(this, To), Source(this, From);
	Target.Resize(Source.Num());
	for (int32 Index = 0; Index < Source.Num(); ++Index)
	{
		Inner->CopySingleValue(Target.GetRawPtr(Index), Source.GetRawPtr(Index));
	}
}

bool FArrayProperty::IdenticalOne(const void* A, const void* B) const
{
	FScriptArrayHelper Left(this, A), Right(this, B);
	bool bSame = Left.Num() == Right.Num();
	for (int32 Index = 0; bSame && Index < Left.Num(); ++Index)
	{
		bSame = Inner->Identical(Left.GetRawPtr(Index), Right.GetRawPtr(Index));
	}
	return bSame;
}

FScriptSetStorage::FScriptSetStorage(const FProperty* InKey, const FProperty* InValue, const void* InSet)
	: KeyProperty(InKey), ValueProperty(InValue), Set((FScriptSet*)InSet)
{
	const FProperty* Last = InValue ? InValue : InKey;
	Alignment = FMath::Max(InKey->GetMinAlignment(), Last->GetMinAlignment());
	Stride = Align(Last->GetOffset_ForInternal() + Last->GetSize(), Alignment);
}

int32 FScriptSetStorage::AddDefault(uint32 Hash)
{
	const int32 Index = Set->Allocate(Hash, Stride, Alignment);
	KeyProperty->InitializeValue(KeyAt(Index));
	if (ValueProperty)
	{
		ValueProperty->InitializeValue(ValueAt(Index));
	}
	return Index;
}

int32 FScriptSetStorage::Find(const void* Key) const
{
	return Set->Find(
		KeyProperty->GetValueTypeHash(Key), [&](int32 Index) { return KeyProperty->Identical(KeyAt(Index), Key); });
}

int32 FScriptSetStorage::FindOrAdd(const void* Key)
{
	int32 Index = Find(Key);
	if (Index == INDEX_NONE)
	{
		Index = AddDefault(KeyProperty->GetValueTypeHash(Key));
		KeyProperty->CopySingleValue(KeyAt(Index), Key);
	}
	return Index;
}

void FScriptSetStorage::RemoveAt(int32 Index)
{
	KeyProperty->DestroyValue(KeyAt(Index));
	if (ValueProperty)
	{
		ValueProperty->DestroyValue(ValueAt(Index));
	}
	Set->Release(Index);
}

bool FScriptSetStorage::Remove(const void* Key)
{
	const int32 Index = Find(Key);
	if (Index != INDEX_NONE)
	{
		RemoveAt(Index);
	}
	return Index != INDEX_NONE;
}

template <typename F>
static void ForEachUsed(const FScriptSetStorage& Storage, F Visit)
{
	for (int32 Index = 0; Index < Storage.GetMaxIndex(); ++Index)
	{
		if (Storage.IsValidIndex(Index))
		{
			Visit(Index);
		}
	}
}

void FScriptSetStorage::Clear()
{
	ForEachUsed(*this, [this](int32 Index) { RemoveAt(Index); });
	Set->Clear();
}

void FScriptSetStorage::Rehash()
{
	ForEachUsed(*this, [this](int32 Index) { Set->Slots[Index].Hash = KeyProperty->GetValueTypeHash(KeyAt(Index)); });
	Set->Relink();
}

FSetProperty::~FSetProperty()
{
	delete ElementProp;
}

void FSetProperty::AddCppProperty(FProperty* Property)
{
	ElementProp = Property;
}

bool FSetProperty::SameType(const FProperty* Other) const
{
	return Super::SameType(Other) && ElementProp->SameType(static_cast<const FSetProperty*>(Other)->ElementProp);
}

void FSetProperty::LinkInternal()
{
	LinkPart(ElementProp);
	ElementSize = sizeof(FScriptSet);
}

void FSetProperty::DestroyOne(void* Value) const
{
	FScriptSetHelper(this, Value).EmptyElements();
}

void FSetProperty::CopyOne(void* To, const void* From) const
{
	FScriptSetHelper Target(this, To), Source(this, From);
	Target.EmptyElements();
	ForEachUsed(Source, [&](int32 Index) { Target.AddElement(Source.GetElementPtr(Index)); });
}

bool FSetProperty::IdenticalOne(const void* A, const void* B) const
{
	FScriptSetHelper Left(this, A), Right(this, B);
	bool bSame = Left.Num() == Right.Num();
	ForEachUsed(Left,
		[&](int32 Index) { bSame = bSame && Right.FindElementIndexFromHash(Left.GetElementPtr(Index)) != INDEX_NONE; });
	return bSame;
}

FMapProperty::~FMapProperty()
{
	delete KeyProp;
	delete ValueProp;
}

void FMapProperty::AddCppProperty(FProperty* Property)
{
	(KeyProp ? ValueProp : KeyProp) = Property;
}

bool FMapProperty::SameType(const FProperty* Other) const
{
	const FMapProperty* Map = CastField<FMapProperty>(Other);
	return Map && KeyProp->SameType(Map->KeyProp) && ValueProp->SameType(Map->ValueProp);
}

void FMapProperty::LinkInternal()
{
	LinkPart(KeyProp);
	LinkPart(ValueProp);
	FStandInReflection::SetOffset(ValueProp, Align(KeyProp->GetSize(), ValueProp->GetMinAlignment()));
	ElementSize = sizeof(FScriptSet);
}

void FMapProperty::DestroyOne(void* Value) const
{
	FScriptMapHelper(this, Value).EmptyValues();
}

void FMapProperty::CopyOne(void* To, const void* From) const
{
	FScriptMapHelper Target(this, To), Source(this, From);
	Target.EmptyValues();
	ForEachUsed(Source, [&](int32 Index) { Target.AddPair(Source.GetKeyPtr(Index), Source.GetValuePtr(Index)); });
}

bool FMapProperty::IdenticalOne(const void* A, const void* B) const
{
	FScriptMapHelper Left(this, A), Right(this, B);
	bool bSame = Left.Num() == Right.Num();
	ForEachUsed(Left, [&](int32 Index) {
		const uint8* Other = Right.FindValueFromHash(Left.GetKeyPtr(Index));
		bSame = bSame && Other && ValueProp->Identical(Left.GetValuePtr(Index), Other);
	});
	return bSame;
}
