#include "Misc/ScopeLock.h"
#include "StandIn/Objects.h"
#include "UObject/Package.h"
#include "UObject/UnrealType.h"

UClass* UField::GetOwnerClass() const
{
	return IsA<UClass>() ? (UClass*)this : GetTypedOuter<UClass>();
}

void UStruct::AddReferencedObjects(UObject* This, FReferenceCollector& Collector)
{
	UStruct* Struct = static_cast<UStruct*>(This);
	Collector.AddReferencedObject(Struct->SuperStruct);
	Collector.AddReferencedObjects(Struct->ScriptAndPropertyObjectReferences);
	for (TObjectPtr<UField> Child = Struct->Children; Child; Child = Child ? Child->Next : nullptr)
	{
		Collector.AddReferencedObject(Child);
	}
}

bool UStruct::IsChildOf(const UStruct* Base) const
{
	const UStruct* Each = this;
	while (Each && Each != Base)
	{
		Each = Each->SuperStruct;
	}
	return Each;
}

FProperty* UStruct::FindPropertyByName(FName Name) const
{
	FProperty* Property = PropertyLink;
	while (Property && Property->GetFName() != Name)
	{
		Property = Property->PropertyLinkNext;
	}
	return Property;
}

void UStruct::AddCppProperty(FProperty* Property)
{
	Property->Next = ChildProperties;
	ChildProperties = Property;
}

void UStruct::Link(bool bRelink)
{
	const UStruct* Parent = GetInheritanceSuper();
	if (bRelink)
	{
		PropertiesSize = Parent ? Parent->PropertiesSize : 0;
		MinAlignment = Parent ? Parent->MinAlignment : 1;
	}
	FProperty** Last = &PropertyLink;
	FProperty** LastToDestroy = &DestructorLink;
	for (FProperty* Property : TFieldRange<FProperty>(this, EFieldIterationFlags::None))
	{
		Property->LinkInternal();
		if (bRelink)
		{
			Property->Offset_Internal = Align(PropertiesSize, Property->GetMinAlignment());
			PropertiesSize = Property->Offset_Internal + Property->GetSize();
			MinAlignment = FMath::Max(MinAlignment, Property->GetMinAlignment());
		}
		*Last = Property;
		Last = &Property->PropertyLinkNext;
		// A native class's own destructor takes care of its properties.
		if (!Property->HasAnyPropertyFlags(CPF_NoDestructor) && !(IsNative() && IsA<UClass>()))
		{
			*LastToDestroy = Property;
			LastToDestroy = &Property->DestructorLinkNext;
		}
	}
	*Last = Parent ? Parent->PropertyLink : nullptr;
	*LastToDestroy = Parent ? Parent->DestructorLink : nullptr;
}

void UStruct::DestroyChildPropertiesAndResetPropertyLinks()
{
	while (FField* Field = ChildProperties)
	{
		ChildProperties = Field->Next;
		delete Field;
	}
	PropertyLink = DestructorLink = nullptr;
}

void UStruct::InitializeStruct(void* Value, int32 Count) const
{
	FMemory::Memzero(Value, SIZE_T(Count - 1) * GetStructureSize() + PropertiesSize);
	for (int32 Index = 0; Index < Count; ++Index)
	{
		for (FProperty* Property = PropertyLink; Property; Property = Property->PropertyLinkNext)
		{
			Property->InitializeValue_InContainer(static_cast<uint8*>(Value) + Index * GetStructureSize());
		}
	}
}

void UStruct::DestroyStruct(void* Value, int32 Count) const
{
	for (int32 Index = 0; Index < Count; ++Index)
	{
		for (FProperty* Property = DestructorLink; Property; Property = Property->DestructorLinkNext)
		{
			Property->DestroyValue_InContainer(static_cast<uint8*>(Value) + Index * GetStructureSize());
		}
	}
}

