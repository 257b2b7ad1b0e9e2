// What the Rust library asks of the engine. rust/unreal/src/bridge.rs describes each call.

#pragma once

#include "Utf8.h"

namespace LuaHotfix
{
enum class ELogLevel : uint8_t;
enum class ERead : uint8_t;
struct FEntryData;
struct FFunctionData;
struct FHomeData;
struct FParameterData;
struct FReportData;

// Services/Log.cpp
void WriteLog(ELogLevel Level, rust::Str Text);

// Services/Files.cpp
ERead ReadScriptFile(rust::Str Path, rust::Vec<uint8_t>& Bytes);
rust::Vec<FEntryData> ListFolder(rust::Str Path);
rust::String MountPakFile(rust::Str Path, uint32_t Order, rust::Str Probe);
void UnmountPakFile(rust::Str Path);

// Services/Requests.cpp
void StartRequest(uint64_t Number, rust::Str Url, bool bIsPost, rust::Slice<const uint8_t> Body, float TimeoutSeconds);

// Services/Reports.cpp
void BroadcastReport(uint64_t GameInstance, const FReportData& Data);

// ObjectQueue.cpp
void QueueExistingObjects();

// Services/Objects.cpp
size_t AddressOf(uint64_t Id);
rust::String NameById(uint64_t Id);
rust::String PathById(uint64_t Id);
rust::String CppNameOfClass(uint64_t ClassId);
uint64_t FindLoadedClass(rust::Str Path);
uint64_t ParentOfClass(uint64_t ClassId);
bool IsSubclass(uint64_t ClassId, uint64_t ParentId);
FFunctionData FindClassFunction(uint64_t ClassId, rust::Str Name);
size_t DefaultObjectOf(uint64_t ClassId);
uint64_t IdOfAddress(size_t Address);
uint64_t IdIfClass(size_t Address);
uint64_t ClassIdOf(size_t Address);
rust::String ModuleNameOf(size_t Address);
bool IsObjectReady(size_t Address);
FHomeData HomeOf(size_t Address);

// Overrides/Hooks.cpp
rust::String HookInPlace(uint64_t FunctionId);
rust::String AddAlias(uint64_t ClassId, uint64_t FunctionId, uint64_t& EntryId);
void RemoveHook(uint64_t EntryId);
size_t OriginalOf(uint64_t FunctionId);

// LuaHotfixPatchable.cpp
uint32_t FindPatchPoint(rust::Str Name);
rust::Vec<FParameterData> DescribePatchPoint(uint32_t Point, bool& bHasSelf);
void SetPatchPoint(uint32_t Point, bool bIsPatched);
bool RunPatchPointBody(uint32_t Point, size_t Object, rust::Slice<const size_t> Values);
}
