// Describes types, functions and properties to Rust, which caches the answers.

#include "Binding/BindingApi.h"
#include "UObject/Class.h"
#include "UObject/EnumProperty.h"
#include "UObject/Interface.h"
#include "UObject/Package.h"
#include "UObject/TextProperty.h"
#include "UObject/UObjectGlobals.h"

namespace LuaHotfix::Binding
{
namespace
{
struct FStorageClass
{
	EStorage Storage;
	FFieldClass* (*Class)();
	FProperty* (*Make)(FFieldVariant Owner);
};

template <typename TProperty>
FProperty* NewProperty(FFieldVariant Owner)
{
	return new TProperty(Owner, TEXT("Value"), RF_Public);
}

/** The binding checks classes itself, so its own property may be of a more general kind than the one it describes. */
template <typename TProperty, typename TMade = TProperty>
constexpr FStorageClass Stored(EStorage Storage)
{
	return {Storage, &TProperty::StaticClass, &NewProperty<TMade>};
}

/** A derived kind comes before its base. */
const FStorageClass StorageClasses[] = {
	Stored<FBoolProperty>(EStorage::Bool),
	Stored<FInt8Property>(EStorage::Int8),
	Stored<FInt16Property>(EStorage::Int16),
	Stored<FIntProperty>(EStorage::Int32),
	Stored<FInt64Property>(EStorage::Int64),
	Stored<FByteProperty>(EStorage::UInt8),
	Stored<FUInt16Property>(EStorage::UInt16),
	Stored<FUInt32Property>(EStorage::UInt32),
	Stored<FUInt64Property>(EStorage::UInt64),
	Stored<FFloatProperty>(EStorage::Float),
	Stored<FDoubleProperty>(EStorage::Double),
	Stored<FStrProperty>(EStorage::String),
	Stored<FNameProperty>(EStorage::Name),
	Stored<FTextProperty>(EStorage::Text),
	Stored<FClassProperty, FObjectProperty>(EStorage::Class),
	Stored<FObjectProperty>(EStorage::Object),
	Stored<FWeakObjectProperty>(EStorage::WeakObject),
	Stored<FSoftClassProperty, FSoftObjectProperty>(EStorage::SoftClass),
	Stored<FSoftObjectProperty>(EStorage::SoftObject),
	Stored<FInterfaceProperty>(EStorage::Interface),
	Stored<FStructProperty>(EStorage::Struct),
	Stored<FArrayProperty>(EStorage::Array),
	Stored<FSetProperty>(EStorage::Set),
	Stored<FMapProperty>(EStorage::Map),
	Stored<FDelegateProperty>(EStorage::Delegate),
	Stored<FMulticastDelegateProperty, FMulticastInlineDelegateProperty>(EStorage::Multicast),
};

EStorage StorageOf(const FProperty& Property)
{
	if (const FEnumProperty* Enum = CastField<FEnumProperty>(&Property))
	{
		return StorageOf(*Enum->GetUnderlyingProperty());
	}
	for (const FStorageClass& Candidate : StorageClasses)
	{
		if (Property.IsA(Candidate.Class()))
		{
			return Candidate.Storage;
		}
	}
	return EStorage::Unsupported;
}

/** The class, struct, enum or signature that a property is of. */
UObject* SubjectOf(const FProperty* Property)
{
	if (const FClassProperty* Class = CastField<FClassProperty>(Property))
	{
		return Class->MetaClass;
	}
	if (const FSoftClassProperty* SoftClass = CastField<FSoftClassProperty>(Property))
	{
		return SoftClass->MetaClass;
	}
	if (const FObjectPropertyBase* Object = CastField<FObjectPropertyBase>(Property))
	{
		return Object->PropertyClass;
	}
	if (const FInterfaceProperty* Interface = CastField<FInterfaceProperty>(Property))
	{
		return Interface->InterfaceClass;
	}
	if (const FStructProperty* Struct = CastField<FStructProperty>(Property))
	{
		return Struct->Struct;
	}
	if (const FEnumProperty* Enum = CastField<FEnumProperty>(Property))
	{
		return Enum->GetEnum();
	}
	if (const FNumericProperty* Number = CastField<FNumericProperty>(Property))
	{
		return Number->GetIntPropertyEnum();
	}
	if (const FDelegateProperty* Delegate = CastField<FDelegateProperty>(Property))
	{
		return Delegate->SignatureFunction;
	}
	if (const FMulticastDelegateProperty* Multicast = CastField<FMulticastDelegateProperty>(Property))
	{
		return Multicast->SignatureFunction;
	}
	return nullptr;
}

/** A bool may be one bit of a wider field. Setting it in empty memory shows which. */
void LocateBit(const FBoolProperty& Property, FPropertyInfo& Info)
{
	uint8 Bytes[8] = {};
	Property.SetPropertyValue(Bytes, true);
	for (uint32 Index = 0; Index < sizeof(Bytes); ++Index)
	{
		if (Bytes[Index] != 0)
		{
			Info.offset += Index;
			Info.mask = Bytes[Index];
		}
	}
}

FProperty* MakeOneProperty(FFieldVariant Owner, uint8 Storage, std::size_t Subject)
{
	FProperty* Property = nullptr;
	for (const FStorageClass& Candidate : StorageClasses)
	{
		if (static_cast<uint8>(Candidate.Storage) == Storage)
		{
			Property = Candidate.Make(Owner);
		}
	}
	if (FBoolProperty* Bool = CastField<FBoolProperty>(Property))
	{
		Bool->SetBoolSize(sizeof(bool), true);
	}
	else if (FObjectPropertyBase* Object = CastField<FObjectPropertyBase>(Property))
	{
		Object->PropertyClass = UObject::StaticClass();
	}
	else if (FInterfaceProperty* Interface = CastField<FInterfaceProperty>(Property))
	{
		Interface->InterfaceClass = UInterface::StaticClass();
	}
	else if (FStructProperty* Struct = CastField<FStructProperty>(Property))
	{
		Struct->Struct = reinterpret_cast<UScriptStruct*>(Subject);
	}
	return Property;
}
}

FName FindName(rust::Str Name)
{
	const FString Text = ToFString(Name);
	return Text.Len() < NAME_SIZE ? FName(*Text, FNAME_Find) : FName();
}

UObject* FindType(ETypeKind Kind, rust::Str Name)
{
	if (FindName(Name).IsNone())
	{
		return nullptr;
	}
	const FString Text = ToFString(Name);
	switch (Kind)
	{
	case ETypeKind::Class:
		return FindFirstObject<UClass>(*Text, EFindFirstObjectOptions::NativeFirst);
	case ETypeKind::Struct:
		return FindFirstObject<UScriptStruct>(*Text, EFindFirstObjectOptions::NativeFirst);
	default:
		return FindFirstObject<UEnum>(*Text, EFindFirstObjectOptions::NativeFirst);
	}
}

ETypeKind TypeKindOf(const UObject& Object)
{
	// The default object of UClass is a class only in name.
	if (Object.HasAnyFlags(RF_ClassDefaultObject))
	{
		return ETypeKind::NotAType;
	}
	if (As<UClass>(Object))
	{
		return ETypeKind::Class;
	}
	if (As<UScriptStruct>(Object))
	{
		return ETypeKind::Struct;
	}
	return As<UEnum>(Object) ? ETypeKind::Enum : ETypeKind::NotAType;
}

rust::String PrefixedName(const UObject& Of)
{
	const UStruct* Struct = As<UStruct>(Of);
	return ToRust(Struct && !As<UFunction>(Of) ? Struct->GetPrefixCPP() + Of.GetName() : Of.GetName());
}

UObject* SuperOf(const UObject& Of)
{
	const UStruct* Struct = As<UStruct>(Of);
	return Struct ? Struct->GetSuperStruct() : nullptr;
}

bool IsChild(const UObject& Of, const UObject& Parent)
{
	const UStruct* Struct = As<UStruct>(Of);
	return Struct && Struct->IsChildOf(As<UStruct>(Parent));
}

bool IsInterface(const UObject& Class)
{
	const UClass* Found = As<UClass>(Class);
	return Found && Found->HasAnyClassFlags(CLASS_Interface);
}

UObject* DefaultObject(const UObject& Class)
{
	const UClass* Found = As<UClass>(Class);
	return Found && TypeKindOf(Class) == ETypeKind::Class ? Found->GetDefaultObject() : nullptr;
}

rust::Vec<FEnumEntry> EnumEntries(const UObject& Of)
{
	rust::Vec<FEnumEntry> Entries;
	const UEnum* Enum = As<UEnum>(Of);
	for (int32 Index = 0; Enum && Index < Enum->NumEnums(); ++Index)
	{
		Entries.push_back({ToRust(Enum->GetNameStringByIndex(Index)),
			ToRust(Enum->GetDisplayNameTextByIndex(Index).ToString()), Enum->GetValueByIndex(Index)});
	}
	return Entries;
}

const FProperty* FindMemberProperty(const UObject& Of, rust::Str Name)
{
	const UStruct* Struct = As<UStruct>(Of);
	if (const FProperty* Found = Struct->FindPropertyByName(FindName(Name)))
	{
		return Found;
	}
	// The fields of a Blueprint struct have a number and an identifier after the name that their author gave.
	if (As<UScriptStruct>(Of))
	{
		const FString Text = ToFString(Name);
		for (TFieldIterator<FProperty> It(Struct); It; ++It)
		{
			if (It->GetAuthoredName() == Text)
			{
				return *It;
			}
		}
	}
	return nullptr;
}

UObject* FindMemberFunction(const UObject& Class, rust::Str Name)
{
	const FName Found = FindName(Name);
	const UClass* Owner = As<UClass>(Class);
	return Found.IsNone() || !Owner ? nullptr : Owner->FindFunctionByName(Found);
}

UObject* FindSameFunction(const UObject& Object, const UObject& Function)
{
	return Object.FindFunction(Function.GetFName());
}

FFunctionInfo DescribeFunction(const UObject& Function)
{
	const UFunction& Described = static_cast<const UFunction&>(Function);
	return {Described.GetOuter(), static_cast<uint32>(Described.FunctionFlags), Described.ParmsSize};
}

rust::String FunctionMetadata([[maybe_unused]] const UObject& Function, [[maybe_unused]] rust::Str Key)
{
#if WITH_EDITOR
	return ToRust(As<UFunction>(Function)->GetMetaData(*ToFString(Key)));
#else
	return rust::String();
#endif
}

rust::Vec<std::size_t> PropertiesOf(const UObject& Of)
{
	// An override has the parameters of the function above it again, as its own.
	const auto Parents = As<UFunction>(Of) ? EFieldIteratorFlags::ExcludeSuper : EFieldIteratorFlags::IncludeSuper;
	rust::Vec<std::size_t> Properties;
	for (TFieldIterator<FProperty> It(As<UStruct>(Of), Parents); It; ++It)
	{
		Properties.push_back(reinterpret_cast<std::size_t>(*It));
	}
	return Properties;
}

FPropertyInfo DescribeProperty(const FProperty& Property)
{
	FPropertyInfo Info = {};
	Info.storage = Property.ArrayDim == 1 ? StorageOf(Property) : EStorage::Unsupported;
	Info.of = SubjectOf(&Property);
	Info.offset = static_cast<uint32>(Property.GetOffset_ForInternal());
	Info.flags = static_cast<std::uint64_t>(Property.PropertyFlags);
	if (const FBoolProperty* Bool = CastField<FBoolProperty>(&Property))
	{
		LocateBit(*Bool, Info);
	}
	else if (const FArrayProperty* Array = CastField<FArrayProperty>(&Property))
	{
		Info.first = Array->Inner;
	}
	else if (const FSetProperty* Set = CastField<FSetProperty>(&Property))
	{
		Info.first = Set->ElementProp;
	}
	else if (const FMapProperty* Map = CastField<FMapProperty>(&Property))
	{
		Info.first = Map->KeyProp;
		Info.second = Map->ValueProp;
	}
	return Info;
}

rust::String PropertyName(const FProperty& Property)
{
	return ToRust(Property.GetName());
}

FLayout PropertyLayout(const FProperty& Property)
{
	return {static_cast<uint32>(Property.GetSize()), static_cast<uint32>(Property.GetMinAlignment()),
		static_cast<std::uint64_t>(Property.PropertyFlags)};
}

/** The property is the one field of a struct of its own, since linking that works out its size, flags and layout. */
const FProperty* MakeProperty(rust::Slice<const uint8> Shape, rust::Slice<const std::size_t> Structs)
{
	UScriptStruct* Holder = NewObject<UScriptStruct>(GetTransientPackage(), NAME_None, RF_Transient);
	Holder->AddToRoot();
	FProperty* Property = MakeOneProperty(Holder, Shape[0], Structs[0]);
	if (FArrayProperty* Array = CastField<FArrayProperty>(Property))
	{
		Array->Inner = MakeOneProperty(Property, Shape[1], Structs[1]);
	}
	else if (FSetProperty* Set = CastField<FSetProperty>(Property))
	{
		Set->ElementProp = MakeOneProperty(Property, Shape[1], Structs[1]);
	}
	else if (FMapProperty* Map = CastField<FMapProperty>(Property))
	{
		Map->KeyProp = MakeOneProperty(Property, Shape[1], Structs[1]);
		Map->ValueProp = MakeOneProperty(Property, Shape[2], Structs[2]);
	}
	Holder->AddCppProperty(Property);
	Holder->Bind();
	Holder->StaticLink(true);
	return Property;
}

void ReleaseProperty(const FProperty& Property)
{
	Property.GetOwnerStruct()->RemoveFromRoot();
}
}