void UScriptStruct::InitializeStruct(void* Value, int32 Count) const
{
	if (!Native.Construct)
	{
		return Super::InitializeStruct(Value, Count);
	}
	check(UPTRINT(Value) % MinAlignment == 0);
	FMemory::Memzero(Value, SIZE_T(Count) * PropertiesSize);
	for (int32 Index = 0; Index < Count; ++Index)
	{
		Native.Construct(static_cast<uint8*>(Value) + Index * PropertiesSize);
	}
}

void UScriptStruct::DestroyStruct(void* Value, int32 Count) const
{
	if (!Native.Destruct)
	{
		return Super::DestroyStruct(Value, Count);
	}
	for (int32 Index = 0; Index < Count; ++Index)
	{
		Native.Destruct(static_cast<uint8*>(Value) + Index * PropertiesSize);
	}
}

void UScriptStruct::CopyScriptStruct(void* To, const void* From, int32 Count) const
{
	for (int32 Offset = 0; Count-- > 0; Offset += GetStructureSize())
	{
		void* Target = static_cast<uint8*>(To) + Offset;
		const void* Source = static_cast<const uint8*>(From) + Offset;
		if (Native.Copy)
		{
			Native.Copy(Target, Source);
			continue;
		}
		for (FProperty* Property = PropertyLink; Property; Property = Property->PropertyLinkNext)
		{
			Property->CopyCompleteValue_InContainer(Target, Source);
		}
	}
}

bool UScriptStruct::CompareScriptStruct(const void* A, const void* B, uint32) const
{
	for (FProperty* Property = PropertyLink; Property; Property = Property->PropertyLinkNext)
	{
		for (int32 Index = 0; Index < Property->ArrayDim; ++Index)
		{
			if (!Property->Identical(
					Property->ContainerPtrToValuePtr<void>(A, Index), Property->ContainerPtrToValuePtr<void>(B, Index)))
			{
				return false;
			}
		}
	}
	return true;
}

void UFunction::Link(bool bRelink)
{
	Super::Link(bRelink);
	NumParms = 0;
	ParmsSize = 0;
	ReturnValueOffset = MAX_uint16;
	FProperty* Property = PropertyLink;
	for (; Property && Property->HasAnyPropertyFlags(CPF_Parm); Property = Property->PropertyLinkNext)
	{
		++NumParms;
		ParmsSize = Property->GetOffset_ForUFunction() + Property->GetSize();
		if (Property->HasAnyPropertyFlags(CPF_ReturnParm))
		{
			ReturnValueOffset = Property->GetOffset_ForUFunction();
		}
	}
	FirstPropertyToInit = Property;
}

void UFunction::Bind()
{
	const UClass* Class = GetOwnerClass();
	if (!HasAnyFunctionFlags(FUNC_Native))
	{
		Func = &StandIn::ProcessInternal;
	}
	else if (const FNativeFuncPtr* Thunk = Class ? Class->NativeFunctions.Find(GetFName()) : nullptr)
	{
		Func = *Thunk;
	}
	else
	{
		UE_LOG(LogCore, Warning, TEXT("Failed to bind native function %s"), *GetPathName());
	}
}

FProperty* UFunction::GetReturnProperty() const
{
	for (FProperty* Property : TFieldRange<FProperty>(this))
	{
		if (Property->HasAnyPropertyFlags(CPF_ReturnParm))
		{
			return Property;
		}
	}
	return nullptr;
}

bool UFunction::IsSignatureCompatibleWith(const UFunction* Other) const
{
	TFieldIterator<FProperty> Mine(this), Theirs(Other);
	for (int32 Index = 0; Index < NumParms && NumParms == Other->NumParms; ++Index, ++Mine, ++Theirs)
	{
		if (!Mine->SameType(*Theirs) ||
			((Mine->PropertyFlags ^ Theirs->PropertyFlags) & (CPF_OutParm | CPF_ReturnParm)))
		{
			return false;
		}
	}
	return NumParms == Other->NumParms;
}

