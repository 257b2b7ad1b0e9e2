// What the binding asks of the engine. The bridge, in rust/unreal/src/binding/ffi.rs, says which file has each group.

#pragma once

#include "Binding/BindingTypes.h"
#include "Utf8.h"

#include <cstdint>
#include <memory>

namespace LuaHotfix::Binding
{
// The bridge includes this file before it defines these.
enum class EStorage : std::uint8_t;
enum class ETypeKind : std::uint8_t;
enum class EInputKind : std::uint8_t;
struct FEnumEntry;
struct FExtent;
struct FFunctionInfo;
struct FInputRequest;
struct FLayout;
struct FPropertyInfo;
struct FSpawnRequest;

void WatchObjects(bool bWatch);
std::uint64_t MakeWeak(const UObject& Object);
UObject* Resolve(std::uint64_t Weak);
UObject* ResolveAs(std::uint64_t Weak, const UObject& Class);
bool IsLive(const UObject& Object);
std::unique_ptr<FPin> PinObject(const UObject& Object);
UObject* ClassOf(const UObject& Object);
UObject* OuterOf(const UObject& Object);
UObject* WorldOf(const UObject& Object);
rust::String NameOf(const UObject& Object);
rust::String PathOf(const UObject& Object);
UObject* LoadByPath(rust::Str Path);
rust::String CheckNewObject(const UObject& Class, const UObject& Outer, rust::Str Name);
UObject* MakeObject(const UObject& Class, const UObject& Outer, rust::Str Name);
UObject* TransientPackage();
UObject* BeginSpawn(
	const UObject& World, const UObject& Class, const uint8* Transform, rust::Str Name, const FSpawnRequest& Request);
void FinishSpawn(const UObject& Actor, const uint8* Transform);
void AbandonSpawn(const UObject& Actor);
double WorldSeconds(const UObject& World);

UObject* FindType(ETypeKind Kind, rust::Str Name);
ETypeKind TypeKindOf(const UObject& Object);
rust::String PrefixedName(const UObject& Of);
UObject* SuperOf(const UObject& Of);
bool IsChild(const UObject& Of, const UObject& Parent);
bool IsInterface(const UObject& Class);
UObject* DefaultObject(const UObject& Class);
rust::Vec<FEnumEntry> EnumEntries(const UObject& Of);
const FProperty* FindMemberProperty(const UObject& Of, rust::Str Name);
UObject* FindMemberFunction(const UObject& Class, rust::Str Name);
UObject* FindSameFunction(const UObject& Object, const UObject& Function);
FFunctionInfo DescribeFunction(const UObject& Function);
rust::String FunctionMetadata(const UObject& Function, rust::Str Key);
rust::Vec<std::size_t> PropertiesOf(const UObject& Of);
FPropertyInfo DescribeProperty(const FProperty& Property);
rust::String PropertyName(const FProperty& Property);
FLayout PropertyLayout(const FProperty& Property);
const FProperty* MakeProperty(rust::Slice<const uint8> Shape, rust::Slice<const std::size_t> Structs);
void ReleaseProperty(const FProperty& Property);

void ConstructValue(const FProperty& Property, uint8* Value);
void DestructValue(const FProperty& Property, uint8* Value);
void CopyValue(const FProperty& Property, uint8* To, const uint8* From);
bool SameValue(const FProperty& Property, const uint8* Left, const uint8* Right);
std::size_t ReadText(EStorage Storage, const uint8* Value, uint8* To, std::size_t Room);
void WriteText(EStorage Storage, uint8* Value, const uint8* Text, std::size_t Length);
UObject* ReadObject(const FProperty& Property, const uint8* Value);
void WriteObject(const FProperty& Property, uint8* Value, UObject* Object);
UObject* ReadInterface(const uint8* Value);
void WriteInterface(uint8* Value, UObject* Object, UObject* Class);
FExtent ArrayExtent(uint8* Value);
void ArrayInsert(const FProperty& Property, uint8* Value, uint32 Index, uint32 Count);
void ArrayRemove(const FProperty& Property, uint8* Value, uint32 Index, uint32 Count);
FExtent HashExtent(const FProperty& Property, uint8* Value);
uint8* HashEntry(const FProperty& Property, uint8* Value, uint32 Slot, bool bKey);
int32 HashFind(const FProperty& Property, uint8* Value, const uint8* Key);
void HashAdd(const FProperty& Property, uint8* Value, const uint8* Key, const uint8* Item);
void HashRemove(const FProperty& Property, uint8* Value, uint32 Slot);

bool Invoke(const UObject& Object, const UObject& Function, uint8* Buffer, uint32 Size);
uint8* FrameLocals(FFrame* Frame);
uint8* FrameOutput(FFrame* Frame, uint32 Offset);
uint8* FrameStep(FFrame* Frame, uint8* To);
void FrameFinish(FFrame* Frame);
void WriteLatentInfo(uint8* Value, const UObject& Target, int32 Ticket);
bool IsLatentPending(const UObject& Target, int32 Ticket);
void RemoveResumeFunction();

UObject* MakeProxy(const UObject& Owner);
void RetireProxy(const UObject& Proxy);
void BindDelegate(uint8* Value, UObject* Proxy);
void AddToMulticast(const FProperty& Property, UObject* Owner, uint8* Value, const UObject& Proxy);
void RemoveFromMulticast(const FProperty& Property, UObject* Owner, uint8* Value, UObject* Proxy);
bool IsDelegateBound(const FProperty& Property, const uint8* Value);
void FireDelegate(const FProperty& Property, const uint8* Value, uint8* Parameters);

bool IsInputName(EInputKind Kind, rust::Str Name);
rust::Vec<std::size_t> InputReceivers();
void AddInput(const UObject& Component, const UObject& Proxy, const FInputRequest& Request);
void RemoveInput(const UObject& Component, const UObject& Proxy);

/** None if no such name exists, so that a script's own field names do not fill the engine's table. */
FName FindName(rust::Str Name);
}

THIRD_PARTY_INCLUDES_START
#include "Generated/BindingBridge.h"
THIRD_PARTY_INCLUDES_END
