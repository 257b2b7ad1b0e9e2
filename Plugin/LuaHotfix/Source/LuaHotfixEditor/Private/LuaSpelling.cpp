#include "LuaSpelling.h"

#include "UObject/Class.h"
#include "UObject/EnumProperty.h"
#include "UObject/TextProperty.h"
#include "UObject/UnrealType.h"

namespace LuaHotfix
{
static bool IsLuaNameCharacter(TCHAR Character)
{
	return Character < 128 && (FChar::IsAlnum(Character) || Character == TEXT('_'));
}

FString ToLuaName(const FString& Name)
{
	static const FString Reserved = TEXT(" and break do else elseif end false for function goto if in local nil not or "
										 "repeat return self then true until while ");
	FString Result;
	for (const TCHAR Character : Name)
	{
		// Letters of other scripts are numbered, so that two such names stay different.
		Result += IsLuaNameCharacter(Character) ? FString(1, &Character)
				  : Character < 128             ? FString(TEXT("_"))
												: FString::Printf(TEXT("u%04X"), uint32(Character));
	}
	const bool bNeedsPrefix = Result.IsEmpty() || FChar::IsDigit(Result[0]) ||
							  Reserved.Contains(TEXT(" ") + Result + TEXT(" "), ESearchCase::CaseSensitive);
	return bNeedsPrefix ? TEXT("_") + Result : Result;
}

bool IsLuaName(const FString& Name)
{
	return ToLuaName(Name).Equals(Name);
}

FString ToLuaKey(const FString& Name)
{
	if (IsLuaName(Name))
	{
		return Name;
	}
	FString Key = TEXT("[\"");
	for (const TCHAR Character : Name)
	{
		const bool bPlain = Character >= TEXT(' ') && Character != TEXT('"') && Character != TEXT('\\');
		Key += bPlain ? FString(1, &Character) : FString::Printf(TEXT("\\%03d"), int32(Character));
	}
	return Key + TEXT("\"]");
}

FString LuaTypeName(const UField& Type)
{
	const UStruct* Struct = Cast<UStruct>(&Type);
	return ToLuaName(Struct && Struct->IsNative() ? Struct->GetPrefixCPP() + Type.GetName() : Type.GetName());
}

static FString LuaContainerType(const FProperty& Property, bool bIsArgument)
{
	const auto Either = [bIsArgument](const FString& Container, const FString& Table) {
		return bIsArgument ? Container + TEXT("|") + Table : Container;
	};
	if (const FArrayProperty* Array = CastField<FArrayProperty>(&Property))
	{
		const FString Element = LuaValueType(*Array->Inner, false);
		return Either(TEXT("TArray<") + Element + TEXT(">"), Element + TEXT("[]"));
	}
	if (const FSetProperty* Set = CastField<FSetProperty>(&Property))
	{
		const FString Element = LuaValueType(*Set->ElementProp, false);
		return Either(TEXT("TSet<") + Element + TEXT(">"), Element + TEXT("[]"));
	}
	if (const FMapProperty* Map = CastField<FMapProperty>(&Property))
	{
		const FString Pair = TEXT("<") + LuaValueType(*Map->KeyProp, false) + TEXT(", ") +
							 LuaValueType(*Map->ValueProp, false) + TEXT(">");
		return Either(TEXT("TMap") + Pair, TEXT("table") + Pair);
	}
	return TEXT("unknown");
}

FString LuaValueType(const FProperty& Property, bool bIsArgument)
{
	if (const FNumericProperty* Number = CastField<FNumericProperty>(&Property))
	{
		return Number->IsInteger() ? TEXT("integer") : TEXT("number");
	}
	if (Property.IsA<FEnumProperty>())
	{
		return TEXT("integer");
	}
	if (Property.IsA<FBoolProperty>())
	{
		return TEXT("boolean");
	}
	if (Property.IsA<FStrProperty>() || Property.IsA<FNameProperty>() || Property.IsA<FTextProperty>())
	{
		return bIsArgument ? TEXT("string|number") : TEXT("string");
	}
	if (Property.IsA<FSoftObjectProperty>())
	{
		return bIsArgument ? TEXT("string|UObject") : TEXT("string");
	}
	// A class may be given as UE.AActor, whose annotation is that of an actor.
	if (Property.IsA<FInterfaceProperty>() || (bIsArgument && Property.IsA<FClassProperty>()))
	{
		return TEXT("UObject");
	}
	if (const FObjectPropertyBase* Object = CastField<FObjectPropertyBase>(&Property); Object && Object->PropertyClass)
	{
		return LuaTypeName(*Object->PropertyClass);
	}
	if (const FStructProperty* Struct = CastField<FStructProperty>(&Property); Struct && Struct->Struct)
	{
		return LuaTypeName(*Struct->Struct);
	}
	if (Property.IsA<FDelegateProperty>())
	{
		return TEXT("Delegate|Callback");
	}
	return Property.IsA<FMulticastDelegateProperty>() ? FString(TEXT("MulticastDelegate"))
													  : LuaContainerType(Property, bIsArgument);
}

TArray<const FProperty*> LuaParameters(const UFunction& Function)
{
	TArray<const FProperty*> Parameters;
	for (TFieldIterator<FProperty> It(&Function); It && It->HasAnyPropertyFlags(CPF_Parm); ++It)
	{
		const FStructProperty* Struct = CastField<FStructProperty>(*It);
		const bool bIsLatentInfo = Struct && Struct->Struct && Struct->Struct->GetFName() == TEXT("LatentActionInfo");
		if (!It->HasAnyPropertyFlags(CPF_ReturnParm) && !bIsLatentInfo)
		{
			Parameters.Add(*It);
		}
	}
	return Parameters;
}
}