FText UEnum::GetDisplayNameTextByIndex(int32 Index) const
{
	const FString Name = GetNameStringByIndex(Index);
#if WITH_METADATA
	if (const FString* Display = FindMetaData(*(Name + TEXT(".DisplayName"))))
	{
		return FText::FromString(*Display);
	}
#endif
	return FText::FromString(Name);
}

int64 UEnum::GetValueByNameString(const FString& Name) const
{
	FString Short = Name;
	Short.RemoveFromStart(GetName() + TEXT("::"));
	const auto* Found = Names.FindByPredicate([&](const auto& Each) { return Each.Key.ToString() == Short; });
	return Found ? Found->Value : int64(INDEX_NONE);
}

void UClass::AddReferencedObjects(UObject* This, FReferenceCollector& Collector)
{
	Super::AddReferencedObjects(This, Collector);
	UClass* Class = static_cast<UClass*>(This);
	Collector.AddReferencedObject(Class->ClassDefaultObject);
#if WITH_EDITORONLY_DATA
	Collector.AddReferencedObject(Class->ClassGeneratedBy);
#endif
}

void UClass::Bind()
{
	if (UClass* Parent = GetSuperClass(); Parent && !IsNative())
	{
		ClassConstructor = Parent->ClassConstructor;
		ClassAddReferencedObjects = Parent->ClassAddReferencedObjects;
		ClassWithin = Parent->ClassWithin;
	}
}

const TCHAR* UClass::GetPrefixCPP() const
{
	static const FName Actor = TEXT("Actor");
	return GetFName() == Actor ? TEXT("A") : GetSuperClass() ? GetSuperClass()->GetPrefixCPP() : TEXT("U");
}

bool UClass::ImplementsInterface(const UClass* Interface) const
{
	return Interfaces.ContainsByPredicate([Interface](const FImplementedInterface& Each) {
		return Each.Class->IsChildOf(Interface);
	}) || (GetSuperClass() && GetSuperClass()->ImplementsInterface(Interface));
}

UObject* UClass::GetDefaultObject(bool bCreateIfNeeded) const
{
	if (!ClassDefaultObject && bCreateIfNeeded)
	{
		StandIn::ConstructObject(this, this, GetOuter(), *(TEXT("Default__") + GetName()),
			RF_Public | RF_ClassDefaultObject | RF_ArchetypeObject | (IsNative() ? RF_MarkAsRootSet : RF_NoFlags));
	}
	return ClassDefaultObject;
}

UFunction* UClass::FindFunctionByName(FName Name, EIncludeSuperFlag::Type IncludeSuper) const
{
	FScopeLock Guard(&FStandInObjects::Lock());
	UFunction* Found = FuncMap.FindRef(Name);
	if (Found || IncludeSuper == EIncludeSuperFlag::ExcludeSuper)
	{
		return Found;
	}
	if (UFunction* const* Cached = AllFunctionsCache.Find(Name))
	{
		return *Cached;
	}
	for (const FImplementedInterface& Interface : Interfaces)
	{
		Found = Found ? Found : Interface.Class->FindFunctionByName(Name);
	}
	if (!Found && GetSuperClass())
	{
		Found = GetSuperClass()->FindFunctionByName(Name);
	}
	return AllFunctionsCache.Add(Name, Found);
}

void UClass::AddFunctionToFunctionMap(UFunction* Function, FName Name)
{
	FScopeLock Guard(&FStandInObjects::Lock());
	FuncMap.Add(Name, Function);
}

void UClass::RemoveFunctionFromFunctionMap(UFunction* Function)
{
	FScopeLock Guard(&FStandInObjects::Lock());
	FuncMap.Remove(Function->GetFName());
}

void UClass::ClearFunctionMapsCaches()
{
	FScopeLock Guard(&FStandInObjects::Lock());
	AllFunctionsCache.Empty();
}
