// What the header tool's output calls. The C++ compiler, not the tool, decides which kind of property a type needs.
#pragma once

#include "Templates/SubclassOf.h"
#include "UObject/EnumProperty.h"
#include "UObject/Interface.h"
#include "UObject/Package.h"
#include "UObject/ScriptMacros.h"
#include "UObject/TextProperty.h"

struct FStandInReflection
{
	/** Every type is declared before any is populated, so types may refer to one another. */
	struct FRegistrant
	{
		/** Class is where a class's address goes, and null for other types. */
		FRegistrant(UClass** Class, void (*Declare)(), void (*Populate)());
	};
	/** Builds every native type, and then every class default object. */
	static void Start();

	template <typename T>
	static void DeclareClass(
		const TCHAR* Package, const TCHAR* Name, UClass* Super, EClassFlags Flags, const TCHAR* Config)
	{
		UClass* Class = T::StaticClass();
		ConstructClass(Class, Package, Name);
		Class->SetSuperStruct(Super);
		Class->ClassFlags = Flags | CLASS_Native;
		Class->ClassConfigName = Config;
		Class->PropertiesSize = sizeof(T);
		Class->MinAlignment = alignof(T);
		Class->ClassAddReferencedObjects = &T::AddReferencedObjects;
	}

	template <typename T>
	static UScriptStruct* DeclareStruct(const TCHAR* Package, const TCHAR* Name)
	{
		UScriptStruct* Struct = NewNative<UScriptStruct>(FindPackage(Package), Name);
		Struct->PropertiesSize = sizeof(T);
		Struct->MinAlignment = alignof(T);
		Struct->Native = {[](void* Value) { new (Value) T(); }, [](void* Value) { static_cast<T*>(Value)->~T(); },
			[](void* To, const void* From) { *static_cast<T*>(To) = *static_cast<const T*>(From); }, nullptr};
		if constexpr (requires(const T& Value) { GetTypeHash(Value); })
		{
			Struct->Native.Hash = [](const void* Value) { return GetTypeHash(*static_cast<const T*>(Value)); };
		}
		Struct->StructFlags =
			EStructFlags(STRUCT_Native | (std::is_trivially_destructible_v<T> ? STRUCT_NoDestructor : STRUCT_NoFlags) |
						 (std::is_trivial_v<T> ? STRUCT_IsPlainOldData | STRUCT_ZeroConstructor : 0));
		return Struct;
	}

	static UEnum* DeclareEnum(const TCHAR* Package, const TCHAR* Name, TArray<TPair<FName, int64>> Names);
	static UFunction* DeclareSignature(const TCHAR* Package, const TCHAR* Name, EFunctionFlags Flags);
	/** Thunk is null for an event without a C++ body. */
	static UFunction* AddFunction(UClass* Class, const TCHAR* Name, EFunctionFlags Flags, FNativeFuncPtr Thunk);

	template <typename Class, typename Interface>
	static void AddInterface()
	{
		alignas(Class) static uint8 Sample[sizeof(Class)];
		const PTRINT Offset =
			reinterpret_cast<uint8*>(static_cast<Interface*>(reinterpret_cast<Class*>(Sample))) - Sample;
		Class::StaticClass()->Interfaces.Add({Interface::UClassType::StaticClass(), int32(Offset), false});
	}

	/** A parameter needs no offset: linking its function lays it out. */
	template <typename T>
	static FProperty* AddProperty(UStruct* Owner, const TCHAR* Name, EPropertyFlags Flags, SIZE_T Offset = 0)
	{
		FProperty* Property = Make<std::remove_extent_t<T>>(Owner, Name);
		Property->ArrayDim = FMath::Max<int32>(std::extent_v<T>, 1);
		return Append(Owner, Property, Flags, int32(Offset));
	}
	static FProperty* AddBit(UStruct* Owner, const TCHAR* Name, EPropertyFlags Flags, void (*SetBit)(void*));
	static FProperty* Append(UStruct* Owner, FProperty* Property, EPropertyFlags Flags, int32 Offset = 0);
	static FProperty* Duplicate(const FProperty* Source, FFieldVariant Owner);
	static void SetOffset(FProperty* Property, int32 Offset) { Property->Offset_Internal = Offset; }
	/** Does nothing in a packaged game. */
	static void SetMetaData(StandIn::FMetaDataOwner* Owner, const TCHAR* Key, const TCHAR* Value);

