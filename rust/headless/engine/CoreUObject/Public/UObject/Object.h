#pragma once

#include "UObject/UObjectGlobals.h"
#include "Object.generated.h"

UCLASS(Abstract)
class UObject : public UObjectBaseUtility
{
	GENERATED_BODY()

public:
	UObject() {}
	UObject(const FObjectInitializer&) {}

	virtual void PostInitProperties() {}
	virtual void BeginDestroy() {}
	virtual UWorld* GetWorld() const { return GetOuter() ? GetOuter()->GetWorld() : nullptr; }
	virtual bool Rename(const TCHAR* NewName = nullptr, UObject* NewOuter = nullptr, ERenameFlags Flags = REN_None);
	static void AddReferencedObjects(UObject*, FReferenceCollector&) {}
	void LoadConfig();

	UFunction* FindFunction(FName Name) const;
	UFunction* FindFunctionChecked(FName Name) const;
	virtual void ProcessEvent(UFunction* Function, void* Parms);
	/** Calls Function with the arguments that Stack's bytecode is at. */
	void CallFunction(FFrame& Stack, RESULT_DECL, UFunction* Function);

	template <typename T>
	bool Implements() const
	{
		return ImplementsInterface(T::StaticClass());
	}
	template <typename T>
	T* CreateDefaultSubobject(FName Name)
	{
		return NewObject<T>(this, Name, RF_DefaultSubObject);
	}

private:
	bool ImplementsInterface(const UClass* Interface) const;
};

inline bool IsValid(const UObject* Object)
{
	return Object && !Object->HasAnyInternalFlags(EInternalObjectFlags::Garbage);
}
inline FString GetNameSafe(const UObject* Object)
{
	return Object ? Object->GetName() : TEXT("None");
}
