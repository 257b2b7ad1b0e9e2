#pragma once

#include "CoreMinimal.h"
#include "UObject/Script.h"

class FObjectInitializer;
class FProperty;
class FReferenceCollector;
class UClass;
class UEnum;
class UFunction;
class UPackage;
class UScriptStruct;
class UStruct;
class UWorld;
struct FFrame;

enum EObjectFlags : uint32
{
	RF_NoFlags = 0,
	RF_Public = 0x1,
	RF_Standalone = 0x2,
	RF_MarkAsNative = 0x4,
	RF_Transactional = 0x8,
	RF_ClassDefaultObject = 0x10,
	RF_ArchetypeObject = 0x20,
	RF_Transient = 0x40,
	RF_MarkAsRootSet = 0x80,
	RF_NeedInitialization = 0x200,
	RF_NeedLoad = 0x400,
	RF_NeedPostLoad = 0x1000,
	RF_BeginDestroyed = 0x8000,
	RF_FinishDestroyed = 0x10000,
	RF_DefaultSubObject = 0x40000,
	RF_WasLoaded = 0x80000,
	RF_AllFlags = 0xffffffff,
};
ENUM_CLASS_FLAGS(EObjectFlags)

enum class EInternalObjectFlags : int32
{
	None = 0,
	Garbage = 1 << 21,
	Native = 1 << 25,
	Async = 1 << 26,
#if STANDIN_ENGINE_MINOR < 6
	AsyncLoading = 1 << 27,
#endif
	Unreachable = 1 << 28,
	RootSet = 1 << 30,
};
ENUM_CLASS_FLAGS(EInternalObjectFlags)

enum EClassFlags : uint32
{
	CLASS_None = 0,
	CLASS_Abstract = 0x1,
	CLASS_DefaultConfig = 0x2,
	CLASS_Config = 0x4,
	CLASS_Transient = 0x8,
	CLASS_Native = 0x80,
	CLASS_Interface = 0x4000,
	CLASS_CompiledFromBlueprint = 0x40000,
	CLASS_Hidden = 0x1000000,
	CLASS_Deprecated = 0x2000000,
	CLASS_HideDropDown = 0x4000000,
	CLASS_NewerVersionExists = 0x80000000,
};
ENUM_CLASS_FLAGS(EClassFlags)

enum EPropertyFlags : uint64
{
	CPF_None = 0,
	CPF_Edit = 0x1,
	CPF_ConstParm = 0x2,
	CPF_BlueprintVisible = 0x4,
	CPF_BlueprintReadOnly = 0x10,
	CPF_Net = 0x20,
	CPF_Parm = 0x80,
	CPF_OutParm = 0x100,
	CPF_ZeroConstructor = 0x200,
	CPF_ReturnParm = 0x400,
	CPF_Transient = 0x2000,
	CPF_Config = 0x4000,
	CPF_ReferenceParm = 0x8000000,
	CPF_BlueprintAssignable = 0x10000000,
	CPF_Deprecated = 0x20000000,
	CPF_IsPlainOldData = 0x40000000,
	CPF_RepNotify = 1ull << 32,
	CPF_EditorOnly = 1ull << 35,
	CPF_NoDestructor = 1ull << 36,
	CPF_UObjectWrapper = 1ull << 50,
	CPF_HasGetValueTypeHash = 1ull << 51,
};
ENUM_CLASS_FLAGS(EPropertyFlags)
#define CPF_ParmFlags (CPF_Parm | CPF_OutParm | CPF_ReturnParm | CPF_ReferenceParm | CPF_ConstParm)

using ERenameFlags = uint32;
#define REN_None 0x0
#define REN_DoNotDirty 0x4
#define REN_DontCreateRedirectors 0x10
#define REN_NonTransactional 0x20

enum ELoadFlags
{
	LOAD_None = 0,
	LOAD_NoWarn = 0x2,
	LOAD_Quiet = 0x2000
};

#define UCLASS(...)
#define UINTERFACE(...)
#define USTRUCT(...)
#define UENUM(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define UPARAM(...)
#define UMETA(...)

// Each generated header sets CURRENT_FILE_ID, which is why it must be the last include.
#define STANDIN_BODY_NAME(File, Line) File##_##Line##_GENERATED_BODY
#define STANDIN_BODY(File, Line) STANDIN_BODY_NAME(File, Line)
#define GENERATED_BODY() STANDIN_BODY(CURRENT_FILE_ID, __LINE__)

#define DECLARE_FUNCTION(Name) static void Name(UObject* Context, FFrame& Stack, RESULT_DECL)
#define DEFINE_FUNCTION(Name) void Name(UObject* Context, FFrame& Stack, RESULT_DECL)
#define GET_FUNCTION_NAME_CHECKED(Class, Function) ((void)sizeof(&Class::Function), FName(TEXT(#Function)))

template <typename T>
UEnum* StaticEnum();
