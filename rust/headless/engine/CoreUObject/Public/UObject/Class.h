#pragma once

#include "UObject/Field.h"
#include "UObject/WeakObjectPtr.h"
#include "Class.generated.h"

UCLASS(Abstract)
class UField : public UObject, public StandIn::FMetaDataOwner
{
	GENERATED_BODY()

public:
	virtual void Bind() {}
	UClass* GetOwnerClass() const;
	FString GetAuthoredName() const { return GetName(); }

	UField* Next = nullptr;
};

UCLASS()
class UStruct : public UField
{
	GENERATED_BODY()

public:
	~UStruct() override { DestroyChildPropertiesAndResetPropertyLinks(); }
	static void AddReferencedObjects(UObject* This, FReferenceCollector& Collector);

	UStruct* GetSuperStruct() const { return SuperStruct; }
	virtual void SetSuperStruct(UStruct* NewSuper) { SuperStruct = NewSuper; }
	bool IsChildOf(const UStruct* Base) const;
	template <typename T>
	bool IsChildOf() const
	{
		return IsChildOf(T::StaticClass());
	}
	virtual const TCHAR* GetPrefixCPP() const { return TEXT("F"); }
	int32 GetPropertiesSize() const { return PropertiesSize; }
	int32 GetMinAlignment() const { return MinAlignment; }
	int32 GetStructureSize() const { return Align(PropertiesSize, MinAlignment); }
	FProperty* FindPropertyByName(FName Name) const;

	/** Puts Property first, so a list is built from its end. */
	void AddCppProperty(FProperty* Property);
	/** Builds the property chains and, if asked, lays the properties out afresh. */
	void StaticLink(bool bRelinkExistingProperties = false) { Link(bRelinkExistingProperties); }
	void DestroyChildPropertiesAndResetPropertyLinks();
	/** Covers PropertiesSize, which for a function includes its locals. */
	virtual void InitializeStruct(void* Value, int32 Count = 1) const;
	virtual void DestroyStruct(void* Value, int32 Count = 1) const;

	TObjectPtr<UField> Children;
	FField* ChildProperties = nullptr;
	int32 PropertiesSize = 0;
	int32 MinAlignment = 1;
	TArray<uint8> Script;
	FProperty* PropertyLink = nullptr;
	FProperty* DestructorLink = nullptr;
	TArray<TObjectPtr<UObject>> ScriptAndPropertyObjectReferences;

protected:
	virtual void Link(bool bRelink);
	/** The struct whose properties this one also has. A function repeats its parent's instead. */
	virtual UStruct* GetInheritanceSuper() const { return SuperStruct; }

private:
	template <typename>
	friend class TFieldIterator;
	TObjectPtr<UStruct> SuperStruct;
};

enum EStructFlags : uint32
{
	STRUCT_NoFlags = 0,
	STRUCT_Native = 0x1,
	STRUCT_IsPlainOldData = 0x2000,
	STRUCT_NoDestructor = 0x4000,
	STRUCT_ZeroConstructor = 0x8000
};

UCLASS()
class UScriptStruct : public UStruct
{
	GENERATED_BODY()

public:
	void InitializeStruct(void* Value, int32 Count = 1) const override;
	void DestroyStruct(void* Value, int32 Count = 1) const override;
	void CopyScriptStruct(void* To, const void* From, int32 Count = 1) const;
	bool CompareScriptStruct(const void* A, const void* B, uint32 PortFlags) const;
	uint32 GetStructTypeHash(const void* Value) const { return Native.Hash(Value); }
	FString GetStructCPPName() const { return TEXT("F") + GetName(); }

	EStructFlags StructFlags = STRUCT_NoFlags;

private:
	friend struct FStandInReflection;
	friend class FStructProperty;
	/** All null for a struct made at run time. Hash is null when the C++ type has no GetTypeHash. */
	struct FNativeOperations
	{
		void (*Construct)(void*);
		void (*Destruct)(void*);
		void (*Copy)(void*, const void*);
		uint32 (*Hash)(const void*);
	} Native{};
};

template <typename T>
struct TBaseStructure
{
	static UScriptStruct* Get() { return T::StaticStruct(); }
};

#define STANDIN_CORE_STRUCTS(Each)                                                                                     \
	Each(FVector) Each(FVector2D) Each(FVector4) Each(FRotator) Each(FQuat) Each(FTransform) Each(FLinearColor)        \
		Each(FColor) Each(FIntPoint) Each(FIntVector)
#define STANDIN_DECLARE_CORE_STRUCT(Type)                                                                              \
	template <>                                                                                                        \
	UScriptStruct* TBaseStructure<Type>::Get();
STANDIN_CORE_STRUCTS(STANDIN_DECLARE_CORE_STRUCT)

UCLASS()
class UFunction : public UStruct
{
	GENERATED_BODY()

public:
	/** A native function gets the thunk that its class lists under its name; any other gets the interpreter. */
	void Bind() override;
	FNativeFuncPtr GetNativeFunc() const { return Func; }
	void SetNativeFunc(FNativeFuncPtr InFunc) { Func = InFunc; }
	void Invoke(UObject* Object, FFrame& Stack, RESULT_DECL);

