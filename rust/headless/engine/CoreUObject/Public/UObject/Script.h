#pragma once

#include "CoreMinimal.h"

#define UE_BLUEPRINT_EVENTGRAPH_FASTCALLS 1
#define RESULT_PARAM Z_Param__Result
#define RESULT_DECL void* const RESULT_PARAM

struct FFrame;
using FNativeFuncPtr = void (*)(UObject* Context, FFrame& Stack, RESULT_DECL);

enum EFunctionFlags : uint32
{
	FUNC_None = 0,
	FUNC_Final = 0x1,
	FUNC_BlueprintAuthorityOnly = 0x4,
	FUNC_BlueprintCosmetic = 0x8,
	FUNC_Net = 0x40,
	FUNC_NetReliable = 0x80,
	FUNC_NetRequest = 0x100,
	FUNC_Exec = 0x200,
	FUNC_Native = 0x400,
	FUNC_Event = 0x800,
	FUNC_NetResponse = 0x1000,
	FUNC_Static = 0x2000,
	FUNC_NetMulticast = 0x4000,
	FUNC_UbergraphFunction = 0x8000,
	FUNC_MulticastDelegate = 0x10000,
	FUNC_Public = 0x20000,
	FUNC_Private = 0x40000,
	FUNC_Protected = 0x80000,
	FUNC_Delegate = 0x100000,
	FUNC_NetServer = 0x200000,
	FUNC_HasOutParms = 0x400000,
	FUNC_HasDefaults = 0x800000,
	FUNC_NetClient = 0x1000000,
	FUNC_BlueprintCallable = 0x4000000,
	FUNC_BlueprintEvent = 0x8000000,
	FUNC_BlueprintPure = 0x10000000,
	FUNC_EditorOnly = 0x20000000,
	FUNC_Const = 0x40000000,
	FUNC_NetValidate = 0x80000000,
};
ENUM_CLASS_FLAGS(EFunctionFlags)
#define FUNC_NetFuncFlags (FUNC_Net | FUNC_NetReliable | FUNC_NetServer | FUNC_NetClient | FUNC_NetMulticast)

enum EExprToken : uint8
{
	EX_LocalVariable = 0x00,
	EX_InstanceVariable = 0x01,
	EX_Return = 0x04,
	EX_JumpIfNot = 0x07,
	EX_Nothing = 0x0B,
	EX_Let = 0x0F,
	EX_EndFunctionParms = 0x16,
	EX_Self = 0x17,
	EX_Context = 0x19,
	EX_VirtualFunction = 0x1B,
	EX_FinalFunction = 0x1C,
	EX_IntConst = 0x1D,
	EX_FloatConst = 0x1E,
	EX_ObjectConst = 0x20,
	EX_NameConst = 0x21,
	EX_ByteConst = 0x24,
	EX_True = 0x27,
	EX_False = 0x28,
	EX_TextConst = 0x29,
	EX_NoObject = 0x2A,
	EX_UnicodeStringConst = 0x34,
	EX_Int64Const = 0x35,
	EX_DoubleConst = 0x37,
	EX_LocalVirtualFunction = 0x45,
	EX_LocalFinalFunction = 0x46,
	EX_LocalOutVariable = 0x48,
	EX_ComputedJump = 0x4E,
	EX_CallMath = 0x68,
};
