#include "Blueprint/BlueprintBody.h"
#include "StandIn/Reflection.h"

static FProperty* ReadBlueprintType(FBlueprintReader& Reader, FFieldVariant Owner, UStruct* Referrer);

static FProperty* ReadBlueprintContainer(FBlueprintReader& Reader, FProperty* Container, UStruct* Referrer)
{
	Reader.Expect(TEXT("<"));
	do
	{
		Container->AddCppProperty(ReadBlueprintType(Reader, Container, Referrer));
	} while (Reader.Accept(TEXT(",")));
	Reader.Expect(TEXT(">"));
	return Container;
}

static FProperty* ReadBlueprintType(FBlueprintReader& Reader, FFieldVariant Owner, UStruct* Referrer)
{
	using FReflect = FStandInReflection;
	static const TMap<FString, FProperty* (*)(FFieldVariant, FName)> Plain = {{"bool", &FReflect::Make<bool>},
		{"byte", &FReflect::Make<uint8>}, {"int", &FReflect::Make<int32>}, {"int64", &FReflect::Make<int64>},
		{"float", &FReflect::Make<float>}, {"double", &FReflect::Make<double>}, {"string", &FReflect::Make<FString>},
		{"name", &FReflect::Make<FName>}, {"text", &FReflect::Make<FText>}};
	const FString Word = Reader.Take();
	const FName Name(Word);
	if (Plain.Contains(Word))
	{
		return Plain[Word](Owner, Name);
	}
	if (Word == TEXT("array"))
	{
		return ReadBlueprintContainer(Reader, new FArrayProperty(Owner, Name, RF_Public), Referrer);
	}
	if (Word == TEXT("set"))
	{
		return ReadBlueprintContainer(Reader, new FSetProperty(Owner, Name, RF_Public), Referrer);
	}
	if (Word == TEXT("map"))
	{
		return ReadBlueprintContainer(Reader, new FMapProperty(Owner, Name, RF_Public), Referrer);
	}
	if (UScriptStruct* Struct = FindFirstObject<UScriptStruct>(*Word))
	{
		FStructProperty* Property = new FStructProperty(Owner, Name, RF_Public);
		Property->Struct = Struct;
		return Property;
	}
	if (UEnum* Enum = FindFirstObject<UEnum>(*Word))
	{
		FEnumProperty* Property = new FEnumProperty(Owner, Name, RF_Public);
		Property->SetEnum(Enum);
		Property->AddCppProperty(FReflect::Make<uint8>(Property, Name));
		return Property;
	}
	FObjectProperty* Property = new FObjectProperty(Owner, Name, RF_Public);
	Property->PropertyClass =
		Word.StartsWith(TEXT("/")) ? LoadObject<UClass>(nullptr, *Word) : FindFirstObject<UClass>(*Word);
	Reader.Require(Property->PropertyClass, TEXT("there is no type ") + Word);
	Referrer->ScriptAndPropertyObjectReferences.Add(Property->PropertyClass);
	return Property;
}

FProperty* ReadBlueprintVariable(FBlueprintReader& Reader, UStruct* Owner, const TCHAR* Name)
{
	FProperty* Property = ReadBlueprintType(Reader, Owner, Owner);
	Property->NamePrivate = Name ? FName(Name) : FName(Reader.Take());
	return Property;
}
