// Facts about objects, classes and functions. Nothing here changes one.

#include "Services/Objects.h"

#include "Engine/GameInstance.h"
#include "Engine/Level.h"
#include "Engine/World.h"
#include "LuaHotfixInterface.h"
#include "Overrides/Copies.h"
#include "Overrides/Hooks.h"
#include "RustCore.h"
#include "UObject/UObjectThreadContext.h"
#include "UObject/UnrealType.h"

namespace LuaHotfix
{
bool CanRunScripts()
{
	return IsInGameThread() && !FUObjectThreadContext::Get().IsRoutingPostLoad;
}

bool IsReadyForUse(const UObject* Object)
{
	return !Object->HasAnyFlags(RF_NeedInitialization | RF_NeedLoad | RF_NeedPostLoad) &&
		   !Object->HasAnyInternalFlags(EInternalObjectFlags::Async);
}

bool MayNameModule(const UObject* Object)
{
	const UClass* Class = Object->GetClass();
	return Class->ImplementsInterface(ULuaHotfixInterface::StaticClass()) &&
		   !Class->HasAnyClassFlags(CLASS_NewerVersionExists) && !Object->IsTemplate();
}

size_t AddressOf(uint64_t Id)
{
	return ToAddress(FromId(Id));
}

rust::String NameById(uint64_t Id)
{
	return ToRust(GetNameSafe(FromId(Id)));
}

rust::String PathById(uint64_t Id)
{
	const UObject* Object = FromId(Id);
	return ToRust(Object ? Object->GetPathName() : FString());
}

rust::String CppNameOfClass(uint64_t ClassId)
{
	const UClass* Class = FromId<UClass>(ClassId);
	return ToRust(Class ? Class->GetPrefixCPP() + Class->GetName() : FString());
}

uint64_t FindLoadedClass(rust::Str Path)
{
	const UClass* Class = Path.size() < NAME_SIZE ? FindObject<UClass>(nullptr, *ToFString(Path)) : nullptr;
	return IsValid(Class) && IsReadyForUse(Class) ? ToId(Class) : 0;
}

uint64_t ParentOfClass(uint64_t ClassId)
{
	const UClass* Class = FromId<UClass>(ClassId);
	return Class ? ToId(Class->GetSuperClass()) : 0;
}

bool IsSubclass(uint64_t ClassId, uint64_t ParentId)
{
	const UClass* Class = FromId<UClass>(ClassId);
	const UClass* Parent = FromId<UClass>(ParentId);
	return Class && Parent && Class->IsChildOf(Parent);
}

static bool IsRepNotifyOf(const UClass* Class, FName Function)
{
	for (TFieldIterator<FProperty> Property(Class); Property; ++Property)
	{
		if (Property->HasAnyPropertyFlags(CPF_RepNotify) && Property->RepNotifyFunc == Function)
		{
			return true;
		}
	}
	return false;
}

FFunctionData FindClassFunction(uint64_t ClassId, rust::Str Name)
{
	// A name that is too long is fatal, and one that the engine has never seen cannot be a function's.
	const FName Key = Name.size() < NAME_SIZE ? FName(*ToFString(Name), FNAME_Find) : FName();
	const UClass* Class = FromId<UClass>(ClassId);
	UFunction* Function = Class && !Key.IsNone() ? WithoutAlias(Class->FindFunctionByName(Key)) : nullptr;
	FFunctionData Data{};
	if (const UFunction* Original = FindOriginal(Function))
	{
		const UClass* Owner = Function->GetOwnerClass();
		Data.id = ToId(Function);
		Data.flags = Original->FunctionFlags | (Function->FunctionFlags & FUNC_Net);
		Data.owner = ToId(Owner);
		Data.owner_is_native = Owner->HasAnyClassFlags(CLASS_Native);
		Data.owner_is_interface = Owner->HasAnyClassFlags(CLASS_Interface);
		Data.has_body = Original->HasAnyFunctionFlags(FUNC_Native) || Original->Script.Num() > 0;
		Data.is_rep_notify = IsRepNotifyOf(Class, Key);
	}
	return Data;
}

size_t DefaultObjectOf(uint64_t ClassId)
{
	UClass* Class = FromId<UClass>(ClassId);
	return Class ? ToAddress(Class->GetDefaultObject()) : 0;
}

uint64_t IdOfAddress(size_t Address)
{
	return ToId(FromAddress(Address));
}

uint64_t IdIfClass(size_t Address)
{
	return ToId(Cast<UClass>(FromAddress(Address)));
}

uint64_t ClassIdOf(size_t Address)
{
	return ToId(FromAddress(Address)->GetClass());
}

rust::String ModuleNameOf(size_t Address)
{
	const UObject* Object = FromAddress(Address);
	const UObject* Defaults = MayNameModule(Object) ? Object->GetClass()->GetDefaultObject(false) : nullptr;
	if (!Defaults || !CanRunScripts() || !IsReadyForUse(Object->GetClass()) || !IsReadyForUse(Defaults))
	{
		return {};
	}
	return ToRust(ILuaHotfixInterface::Execute_GetModuleName(Defaults));
}

bool IsObjectReady(size_t Address)
{
	const UObject* Object = FromAddress(Address);
	return CanRunScripts() && IsReadyForUse(Object) && IsReadyForUse(Object->GetClass());
}

FHomeData HomeOf(size_t Address)
{
	// The object is not asked for its world, because its constructor may not have run yet.
	const UObject* Object = FromAddress(Address);
	for (const UObject* Outer = Object; Outer; Outer = Outer->GetOuter())
	{
		if (Outer->IsA<UGameInstance>())
		{
			return {ToId(Outer), true};
		}
		// A streamed level's own world is only its asset.
		const ULevel* Level = Cast<ULevel>(Outer);
		if (const UWorld* World = Level ? Level->GetWorld() : Cast<UWorld>(Outer))
		{
			return {ToId(World->GetGameInstance()), true};
		}
	}
	return {0, false};
}
}
