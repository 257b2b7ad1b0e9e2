#pragma once

#include "UObject/UnrealType.h"

struct FOutParmRec
{
	FProperty* Property;
	uint8* PropAddr;
	FOutParmRec* NextOutParm;
};

struct FFrame
{
	FFrame(UObject* InObject, UFunction* InNode, void* InLocals, FFrame* InPreviousFrame = nullptr,
		FField* InPropertyChainForCompiledIn = nullptr)
		: Node(InNode), Object(InObject), Code(InNode->Script.GetData()), Locals(static_cast<uint8*>(InLocals)),
		  PreviousFrame(InPreviousFrame), PropertyChainForCompiledIn(InPropertyChainForCompiledIn)
	{
	}

	/** Evaluates the expression at Code into the result, which is already constructed. */
	void Step(UObject* Context, RESULT_DECL);
	/** Reads the next parameter: from bytecode if Code is set, else from Locals or the out records. */
	void StepCompiledIn(void* Result, const FFieldClass* Expected);
	template <typename Property>
	void StepCompiledIn(void* Result)
	{
		StepCompiledIn(Result, Property::StaticClass());
	}
	template <typename Property, typename T>
	T& StepCompiledInRef(void* Temporary)
	{
		MostRecentPropertyAddress = nullptr;
		StepCompiledIn<Property>(Temporary);
		return *static_cast<T*>(MostRecentPropertyAddress ? MostRecentPropertyAddress : Temporary);
	}
	uint8 PeekCode() const { return *Code; }
	void SkipCode(int32 Count) { Code += Count; }

	UFunction* Node;
	UObject* Object;
	uint8* Code;
	uint8* Locals;
	FProperty* MostRecentProperty = nullptr;
	uint8* MostRecentPropertyAddress = nullptr;
	uint8* MostRecentPropertyContainer = nullptr;
	FFrame* PreviousFrame;
	FOutParmRec* OutParms = nullptr;
	FField* PropertyChainForCompiledIn;
	UFunction* CurrentNativeFunction = nullptr;
};
