#include "Misc/ConfigCacheIni.h"
#include "StandIn/Objects.h"
#include "StandIn/Reflection.h"
#include "UObject/UObjectHash.h"

bool UObjectBaseUtility::IsTemplate(EObjectFlags Flags) const
{
	return HasAnyFlags(Flags) || (GetOuter() && GetOuter()->IsTemplate(Flags));
}

FString UObjectBaseUtility::GetPathName() const
{
	const UObject* Outer = GetOuter();
	if (!Outer)
	{
		return GetName();
	}
	const bool bInsideAsset = Outer->GetOuter() && !Outer->GetOuter()->GetOuter();
	return Outer->GetPathName() + (bInsideAsset ? TEXT(":") : TEXT(".")) + GetName();
}

FString UObjectBaseUtility::GetFullName() const
{
	return GetClass()->GetName() + TEXT(" ") + GetPathName();
}

UPackage* UObjectBaseUtility::GetOutermost() const
{
	return GetOuter() ? GetOuter()->GetOutermost() : (UPackage*)this;
}

bool UObjectBaseUtility::IsIn(const UObject* Outer) const
{
	return GetOuter() && (GetOuter() == Outer || GetOuter()->IsIn(Outer));
}

bool UObjectBaseUtility::IsA(const UClass* Class) const
{
	return GetClass()->IsChildOf(Class);
}

UObject* UObjectBaseUtility::GetTypedOuter(UClass* Class) const
{
	return !GetOuter() || GetOuter()->IsA(Class) ? GetOuter() : GetOuter()->GetTypedOuter(Class);
}

void* UObjectBaseUtility::GetInterfaceAddress(UClass* InterfaceClass)
{
	for (const UClass* Class = GetClass(); Class; Class = Class->GetSuperClass())
	{
		for (const FImplementedInterface& Interface : Class->Interfaces)
		{
			if (!Interface.bImplementedByK2 && Interface.Class->IsChildOf(InterfaceClass))
			{
				return reinterpret_cast<uint8*>(this) + Interface.PointerOffset;
			}
		}
	}
	return nullptr;
}

bool UObject::ImplementsInterface(const UClass* Interface) const
{
	return GetClass()->ImplementsInterface(Interface);
}

UFunction* UObject::FindFunction(FName Name) const
{
	return GetClass()->FindFunctionByName(Name);
}

UFunction* UObject::FindFunctionChecked(FName Name) const
{
	UFunction* Function = FindFunction(Name);
	if (!Function)
	{
		UE_LOG(LogCore, Fatal, TEXT("Failed to find function %s in %s"), *Name.ToString(), *GetFullName());
	}
	return Function;
}

bool UObject::Rename(const TCHAR* NewName, UObject* NewOuter, ERenameFlags)
{
	UObject* Outer = NewOuter ? NewOuter : GetOuter();
	FStandInObjects::Rename(this, Outer, NewName ? FName(NewName) : MakeUniqueObjectName(Outer, GetClass()));
	return true;
}

void UObject::LoadConfig()
{
	for (FProperty* Property : TFieldRange<FProperty>(GetClass()))
	{
		TArray<FString> Items;
		if (!Property->HasAnyPropertyFlags(CPF_Config) ||
			!GConfig->GetArray(*Property->GetOwnerClass()->GetPathName(), *Property->GetName(), Items,
				GetClass()->ClassConfigName.ToString()))
		{
			continue;
		}
		const auto Import = [this](const FProperty* Kind, const FString& Text, void* Value) {
			if (!Kind->ImportText_Direct(*Text, Value, this, PPF_None))
			{
				UE_LOG(LogCore, Error, TEXT("LoadConfig (%s): import failed for %s in: %s"), *GetPathName(),
					*Kind->GetName(), *Text);
			}
		};
		void* Value = Property->ContainerPtrToValuePtr<void>(this);
		if (const FArrayProperty* Array = CastField<FArrayProperty>(Property))
		{
			FScriptArrayHelper Elements(Array, Value);
			Elements.EmptyValues();
			for (const FString& Item : Items)
			{
				Import(Array->Inner, Item, Elements.GetRawPtr(Elements.AddValue()));
			}
		}
		else
		{
			Import(Property, Items.Last(), Value);
		}
	}
}

