#include "Annotations.h"

#include "HAL/FileManager.h"
#include "Interfaces/IPluginManager.h"
#include "LuaSpelling.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "UObject/Class.h"
#include "UObject/Package.h"
#include "UObject/UObjectIterator.h"
#include "UObject/UnrealType.h"

namespace LuaHotfix
{
/** The language server skips a file of more than 500 KB, and a character may take three bytes. */
static constexpr int32 CharactersPerFile = 120000;

template <typename FieldType>
static FString ToolTipOf(const FieldType& Field)
{
	TArray<FString> Lines;
	Field.GetMetaData(TEXT("ToolTip")).Replace(TEXT("\r"), TEXT("\n")).ParseIntoArrayLines(Lines);
	return Lines.IsEmpty() ? FString() : TEXT(" # ") + Lines[0];
}

static FString FieldLine(const FString& Name, const FString& Type)
{
	// Without a scope in front, a field called private or package would be taken for one.
	return TEXT("---@field public ") + ToLuaKey(Name) + TEXT(" ") + Type + TEXT("\n");
}

static FString FunctionType(const UFunction& Function, const UClass& Class)
{
	TArray<FString> Parameters;
	TArray<FString> Results;
	if (!Function.HasAnyFunctionFlags(FUNC_Static))
	{
		Parameters.Add(
			TEXT("self: ") + (Class.HasAnyClassFlags(CLASS_Interface) ? FString(TEXT("UObject")) : LuaTypeName(Class)));
	}
	if (const FProperty* Result = Function.GetReturnProperty())
	{
		Results.Add(LuaValueType(*Result, false));
	}
	for (const FProperty* Parameter : LuaParameters(Function))
	{
		const bool bIsOutput =
			Parameter->HasAnyPropertyFlags(CPF_OutParm) && !Parameter->HasAnyPropertyFlags(CPF_ConstParm);
		const bool bIsOptional = bIsOutput || Parameter->IsA<FObjectPropertyBase>() ||
								 Function.HasMetaData(*(TEXT("CPP_Default_") + Parameter->GetName()));
		Parameters.Add(ToLuaName(Parameter->GetName()) + (bIsOptional ? TEXT("?: ") : TEXT(": ")) +
					   LuaValueType(*Parameter, true));
		if (bIsOutput)
		{
			Results.Add(LuaValueType(*Parameter, false));
		}
	}
	return TEXT("fun(") + FString::Join(Parameters, TEXT(", ")) + (Results.IsEmpty() ? TEXT(")") : TEXT("): ")) +
		   FString::Join(Results, TEXT(", "));
}

static FString AnnotateEnum(const UEnum& Enum)
{
	FString Text = TEXT("---@class ") + LuaTypeName(Enum) + TEXT(" : Enum\n");
	for (int32 Index = 0; Index < Enum.NumEnums(); ++Index)
	{
		// Scripts know a Blueprint's entries by their display names.
		const FString Name =
			Enum.IsNative() ? Enum.GetNameStringByIndex(Index) : Enum.GetDisplayNameTextByIndex(Index).ToString();
		Text += FieldLine(Name, TEXT("integer"));
	}
	return Text;
}

static FString AnnotateStruct(const UStruct& Struct)
{
	const UClass* Class = Cast<UClass>(&Struct);
	const FString Name = LuaTypeName(Struct);
	const FString Parent = Struct.GetSuperStruct() ? LuaTypeName(*Struct.GetSuperStruct())
												   : FString(Class ? TEXT("Object") : TEXT("Struct"));
	FString Text = TEXT("---@class ") + Name + TEXT(" : ") + Parent + TEXT("\n");
	for (TFieldIterator<FProperty> It(&Struct, EFieldIteratorFlags::ExcludeSuper); It; ++It)
	{
		Text += FieldLine(It->GetAuthoredName(), LuaValueType(**It, false) + ToolTipOf(**It));
	}
	if (!Class)
	{
		return Text + FieldLine(TEXT("Copy"), FString::Printf(TEXT("fun(self: %s): %s"), *Name, *Name)) +
			   TEXT("---@overload fun(...: any): ") + Name + TEXT("\n");
	}
	for (TFieldIterator<UFunction> It(Class, EFieldIteratorFlags::ExcludeSuper); It; ++It)
	{
		if (!It->HasAnyFunctionFlags(FUNC_UbergraphFunction | FUNC_Delegate))
		{
			Text += FieldLine(It->GetName(), FunctionType(**It, *Class) + ToolTipOf(**It));
		}
	}
	return Text;
}

FString Annotate(const UField& Type)
{
	const UEnum* Enum = Cast<UEnum>(&Type);
	const FString Text = Enum ? AnnotateEnum(*Enum) : AnnotateStruct(*CastChecked<UStruct>(&Type));
	// Only C++ types are in UE.
	return Text +
		   (Type.IsNative() ? TEXT("\n---@class UE\n") + FieldLine(LuaTypeName(Type), LuaTypeName(Type)) : FString()) +
		   TEXT("\n");
}

/** Leaves out the classes that the Blueprint compiler and the overrides make for their own use. */
static TArray<const UField*> TypesToAnnotate()
{
	TArray<const UField*> Types;
	for (TObjectIterator<UField> It; It; ++It)
	{
		const bool bIsType = It->IsA<UClass>() || It->IsA<UScriptStruct>() || It->IsA<UEnum>();
		const bool bIsScratch = It->GetOutermost() == GetTransientPackage() ||
								It->GetName().StartsWith(TEXT("SKEL_"), ESearchCase::CaseSensitive) ||
								It->GetName().StartsWith(TEXT("REINST_"), ESearchCase::CaseSensitive);
		if (bIsType && !bIsScratch)
		{
			Types.Add(*It);
		}
	}
	Types.Sort([](const UField& A, const UField& B) { return A.GetFName().LexicalLess(B.GetFName()); });
	return Types;
}

FOutcome WriteAnnotations(const FString& Folder)
{
	TMap<FString, FString> Files;
	const FString Library =
		IPluginManager::Get().FindPlugin(TEXT("LuaHotfix"))->GetBaseDir() / TEXT("Resources/Annotations/Library.lua");
	if (!FFileHelper::LoadFileToString(Files.Add(TEXT("Library.lua")), *Library))
	{
		return {false, TEXT("Cannot read ") + Library};
	}

	const TArray<const UField*> Types = TypesToAnnotate();
	FString* Current = nullptr;
	for (const UField* Type : Types)
	{
		if (!Current || Current->Len() > CharactersPerFile)
		{
			Current = &Files.Add(FString::Printf(TEXT("Types%d.lua"), Files.Num()),
				TEXT("---@meta _\n-- Written by LuaHotfix.WriteAnnotations.\n\n"));
		}
		*Current += Annotate(*Type);
	}

	for (const TPair<FString, FString>& File : Files)
	{
		if (!FFileHelper::SaveStringToFile(
				File.Value, *(Folder / File.Key), FFileHelper::EEncodingOptions::ForceUTF8WithoutBOM))
		{
			return {false, TEXT("Cannot write ") + Folder / File.Key};
		}
	}
	for (int32 Stale = Files.Num(); FPaths::FileExists(Folder / FString::Printf(TEXT("Types%d.lua"), Stale)); ++Stale)
	{
		IFileManager::Get().Delete(*(Folder / FString::Printf(TEXT("Types%d.lua"), Stale)));
	}
	return {true, FString::Printf(TEXT("Described %d types. Add %s to workspace.library in your .luarc.json."),
					  Types.Num(), *FPaths::ConvertRelativePathToFull(Folder))};
}
}
