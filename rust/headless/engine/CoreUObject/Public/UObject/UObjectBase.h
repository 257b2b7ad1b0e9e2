#pragma once

#include "UObject/ObjectPtr.h"

class UObjectBase : private FNoncopyable
{
public:
	virtual ~UObjectBase();

	UClass* GetClass() const { return ClassPrivate; }
	UObject* GetOuter() const { return OuterPrivate; }
	FName GetFName() const { return NamePrivate; }
	uint32 GetUniqueID() const { return InternalIndex; }
	EObjectFlags GetFlags() const { return ObjectFlags; }

protected:
	/** Takes its class, outer and name from the current FObjectInitializer, and tells the create listeners. */
	UObjectBase();
	EObjectFlags ObjectFlags;

private:
	friend struct FStandInObjects;
	int32 InternalIndex;
	UClass* ClassPrivate;
	FName NamePrivate;
	UObject* OuterPrivate;
};

class UObjectBaseUtility : public UObjectBase
{
public:
	void SetFlags(EObjectFlags Flags) { ObjectFlags |= Flags; }
	void ClearFlags(EObjectFlags Flags) { ObjectFlags &= ~Flags; }
	bool HasAnyFlags(EObjectFlags Flags) const { return ObjectFlags & Flags; }
	bool HasAllFlags(EObjectFlags Flags) const { return (ObjectFlags & Flags) == Flags; }
	bool HasAnyInternalFlags(EInternalObjectFlags Flags) const;
	void SetInternalFlags(EInternalObjectFlags Flags) const;
	void ClearInternalFlags(EInternalObjectFlags Flags) const;

	void AddToRoot() { SetInternalFlags(EInternalObjectFlags::RootSet); }
	void RemoveFromRoot() { ClearInternalFlags(EInternalObjectFlags::RootSet); }
	bool IsRooted() const { return HasAnyInternalFlags(EInternalObjectFlags::RootSet); }
	bool IsNative() const { return HasAnyInternalFlags(EInternalObjectFlags::Native); }
	bool IsUnreachable() const { return HasAnyInternalFlags(EInternalObjectFlags::Unreachable); }
	void MarkAsGarbage()
	{
		check(!IsRooted());
		SetInternalFlags(EInternalObjectFlags::Garbage);
	}
	/** Does nothing, as in the engine when the other object is in no cluster. */
	void AddToCluster(UObjectBaseUtility*, bool = false) {}
	bool IsTemplate(EObjectFlags Flags = RF_ArchetypeObject | RF_ClassDefaultObject) const;

	FString GetName() const { return GetFName().ToString(); }
	FString GetPathName() const;
	FString GetFullName() const;
	UPackage* GetOutermost() const;
	UPackage* GetPackage() const { return GetOutermost(); }
	bool IsIn(const UObject* Outer) const;
	bool IsA(const UClass* Class) const;
	template <typename T>
	bool IsA() const
	{
		return IsA(T::StaticClass());
	}
	UObject* GetTypedOuter(UClass* Class) const;
	template <typename T>
	T* GetTypedOuter() const
	{
		return (T*)GetTypedOuter(T::StaticClass());
	}
	/** Null unless a C++ class implements the interface. */
	void* GetInterfaceAddress(UClass* InterfaceClass);
};