	bool HasAnyFunctionFlags(EFunctionFlags Flags) const { return FunctionFlags & Flags; }
	bool HasAllFunctionFlags(EFunctionFlags Flags) const { return (FunctionFlags & Flags) == Flags; }
	UFunction* GetSuperFunction() const { return static_cast<UFunction*>(GetSuperStruct()); }
	UClass* GetOuterUClass() const { return (UClass*)GetOuter(); }
	FProperty* GetReturnProperty() const;
	bool IsSignatureCompatibleWith(const UFunction* Other) const;

	EFunctionFlags FunctionFlags = FUNC_None;
	uint8 NumParms = 0;
	uint16 ParmsSize = 0;
	uint16 ReturnValueOffset = MAX_uint16;
	FProperty* FirstPropertyToInit = nullptr;
	UFunction* EventGraphFunction = nullptr;
	int32 EventGraphCallOffset = 0;

protected:
	void Link(bool bRelink) override;
	UStruct* GetInheritanceSuper() const override { return nullptr; }

private:
	FNativeFuncPtr Func = nullptr;
};

UCLASS()
class UDelegateFunction : public UFunction
{
	GENERATED_BODY()
};

/** Like the engine's, it ends with an entry called <Name>_MAX. */
UCLASS()
class UEnum : public UField
{
	GENERATED_BODY()

public:
	int32 NumEnums() const { return Names.Num(); }
	int64 GetValueByIndex(int32 Index) const { return Names[Index].Value; }
	int32 GetIndexByValue(int64 Value) const
	{
		return Names.IndexOfByPredicate([Value](const auto& Each) { return Each.Value == Value; });
	}
	int64 GetMaxEnumValue() const { return Names.Last().Value; }
	bool IsValidEnumValue(int64 Value) const { return GetIndexByValue(Value) != INDEX_NONE; }
	FString GetNameStringByIndex(int32 Index) const
	{
		return Names.IsValidIndex(Index) ? Names[Index].Key.ToString() : FString();
	}
	FString GetNameStringByValue(int64 Value) const { return GetNameStringByIndex(GetIndexByValue(Value)); }
	FText GetDisplayNameTextByIndex(int32 Index) const;
	FText GetDisplayNameTextByValue(int64 Value) const { return GetDisplayNameTextByIndex(GetIndexByValue(Value)); }
	int64 GetValueByNameString(const FString& Name) const;

private:
	friend struct FStandInReflection;
	TArray<TPair<FName, int64>> Names;
};

struct FImplementedInterface
{
	TObjectPtr<UClass> Class;
	int32 PointerOffset = 0;
	bool bImplementedByK2 = false;
};

namespace EIncludeSuperFlag
{
enum Type
{
	ExcludeSuper,
	IncludeSuper
};
}

UCLASS()
class UClass : public UStruct
{
	GENERATED_BODY()

public:
	/** Does not report the function map, so an entry there does not keep a function alive. */
	static void AddReferencedObjects(UObject* This, FReferenceCollector& Collector);
	void Bind() override;
	const TCHAR* GetPrefixCPP() const override;

	UClass* GetSuperClass() const { return static_cast<UClass*>(GetSuperStruct()); }
	bool HasAnyClassFlags(EClassFlags Flags) const { return ClassFlags & Flags; }
	bool ImplementsInterface(const UClass* Interface) const;
	UObject* GetDefaultObject(bool bCreateIfNeeded = true) const;
	template <typename T>
	T* GetDefaultObject() const
	{
		UObject* Defaults = GetDefaultObject();
		check(Defaults->IsA<T>());
		return static_cast<T*>(Defaults);
	}

	/** What it finds in a parent, and what it fails to find, stays cached until ClearFunctionMapsCaches on this very
	 * class. */
	UFunction* FindFunctionByName(
		FName Name, EIncludeSuperFlag::Type IncludeSuper = EIncludeSuperFlag::IncludeSuper) const;
	void AddFunctionToFunctionMap(UFunction* Function, FName Name);
	/** Removes the entry under the function's own name. */
	void RemoveFunctionFromFunctionMap(UFunction* Function);
	void ClearFunctionMapsCaches();
	/** Does nothing: the collector reads the properties themselves. */
	void AssembleReferenceTokenStream(bool = false) {}
	void AddNativeFunction(const WIDECHAR* Name, FNativeFuncPtr Thunk) { NativeFunctions.Add(Name, Thunk); }
	void GenerateFunctionList(TArray<FName>& Out) const { FuncMap.GenerateKeyArray(Out); }

	EClassFlags ClassFlags = CLASS_None;
	TObjectPtr<UClass> ClassWithin;
	FName ClassConfigName;
	TObjectPtr<UObject> ClassDefaultObject;
	TArray<FImplementedInterface> Interfaces;
	void (*ClassConstructor)(const FObjectInitializer&) = nullptr;
#if WITH_EDITORONLY_DATA
	TObjectPtr<UObject> ClassGeneratedBy;
#endif

private:
	friend class UFunction;
	friend struct FStandInReflection;
	friend class FStandInCollector;
	void (*ClassAddReferencedObjects)(UObject*, FReferenceCollector&) = nullptr;
	TMap<FName, UFunction*> FuncMap;
	mutable TMap<FName, UFunction*> AllFunctionsCache;
	TMap<FName, FNativeFuncPtr> NativeFunctions;
};
