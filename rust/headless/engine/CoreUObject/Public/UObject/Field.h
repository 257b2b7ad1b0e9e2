#pragma once

#include "UObject/Object.h"

class FField;

class FFieldClass
{
public:
	constexpr FFieldClass(const TCHAR* InName, const FFieldClass* InSuper) : Name(InName), Super(InSuper) {}
	FString GetName() const { return Name + 1; }
	FName GetFName() const { return Name + 1; }
	bool IsChildOf(const FFieldClass* Other) const { return this == Other || (Super && Super->IsChildOf(Other)); }

private:
	const TCHAR* Name;
	const FFieldClass* Super;
};

/** The owner of a field: an object or another field. */
class FFieldVariant
{
public:
	FFieldVariant(const FField* InField) : Field(const_cast<FField*>(InField)) {}
	FFieldVariant(const UObject* InObject) : Object(const_cast<UObject*>(InObject)) {}
	FFieldVariant(decltype(nullptr)) {}
	FField* ToField() const { return Field; }
	UObject* ToUObject() const { return Object; }

private:
	FField* Field = nullptr;
	UObject* Object = nullptr;
};

namespace StandIn
{
/** Metadata, which only the editor keeps. */
class FMetaDataOwner
{
#if WITH_METADATA
public:
	bool HasMetaData(FName Key) const
	{
		return FindMetaData(Key);
	}
	const FString* FindMetaData(FName Key) const
	{
		return MetaData.Find(Key);
	}
	const FString& GetMetaData(FName Key) const;
	void SetMetaData(FName Key, const TCHAR* Value);

private:
	TMap<FName, FString> MetaData;
#endif
};
}

class FField : public StandIn::FMetaDataOwner
{
public:
	FField(FFieldVariant InOwner, const FName& InName, EObjectFlags) : Owner(InOwner), NamePrivate(InName) {}
	virtual ~FField() = default;
	static FFieldClass* StaticClass()
	{
		static FFieldClass Class(TEXT("FField"), nullptr);
		return &Class;
	}
	virtual FFieldClass* GetClass() const { return StaticClass(); }

	FName GetFName() const { return NamePrivate; }
	FString GetName() const { return NamePrivate.ToString(); }
	FString GetAuthoredName() const { return GetName(); }
	bool IsA(const FFieldClass* Class) const { return GetClass()->IsChildOf(Class); }
	template <typename T>
	bool IsA() const
	{
		return IsA(T::StaticClass());
	}
	UObject* GetOwnerUObject() const
	{
		return Owner.ToField() ? Owner.ToField()->GetOwnerUObject() : Owner.ToUObject();
	}
	UStruct* GetOwnerStruct() const;
	UClass* GetOwnerClass() const;
	virtual void AddCppProperty(FProperty*) { checkNoEntry(); }

	FFieldVariant Owner;
	FField* Next = nullptr;
	FName NamePrivate;
};

template <typename T>
T* CastField(FField* Field)
{
	return Field && Field->IsA<T>() ? static_cast<T*>(Field) : nullptr;
}
template <typename T>
const T* CastField(const FField* Field)
{
	return CastField<T>(const_cast<FField*>(Field));
}
template <typename T, typename From>
auto CastFieldChecked(From* Field)
{
	check(CastField<T>(Field));
	return CastField<T>(Field);
}
