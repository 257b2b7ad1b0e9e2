// Array, set and map properties, and their helpers. Reached through UObject/UnrealType.h.
#pragma once

#include "UObject/Property.h"

#define STANDIN_CONTAINER_PROPERTY(Name, Storage)                                                                      \
	STANDIN_PROPERTY(Name, FProperty)                                                                                  \
	~Name() override;                                                                                                  \
	void AddCppProperty(FProperty* Property) override;                                                                 \
	bool SameType(const FProperty* Other) const override;                                                              \
	int32 GetMinAlignment() const override                                                                             \
	{                                                                                                                  \
		return alignof(Storage);                                                                                       \
	}                                                                                                                  \
                                                                                                                       \
protected:                                                                                                             \
	void LinkInternal() override;                                                                                      \
	void InitializeOne(void* Value) const override                                                                     \
	{                                                                                                                  \
		new (Value) Storage();                                                                                         \
	}                                                                                                                  \
	void DestroyOne(void* Value) const override;                                                                       \
	void CopyOne(void* To, const void* From) const override;                                                           \
	bool IdenticalOne(const void* A, const void* B) const override;                                                    \
                                                                                                                       \
public:

class FArrayProperty : public FProperty
{
	STANDIN_CONTAINER_PROPERTY(FArrayProperty, FScriptArray)
	FProperty* Inner = nullptr;
};

class FSetProperty : public FProperty
{
	STANDIN_CONTAINER_PROPERTY(FSetProperty, FScriptSet)
	FProperty* ElementProp = nullptr;
};

class FMapProperty : public FProperty
{
	STANDIN_CONTAINER_PROPERTY(FMapProperty, FScriptSet)
	FProperty* KeyProp = nullptr;
	/** Its offset is that of the value in a pair. */
	FProperty* ValueProp = nullptr;
};

class FScriptArrayHelper
{
public:
	FScriptArrayHelper(const FArrayProperty* Property, const void* Value)
		: Inner(Property->Inner), Array((FScriptArray*)Value), Size(Inner->GetSize())
	{
	}
	int32 Num() const { return Array->Num(); }
	bool IsValidIndex(int32 Index) const { return Array->IsValidIndex(Index); }
	uint8* GetRawPtr(int32 Index = 0)
	{
		if (!Num() && !Index)
		{
			return nullptr;
		}
		check(IsValidIndex(Index));
		return static_cast<uint8*>(Array->GetData()) + SIZE_T(Index) * Size;
	}
	int32 AddValue() { return AddValues(1); }
	int32 AddValues(int32 Count)
	{
		InsertValues(Num(), Count);
		return Num() - Count;
	}
	void InsertValues(int32 Index, int32 Count = 1);
	void RemoveValues(int32 Index, int32 Count = 1);
	void Resize(int32 Count);
	void EmptyValues(int32 Slack = 0)
	{
		Resize(0);
		Array->Empty(Slack, Size, Inner->GetMinAlignment());
	}
	void SwapValues(int32 A, int32 B) { FMemory::Memswap(GetRawPtr(A), GetRawPtr(B), Size); }

private:
	const FProperty* Inner;
	FScriptArray* Array;
	int32 Size;
};

/** What the set and map helpers share. A set has no value property. */
class FScriptSetStorage
{
public:
	int32 Num() const { return Set->Num(); }
	int32 GetMaxIndex() const { return Set->GetMaxIndex(); }
	bool IsValidIndex(int32 Index) const { return Set->IsValidIndex(Index); }
	void RemoveAt(int32 Index);
	/** The new element cannot be found by its key until Rehash. */
	int32 AddDefaultValue_Invalid_NeedsRehash() { return AddDefault(0); }
	void Rehash();

protected:
	FScriptSetStorage(const FProperty* InKey, const FProperty* InValue, const void* InSet);
	uint8* KeyAt(int32 Index) const
	{
		check(IsValidIndex(Index));
		return Set->At(Index, Stride);
	}
	uint8* ValueAt(int32 Index) const { return KeyAt(Index) + ValueProperty->GetOffset_ForInternal(); }
	int32 Find(const void* Key) const;
	int32 FindOrAdd(const void* Key);
	bool Remove(const void* Key);
	void Clear();

private:
	int32 AddDefault(uint32 Hash);
	const FProperty* KeyProperty;
	const FProperty* ValueProperty;
	FScriptSet* Set;
	int32 Alignment;
	int32 Stride;
};

class FScriptSetHelper : public FScriptSetStorage
{
public:
	FScriptSetHelper(const FSetProperty* Property, const void* Value)
		: FScriptSetStorage(Property->ElementProp, nullptr, Value)
	{
	}
	uint8* GetElementPtr(int32 Index) const { return KeyAt(Index); }
	int32 FindElementIndexFromHash(const void* Element) const { return Find(Element); }
	void AddElement(const void* Element) { FindOrAdd(Element); }
	bool RemoveElement(const void* Element) { return Remove(Element); }
	void EmptyElements() { Clear(); }
};

class FScriptMapHelper : public FScriptSetStorage
{
public:
	FScriptMapHelper(const FMapProperty* InProperty, const void* Value)
		: FScriptSetStorage(InProperty->KeyProp, InProperty->ValueProp, Value), Property(InProperty)
	{
	}
	uint8* GetKeyPtr(int32 Index) const { return KeyAt(Index); }
	uint8* GetValuePtr(int32 Index) const { return ValueAt(Index); }
	int32 FindMapPairIndexFromHash(const void* Key) const { return Find(Key); }
	uint8* FindValueFromHash(const void* Key) const
	{
		const int32 Index = Find(Key);
		return Index == INDEX_NONE ? nullptr : ValueAt(Index);
	}
	void AddPair(const void* Key, const void* Value)
	{
		Property->ValueProp->CopySingleValue(ValueAt(FindOrAdd(Key)), Value);
	}
	bool RemovePair(const void* Key) { return Remove(Key); }
	void EmptyValues() { Clear(); }

private:
	const FMapProperty* Property;
};
