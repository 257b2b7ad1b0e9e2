// The operations on values that need the engine. Rust has checked each value's kind and each array's range.

#include "Binding/BindingApi.h"
#include "UObject/ScriptInterface.h"
#include "UObject/SoftObjectPtr.h"

namespace LuaHotfix::Binding
{
namespace
{
std::size_t CopyUtf8(const FString& Text, uint8* To, std::size_t Room)
{
	const FTCHARToUTF8 Converted(*Text, Text.Len());
	const std::size_t Length = static_cast<std::size_t>(Converted.Length());
	if (Length <= Room)
	{
		FMemory::Memcpy(To, Converted.Get(), Length);
	}
	return Length;
}

/** Calls Body with the helper for a set or for a map. */
template <typename TOnSet, typename TOnMap>
auto WithHashed(const FProperty& Property, uint8* Value, TOnSet OnSet, TOnMap OnMap)
{
	if (const FSetProperty* Set = CastField<FSetProperty>(&Property))
	{
		FScriptSetHelper Helper(Set, Value);
		return OnSet(Helper);
	}
	FScriptMapHelper Helper(static_cast<const FMapProperty*>(&Property), Value);
	return OnMap(Helper);
}
}

void ConstructValue(const FProperty& Property, uint8* Value)
{
	Property.InitializeValue(Value);
}

void DestructValue(const FProperty& Property, uint8* Value)
{
	Property.DestroyValue(Value);
}

void CopyValue(const FProperty& Property, uint8* To, const uint8* From)
{
	Property.CopyCompleteValue(To, From);
}

bool SameValue(const FProperty& Property, const uint8* Left, const uint8* Right)
{
	return Property.Identical(Left, Right, 0);
}

std::size_t ReadText(EStorage Storage, const uint8* Value, uint8* To, std::size_t Room)
{
	switch (Storage)
	{
	case EStorage::String:
		return CopyUtf8(*reinterpret_cast<const FString*>(Value), To, Room);
	case EStorage::Name:
		return CopyUtf8(reinterpret_cast<const FName*>(Value)->ToString(), To, Room);
	case EStorage::Text:
		return CopyUtf8(reinterpret_cast<const FText*>(Value)->ToString(), To, Room);
	case EStorage::SoftObject:
	case EStorage::SoftClass:
		return CopyUtf8(reinterpret_cast<const FSoftObjectPtr*>(Value)->ToSoftObjectPath().ToString(), To, Room);
	default:
		return 0;
	}
}

void WriteText(EStorage Storage, uint8* Value, const uint8* Text, std::size_t Length)
{
	const FUTF8ToTCHAR Converted(reinterpret_cast<const ANSICHAR*>(Text), static_cast<int32>(Length));
	FString String(Converted.Length(), Converted.Get());
	switch (Storage)
	{
	case EStorage::String:
		*reinterpret_cast<FString*>(Value) = MoveTemp(String);
		break;
	case EStorage::Name:
		*reinterpret_cast<FName*>(Value) = FName(*String);
		break;
	case EStorage::Text:
		*reinterpret_cast<FText*>(Value) = FText::FromString(MoveTemp(String));
		break;
	case EStorage::SoftObject:
	case EStorage::SoftClass:
		*reinterpret_cast<FSoftObjectPtr*>(Value) = FSoftObjectPtr(FSoftObjectPath(String));
		break;
	default:
		break;
	}
}

UObject* ReadObject(const FProperty& Property, const uint8* Value)
{
	return static_cast<const FObjectPropertyBase&>(Property).GetObjectPropertyValue(Value);
}

void WriteObject(const FProperty& Property, uint8* Value, UObject* Object)
{
	static_cast<const FObjectPropertyBase&>(Property).SetObjectPropertyValue(Value, Object);
}

UObject* ReadInterface(const uint8* Value)
{
	return reinterpret_cast<const FScriptInterface*>(Value)->GetObject();
}

void WriteInterface(uint8* Value, UObject* Object, UObject* Class)
{
	FScriptInterface& Interface = *reinterpret_cast<FScriptInterface*>(Value);
	Interface.SetObject(Object);
	Interface.SetInterface(Object ? Object->GetInterfaceAddress(Cast<UClass>(Class)) : nullptr);
}

FExtent ArrayExtent(uint8* Value)
{
	FScriptArray& Array = *reinterpret_cast<FScriptArray*>(Value);
	const uint32 Count = static_cast<uint32>(Array.Num());
	return {static_cast<uint8*>(Array.GetData()), Count, Count};
}

void ArrayInsert(const FProperty& Property, uint8* Value, uint32 Index, uint32 Count)
{
	if (Count > 0)
	{
		FScriptArrayHelper(static_cast<const FArrayProperty*>(&Property), Value)
			.InsertValues(static_cast<int32>(Index), static_cast<int32>(Count));
	}
}

void ArrayRemove(const FProperty& Property, uint8* Value, uint32 Index, uint32 Count)
{
	if (Count > 0)
	{
		FScriptArrayHelper(static_cast<const FArrayProperty*>(&Property), Value)
			.RemoveValues(static_cast<int32>(Index), static_cast<int32>(Count));
	}
}

FExtent HashExtent(const FProperty& Property, uint8* Value)
{
	const auto Measure = [](auto& Helper) {
		return FExtent{nullptr, static_cast<uint32>(Helper.Num()), static_cast<uint32>(Helper.GetMaxIndex())};
	};
	return WithHashed(Property, Value, Measure, Measure);
}

uint8* HashEntry(const FProperty& Property, uint8* Value, uint32 Slot, bool bKey)
{
	const int32 Index = static_cast<int32>(Slot);
	return WithHashed(
		Property, Value,
		[&](FScriptSetHelper& Set) -> uint8* { return Set.IsValidIndex(Index) ? Set.GetElementPtr(Index) : nullptr; },
		[&](FScriptMapHelper& Map) -> uint8* {
			return !Map.IsValidIndex(Index) ? nullptr : bKey ? Map.GetKeyPtr(Index) : Map.GetValuePtr(Index);
		});
}

int32 HashFind(const FProperty& Property, uint8* Value, const uint8* Key)
{
	return WithHashed(
		Property, Value, [&](FScriptSetHelper& Set) -> int32 { return Set.FindElementIndexFromHash(Key); },
		[&](FScriptMapHelper& Map) -> int32 { return Map.FindMapPairIndexFromHash(Key); });
}

void HashAdd(const FProperty& Property, uint8* Value, const uint8* Key, const uint8* Item)
{
	WithHashed(
		Property, Value, [&](FScriptSetHelper& Set) { Set.AddElement(Key); },
		[&](FScriptMapHelper& Map) { Map.AddPair(Key, Item); });
}

void HashRemove(const FProperty& Property, uint8* Value, uint32 Slot)
{
	const auto Remove = [&](auto& Helper) { Helper.RemoveAt(static_cast<int32>(Slot)); };
	WithHashed(Property, Value, Remove, Remove);
}
}
