#include "StandIn/Reflection.h"

#include "StandIn/Objects.h"
#include "StandIn/Process.h"
#include "UObject/UObjectIterator.h"

namespace
{
struct FNativeType
{
	UClass** Class;
	void (*Declare)();
	void (*Populate)();
};

TArray<FNativeType>& NativeTypes()
{
	static TArray<FNativeType> Types;
	return Types;
}

/** Makes an object before its class can: the first classes and packages need one another. */
template <typename T>
T* Bootstrap(void* Memory, UObject* Outer, const TCHAR* Name)
{
	return static_cast<T*>(FStandInObjects::Construct(Memory, T::StaticClass(), Outer, Name,
		RF_Public | RF_MarkAsNative | RF_MarkAsRootSet, &StandIn::ConstructNative<T>));
}

void LinkNative(UStruct* Struct, TSet<UStruct*>& Linked)
{
	if (!Struct || Linked.Contains(Struct))
	{
		return;
	}
	Linked.Add(Struct);
	LinkNative(Struct->GetSuperStruct(), Linked);
	Struct->StaticLink(Struct->IsA<UFunction>());
	if (UClass* Class = Cast<UClass>(Struct))
	{
		Class->ClassWithin = UObject::StaticClass();
		if (Class->ClassConfigName.IsNone() && Class->GetSuperClass())
		{
			Class->ClassConfigName = Class->GetSuperClass()->ClassConfigName;
		}
	}
}
}

FStandInReflection::FRegistrant::FRegistrant(UClass** Class, void (*Declare)(), void (*Populate)())
{
	NativeTypes().Add({Class, Declare, Populate});
}

void FStandInReflection::Start()
{
	for (const FNativeType& Type : NativeTypes())
	{
		if (Type.Class)
		{
			*Type.Class = static_cast<UClass*>(FStandInObjects::Allocate(sizeof(UClass)));
		}
	}
	for (const FNativeType& Type : NativeTypes())
	{
		if (Type.Class)
		{
			Type.Declare();
		}
	}
	for (const FNativeType& Type : NativeTypes())
	{
		if (!Type.Class)
		{
			Type.Declare();
		}
	}
	for (const FNativeType& Type : NativeTypes())
	{
		Type.Populate();
	}
	TSet<UStruct*> Linked;
	for (UStruct* Struct : TObjectRange<UStruct>())
	{
		LinkNative(Struct, Linked);
	}
	GetTransientPackage();
	FStandInObjects::CloseDisregardForGC();
	for (UClass* Class : TObjectRange<UClass>())
	{
		Class->GetDefaultObject();
	}
}

UPackage* FStandInReflection::FindPackage(const TCHAR* Name)
{
	UObject* Existing = StaticFindObjectFast(nullptr, nullptr, Name);
	return Existing ? static_cast<UPackage*>(Existing)
					: Bootstrap<UPackage>(FStandInObjects::Allocate(sizeof(UPackage)), nullptr, Name);
}

void FStandInReflection::ConstructClass(UClass* Memory, const TCHAR* Package, const TCHAR* Name)
{
	Bootstrap<UClass>(Memory, FindPackage(Package), Name);
}

UEnum* FStandInReflection::DeclareEnum(const TCHAR* Package, const TCHAR* Name, TArray<TPair<FName, int64>> Names)
{
	UEnum* Enum = NewNative<UEnum>(FindPackage(Package), Name);
	int64 Largest = -1;
	for (const auto& Each : Names)
	{
		Largest = FMath::Max(Largest, Each.Value);
	}
	Enum->Names = MoveTemp(Names);
	Enum->Names.Emplace(*(FString(Name) + TEXT("_MAX")), Largest + 1);
	return Enum;
}

UFunction* FStandInReflection::DeclareSignature(const TCHAR* Package, const TCHAR* Name, EFunctionFlags Flags)
{
	UFunction* Signature =
		NewNative<UDelegateFunction>(FindPackage(Package), *(FString(Name) + TEXT("__DelegateSignature")));
	Signature->FunctionFlags = Flags;
	return Signature;
}

UFunction* FStandInReflection::AddFunction(UClass* Class, const TCHAR* Name, EFunctionFlags Flags, FNativeFuncPtr Thunk)
{
	UFunction* Function = NewNative<UFunction>(Class, Name);
	Function->FunctionFlags = Flags;
	Function->Next = Class->Children;
	Class->Children = Function;
	Class->AddFunctionToFunctionMap(Function, Name);
	if (Thunk)
	{
		Class->AddNativeFunction(Name, Thunk);
	}
	Function->Bind();
	return Function;
}

FProperty* FStandInReflection::Append(UStruct* Owner, FProperty* Property, EPropertyFlags Flags, int32 Offset)
{
	Property->PropertyFlags |= Flags;
	Property->Offset_Internal = Offset;
	FField** Last = &Owner->ChildProperties;
	while (*Last)
	{
		Last = &(*Last)->Next;
	}
	*Last = Property;
	return Property;
}

FProperty* FStandInReflection::AddBit(UStruct* Owner, const TCHAR* Name, EPropertyFlags Flags, void (*SetBit)(void*))
{
	TArray<uint8> Sample;
	Sample.AddZeroed(Owner->PropertiesSize);
	SetBit(Sample.GetData());
	const int32 Offset = Sample.IndexOfByPredicate([](uint8 Byte) { return Byte != 0; });
	FBoolProperty* Bit = new FBoolProperty(Owner, Name, RF_Public);
	Bit->SetBoolSize(1, false, Sample[Offset]);
	return Append(Owner, Bit, Flags, Offset);
}

FProperty* FStandInReflection::Duplicate(const FProperty* Source, FFieldVariant Owner)
{
	FProperty* Copy = Source->ShallowCopy();
	Copy->Owner = Owner;
	Copy->Next = nullptr;
	if (auto* Array = CastField<FArrayProperty>(Copy))
	{
		Array->Inner = Duplicate(Array->Inner, Copy);
	}
	else if (auto* Set = CastField<FSetProperty>(Copy))
	{
		Set->ElementProp = Duplicate(Set->ElementProp, Copy);
	}
	else if (auto* Enum = CastField<FEnumProperty>(Copy))
	{
		Enum->AddCppProperty(Duplicate(Enum->GetUnderlyingProperty(), Copy));
	}
	else if (auto* Map = CastField<FMapProperty>(Copy))
	{
		Map->KeyProp = Duplicate(Map->KeyProp, Copy);
		Map->ValueProp = Duplicate(Map->ValueProp, Copy);
	}
	return Copy;
}

void FStandInReflection::SetMetaData([[maybe_unused]] StandIn::FMetaDataOwner* Owner, [[maybe_unused]] const TCHAR* Key,
	[[maybe_unused]] const TCHAR* Value)
{
#if WITH_METADATA
	if (!StandIn::GProcess.bPackaged)
	{
		Owner->SetMetaData(Key, Value);
	}
#endif
}