	template <typename T>
	static FProperty* Make(FFieldVariant Owner, FName Name)
	{
		return Describe(
			static_cast<T*>(nullptr), [&]<typename Kind>(Kind*) { return new Kind(Owner, Name, RF_Public); });
	}

private:
	static void ConstructClass(UClass* Memory, const TCHAR* Package, const TCHAR* Name);
	static UPackage* FindPackage(const TCHAR* Name);
	template <typename T>
	static T* NewNative(UObject* Outer, FName Name)
	{
		return NewObject<T>(Outer, Name, RF_Public | RF_MarkAsNative | RF_MarkAsRootSet);
	}

#define STANDIN_NEW(Kind) New(static_cast<Kind*>(nullptr))
#define STANDIN_SIMPLE(Type, Kind)                                                                                     \
	static FProperty* Describe(Type*, auto New)                                                                        \
	{                                                                                                                  \
		return STANDIN_NEW(Kind);                                                                                      \
	}
#define STANDIN_DETAILED(Kind, ...)                                                                                    \
	{                                                                                                                  \
		Kind* Made = STANDIN_NEW(Kind);                                                                                \
		__VA_ARGS__;                                                                                                   \
		return Made;                                                                                                   \
	}
#define STANDIN_GENERIC(Type, Kind, ...)                                                                               \
	template <typename T>                                                                                              \
	static FProperty* Describe(Type*, auto New) STANDIN_DETAILED(Kind, __VA_ARGS__)
	// clang-format off
	STANDIN_SIMPLE(int8, FInt8Property)
	STANDIN_SIMPLE(int16, FInt16Property)
	STANDIN_SIMPLE(int32, FIntProperty)
	STANDIN_SIMPLE(int64, FInt64Property)
	STANDIN_SIMPLE(uint8, FByteProperty)
	STANDIN_SIMPLE(uint16, FUInt16Property)
	STANDIN_SIMPLE(uint32, FUInt32Property)
	STANDIN_SIMPLE(uint64, FUInt64Property)
	STANDIN_SIMPLE(float, FFloatProperty)
	STANDIN_SIMPLE(double, FDoubleProperty)
	STANDIN_SIMPLE(FName, FNameProperty)
	STANDIN_SIMPLE(FString, FStrProperty)
	STANDIN_SIMPLE(FText, FTextProperty)
	STANDIN_GENERIC(T*, FObjectProperty, Made->PropertyClass = T::StaticClass())
	STANDIN_GENERIC(TObjectPtr<T>, FObjectProperty, Made->PropertyClass = T::StaticClass())
	STANDIN_GENERIC(TWeakObjectPtr<T>, FWeakObjectProperty, Made->PropertyClass = T::StaticClass())
	STANDIN_GENERIC(TSoftObjectPtr<T>, FSoftObjectProperty, Made->PropertyClass = T::StaticClass())
	STANDIN_GENERIC(TSubclassOf<T>, FClassProperty, Made->PropertyClass = UClass::StaticClass(); Made->MetaClass = T::StaticClass())
	STANDIN_GENERIC(TSoftClassPtr<T>, FSoftClassProperty, Made->PropertyClass = UClass::StaticClass(); Made->MetaClass = T::StaticClass())
	STANDIN_GENERIC(TScriptInterface<T>, FInterfaceProperty, Made->InterfaceClass = T::UClassType::StaticClass())
	STANDIN_GENERIC(TEnumAsByte<T>, FByteProperty, Made->Enum = StaticEnum<T>())
	STANDIN_GENERIC(TArray<T>, FArrayProperty, AddPart<T>(Made))
	STANDIN_GENERIC(TSet<T>, FSetProperty, AddPart<T>(Made))
	template <typename K, typename V> static FProperty* Describe(TMap<K, V>*, auto New) STANDIN_DETAILED(FMapProperty, AddPart<K>(Made); AddPart<V>(Made))
	static FProperty* Describe(bool*, auto New) STANDIN_DETAILED(FBoolProperty, Made->SetBoolSize(1, true))
	static FProperty* Describe(UClass**, auto New) { return Describe(static_cast<TSubclassOf<UObject>*>(nullptr), New); }
	static FProperty* Describe(TObjectPtr<UClass>*, auto New) { return Describe(static_cast<UClass**>(nullptr), New); }

	template <typename T> static FProperty* Describe(T*, auto New)
	{
		if constexpr (std::is_enum_v<T>)
			STANDIN_DETAILED(FEnumProperty, Made->SetEnum(StaticEnum<T>()); AddPart<std::underlying_type_t<T>>(Made))
		else if constexpr (std::is_base_of_v<FScriptDelegate, T>)
			STANDIN_DETAILED(FDelegateProperty, Made->SignatureFunction = T::StandInSignature())
		else if constexpr (std::is_base_of_v<FMulticastScriptDelegate, T>)
			STANDIN_DETAILED(FMulticastInlineDelegateProperty, Made->SignatureFunction = T::StandInSignature())
		else
			STANDIN_DETAILED(FStructProperty, Made->Struct = TBaseStructure<T>::Get())
	}
	// clang-format on

	template <typename T>
	static void AddPart(FField* Whole)
	{
		Whole->AddCppProperty(Make<T>(Whole, Whole->GetFName()));
	}
};

namespace StandIn
{
/** One argument of a generated thunk. A reference parameter names the caller's variable, if there is one. */
template <typename T, bool bReference>
struct TArgument
{
	explicit TArgument(FFrame& Stack) : Value(Read(Stack)) {}
	T Storage{};
	T& Value;

private:
	T& Read(FFrame& Stack)
	{
		if constexpr (bReference)
		{
			return Stack.StepCompiledInRef<FProperty, T>(&Storage);
		}
		Stack.StepCompiledIn<FProperty>(&Storage);
		return Storage;
	}
};

template <typename T>
void ConstructNative(const FObjectInitializer& Initializer)
{
	if constexpr (!std::is_abstract_v<T>)
	{
		T::StandInConstruct(Initializer);
	}
}
}
