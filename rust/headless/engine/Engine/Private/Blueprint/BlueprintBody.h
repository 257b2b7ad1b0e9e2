#pragma once

#include "Blueprint/BlueprintReader.h"
#include "UObject/UnrealType.h"

/** Reads a type and, unless Name is given, a name, and makes the property. */
FProperty* ReadBlueprintVariable(FBlueprintReader& Reader, UStruct* Owner, const TCHAR* Name = nullptr);

/** Appends bytecode to a function, choosing the opcodes that the Blueprint compiler would. */
class FBlueprintBody
{
public:
	FBlueprintBody(FBlueprintReader& InReader, UFunction* InFunction)
		: Reader(InReader), Function(InFunction), Class(InFunction->GetOuterUClass())
	{
	}

	/** Compiles the block that the reader is at, and a return after it. */
	void CompileBlock();
	/** The start of an ubergraph: jump to the offset that its parameter gives. */
	void CompileEntryJump();
	/** The body of an event: call the ubergraph at Offset. */
	void CompileEventStub(UFunction* Ubergraph, int32 Offset);

private:
	void Statements();
	void Statement();
	void Expression(const FProperty* Wanted);
	bool Literal(const FProperty* Wanted);
	/** Wanted is null when the result is to be dropped. */
	void Call(const FProperty* Wanted);
	void Arguments(const UFunction* Callee);
	void Print();
	void Variable(const FProperty* Property);
	FProperty* FindVariable(const FString& Name) const;
	/** A new local, still zero, of the same type. */
	FProperty* Temporary(const FProperty* Like);
	void RequireType(const FProperty* Wanted, const FProperty* Given) const;

	template <typename... Values>
	void Emit(const Values&... Each)
	{
		(Function->Script.Append(reinterpret_cast<const uint8*>(&Each), sizeof(Each)), ...);
	}
	void EmitString(EExprToken Opcode, const FString& Text);
	/** Emits a distance, then whatever Skipped emits, which is what the distance covers. */
	void EmitSkippable(TFunctionRef<void()> Skipped);

	FBlueprintReader& Reader;
	UFunction* Function;
	UClass* Class;
};