/** C++ constructors set native properties. Blueprint defaults and settings come from the default object. */
static void CopyDefaults(UObject* Object, const UObject* Defaults)
{
	const bool bNative = Defaults->GetClass()->HasAnyClassFlags(CLASS_Native);
	for (FProperty* Property = Defaults->GetClass()->PropertyLink; Property; Property = Property->PropertyLinkNext)
	{
		const FObjectProperty* Reference = CastField<FObjectProperty>(Property);
		const UObject* Target = Reference ? Reference->GetPropertyValue_InContainer(Defaults).Get() : nullptr;
		const bool bSubobject = Target && Target->GetOuter() == Defaults;
		if (!bSubobject && (!bNative || Property->HasAnyPropertyFlags(CPF_Config)))
		{
			Property->CopyCompleteValue_InContainer(Object, Defaults);
		}
	}
}

UObject* StandIn::ConstructObject(
	const UClass* InClass, const UClass* Expected, UObject* Outer, FName Name, EObjectFlags Flags)
{
	UClass* Class = const_cast<UClass*>(InClass);
	const bool bIsDefault = Flags & RF_ClassDefaultObject;
	check(Class && Class->IsChildOf(Expected) && (Outer || Class == UPackage::StaticClass()) && !IsGarbageCollecting());
	check(bIsDefault || !Class->HasAnyClassFlags(CLASS_Abstract));
	const UClass* Parent = bIsDefault ? Class->GetSuperClass() : Class;
	const UObject* Defaults = Parent && Class->PropertyLink ? Parent->GetDefaultObject() : nullptr;

	UObject* Object = static_cast<UObject*>(FStandInObjects::Allocate(Class->PropertiesSize));
	if (bIsDefault)
	{
		Class->ClassDefaultObject = Object;
	}
	FStandInObjects::Construct(Object, Class, Outer, Name.IsNone() ? MakeUniqueObjectName(Outer, Class) : Name,
		Flags | RF_NeedInitialization, Class->ClassConstructor);
	for (FProperty* Property = Class->PropertyLink; Property && !Property->GetOwnerStruct()->IsNative();
		 Property = Property->PropertyLinkNext)
	{
		Property->InitializeValue_InContainer(Object);
	}
	if (Defaults)
	{
		CopyDefaults(Object, Defaults);
	}
	if (bIsDefault && Class->IsNative())
	{
		Object->LoadConfig();
	}
	Object->ClearFlags(RF_NeedInitialization);
	Object->PostInitProperties();
	return Object;
}

UObject* StandIn::DefaultObjectOf(const UClass* Class)
{
	return Class->GetDefaultObject();
}

FName MakeUniqueObjectName(UObject* Outer, const UClass* Class, FName BaseName)
{
	static int32 Last = 0;
	const FName Name(BaseName.IsNone() ? Class->GetFName() : BaseName, __atomic_add_fetch(&Last, 1, __ATOMIC_RELAXED));
	return StaticFindObjectFast(nullptr, Outer, Name) ? MakeUniqueObjectName(Outer, Class, BaseName) : Name;
}

UPackage* CreatePackage(const TCHAR* Name)
{
	UPackage* Existing = FindObject<UPackage>(nullptr, Name);
	return Existing ? Existing : NewObject<UPackage>(nullptr, FName(Name), RF_Public);
}

UPackage* GetTransientPackage()
{
	static UPackage* Package =
		NewObject<UPackage>(nullptr, FName(TEXT("/Engine/Transient")), RF_Transient | RF_MarkAsRootSet);
	return Package;
}

/** Takes the path out of the form that the editor copies: Class'/Game/Path.Name'. */
static FString BarePath(FString Path)
{
	if (Path.RemoveFromEnd(TEXT("'")))
	{
		Path.Split(TEXT("'"), nullptr, &Path);
	}
	return Path;
}

UObject* StaticFindObject(UClass* Class, UObject* Outer, const TCHAR* Path)
{
	TArray<FString> Names;
	BarePath(Path).Replace(TEXT(":"), TEXT(".")).ParseIntoArray(Names, TEXT("."));
	UObject* Found = nullptr;
	for (const FString& Name : Names)
	{
		Outer = Found = StaticFindObjectFast(nullptr, Outer, FName(*Name, FNAME_Find));
		if (!Found)
		{
			break;
		}
	}
	return Found && (!Class || Found->IsA(Class)) ? Found : nullptr;
}

