#pragma once

#include "UObject/UObjectBase.h"

class FObjectPreSaveContext;

UPackage* GetTransientPackage();
UPackage* CreatePackage(const TCHAR* Name);
bool UObjectInitialized();
bool IsGarbageCollecting();
#define GARBAGE_COLLECTION_KEEPFLAGS (GIsEditor ? RF_Standalone : RF_NoFlags)
void CollectGarbage(EObjectFlags KeepFlags, bool bFullPurge = true);

/** Describes the object that this thread is constructing. */
class FObjectInitializer : private FNoncopyable
{
public:
	static FObjectInitializer& Get();
	UObject* GetObj() const { return Object; }

private:
	friend struct FStandInObjects;
	friend class UObjectBase;
	FObjectInitializer() = default;
	UObject* Object;
	UClass* Class;
	UObject* Outer;
	FName Name;
	EObjectFlags Flags;
};

namespace StandIn
{
UObject* ConstructObject(const UClass* Class, const UClass* Expected, UObject* Outer, FName Name, EObjectFlags Flags);
UObject* DefaultObjectOf(const UClass* Class);
}

template <typename T>
T* NewObject(UObject* Outer, const UClass* Class, FName Name = NAME_None, EObjectFlags Flags = RF_NoFlags)
{
	return static_cast<T*>(StandIn::ConstructObject(Class, T::StaticClass(), Outer, Name, Flags));
}
template <typename T>
T* NewObject(UObject* Outer, FName Name, EObjectFlags Flags = RF_NoFlags)
{
	return NewObject<T>(Outer, T::StaticClass(), Name, Flags);
}
template <typename T>
T* NewObject(UObject* Outer = (UObject*)GetTransientPackage())
{
	return NewObject<T>(Outer, T::StaticClass());
}
template <typename T>
T* GetMutableDefault()
{
	return static_cast<T*>(StandIn::DefaultObjectOf(T::StaticClass()));
}
template <typename T>
const T* GetDefault()
{
	return GetMutableDefault<T>();
}

FName MakeUniqueObjectName(UObject* Outer, const UClass* Class, FName BaseName = NAME_None);

enum class EFindFirstObjectOptions
{
	None = 0,
	ExactClass = 1,
	NativeFirst = 2
};
ENUM_CLASS_FLAGS(EFindFirstObjectOptions)

UObject* StaticFindObjectFast(UClass* Class, UObject* Outer, FName Name);
UObject* StaticFindObject(UClass* Class, UObject* Outer, const TCHAR* Path);
UObject* StaticFindFirstObject(
	UClass* Class, const TCHAR* Name, EFindFirstObjectOptions Options = EFindFirstObjectOptions::None);
UObject* StaticLoadObject(
	UClass* Class, UObject* Outer, const TCHAR* Path, const TCHAR* Filename = nullptr, uint32 LoadFlags = LOAD_None);

template <typename T>
T* FindObject(UObject* Outer, const TCHAR* Path)
{
	return (T*)StaticFindObject(T::StaticClass(), Outer, Path);
}
template <typename T>
T* FindFirstObject(const TCHAR* Name, EFindFirstObjectOptions Options = EFindFirstObjectOptions::None)
{
	return (T*)StaticFindFirstObject(T::StaticClass(), Name, Options);
}
template <typename T>
T* LoadObject(UObject* Outer, const TCHAR* Path, const TCHAR* Filename = nullptr, uint32 LoadFlags = LOAD_None)
{
	return (T*)StaticLoadObject(T::StaticClass(), Outer, Path, Filename, LoadFlags);
}

struct FObjectDuplicationParameters
{
	FObjectDuplicationParameters(UObject* Source, UObject* Outer) : SourceObject(Source), DestOuter(Outer) {}
	UObject* SourceObject;
	UObject* DestOuter;
	FName DestName;
	EObjectFlags FlagMask = RF_AllFlags;
	EInternalObjectFlags InternalFlagMask = ~EInternalObjectFlags::None;
	EObjectFlags ApplyFlags = RF_NoFlags;
	UClass* DestClass = nullptr;
};

/** Copies functions only. The copy is bound, but its properties are not linked. */
UObject* StaticDuplicateObjectEx(FObjectDuplicationParameters& Parameters);

class FReferenceCollector
{
public:
	virtual ~FReferenceCollector() = default;
	/** Sets the reference to null if the object is garbage. */
	template <typename T>
	void AddReferencedObject(TObjectPtr<T>& Object)
	{
		HandleObjectReference(reinterpret_cast<UObject*&>(Object));
	}
	template <typename T>
	void AddReferencedObjects(TArray<TObjectPtr<T>>& Objects)
	{
		for (TObjectPtr<T>& Object : Objects)
		{
			AddReferencedObject(Object);
		}
	}
	template <typename K, typename T>
	void AddReferencedObjects(TMap<K, TObjectPtr<T>>& Objects)
	{
		for (auto& Pair : Objects)
		{
			AddReferencedObject(Pair.Value);
		}
	}
	virtual void AddPropertyReferencesWithStructARO(const UScriptStruct* Struct, void* Instance) = 0;

protected:
	virtual void HandleObjectReference(UObject*& Object) = 0;
};

struct FCoreUObjectDelegates
{
	static FSimpleMulticastDelegate& GetPreGarbageCollectDelegate();
	static FSimpleMulticastDelegate& GetPostGarbageCollect();
	static inline TMulticastDelegate<void(UWorld*)> PostLoadMapWithWorld;
#if WITH_EDITOR
	using FReplacementObjectMap = TMap<UObject*, UObject*>;
	static inline TMulticastDelegate<void(const FReplacementObjectMap&)> OnObjectsReplaced;
#endif
};