UObject* StaticFindFirstObject(UClass* Class, const TCHAR* Name, EFindFirstObjectOptions Options)
{
	if (*Name == '/')
	{
		return StaticFindObject(Class, nullptr, Name);
	}
	const FName Wanted(Name, FNAME_Find);
	TArray<UObject*> Objects;
	GetObjectsOfClass(Class ? Class : UObject::StaticClass(), Objects,
		!EnumHasAnyFlags(Options, EFindFirstObjectOptions::ExactClass), RF_NoFlags);
	Objects.RemoveAll([Wanted](const UObject* Each) { return Each->GetFName() != Wanted; });
	UObject** Native = EnumHasAnyFlags(Options, EFindFirstObjectOptions::NativeFirst)
						   ? Objects.FindByPredicate([](const UObject* Each) { return Each->IsNative(); })
						   : nullptr;
	return Native ? *Native : Objects.IsEmpty() ? nullptr : Objects.Last();
}

UObject* StaticLoadObject(UClass* Class, UObject* Outer, const TCHAR* InPath, const TCHAR*, uint32 LoadFlags)
{
	FString Path = BarePath(InPath);
	FString Package = Path;
	if (!Outer && !Path.Split(TEXT("."), &Package, nullptr))
	{
		Path += TEXT(".") + Path.Mid(Path.Find(TEXT("/"), ESearchCase::CaseSensitive, ESearchDir::FromEnd) + 1);
	}
	if (!StaticFindObject(nullptr, Outer, *Path))
	{
		FStandInObjects::LoadPackage(Package);
	}
	UObject* Found = StaticFindObject(Class, Outer, *Path);
	if (!Found && !(LoadFlags & (LOAD_NoWarn | LOAD_Quiet)))
	{
		UE_LOG(LogCore, Warning, TEXT("Failed to find object '%s'"), *Path);
	}
	return Found;
}

UObject* StaticDuplicateObjectEx(FObjectDuplicationParameters& Parameters)
{
	const UFunction* Source = CastChecked<UFunction>(Parameters.SourceObject);
	UFunction* Copy =
		NewObject<UFunction>(Parameters.DestOuter, Parameters.DestClass ? Parameters.DestClass : Source->GetClass(),
			Parameters.DestName, (Source->GetFlags() & Parameters.FlagMask) | Parameters.ApplyFlags);
	if (Source->IsNative())
	{
		Copy->SetInternalFlags(Parameters.InternalFlagMask & EInternalObjectFlags::Native);
	}
	Copy->SetSuperStruct(Source->GetSuperStruct());
	Copy->FunctionFlags = Source->FunctionFlags;
	Copy->EventGraphFunction = Source->EventGraphFunction;
	Copy->EventGraphCallOffset = Source->EventGraphCallOffset;
	Copy->ScriptAndPropertyObjectReferences = Source->ScriptAndPropertyObjectReferences;
	Copy->Script = Source->Script;
	for (const FProperty* Old : TFieldRange<FProperty>(Source))
	{
		const FProperty* New = FStandInReflection::Append(Copy, FStandInReflection::Duplicate(Old, Copy), CPF_None);
		// Bytecode names a variable by the address of its property.
		for (int32 Index = 0; Index + int32(sizeof(Old)) <= Copy->Script.Num(); ++Index)
		{
			if (FMemory::Memcmp(&Copy->Script[Index], &Old, sizeof(Old)) == 0)
			{
				FMemory::Memcpy(&Copy->Script[Index], &New, sizeof(New));
			}
		}
	}
	Copy->Bind();
	return Copy;
}

bool FScriptDelegate::IsBound() const
{
	return Object.IsValid() && Object.Get()->FindFunction(FunctionName);
}

FScriptDelegate StandIn::MakeDynamic(UObject* Object, const TCHAR* Spelling)
{
	FString Name;
	FString(Spelling).Split(TEXT("::"), nullptr, &Name, ESearchCase::CaseSensitive, ESearchDir::FromEnd);
	FScriptDelegate Delegate;
	Delegate.BindUFunction(Object, *Name);
	ensure(Delegate.IsBound());
	return Delegate;
}
