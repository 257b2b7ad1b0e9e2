// Reads property values as ini files and Blueprint defaults spell them.
#include "UObject/EnumProperty.h"
#include "UObject/TextProperty.h"

static const TCHAR* ImportValue(const FProperty* Property, const TCHAR* Text, void* Value, bool bNested);

/** Inside parentheses a value ends at a comma; on its own it takes the whole text. */
static FString ReadWord(const TCHAR*& Text, bool bNested)
{
	const bool bQuoted = bNested && *Text == '"';
	FString Word;
	for (Text += bQuoted;
		 *Text && (bQuoted ? *Text != '"' : !bNested || (*Text != ',' && *Text != ')' && *Text != '=')); ++Text)
	{
		Word += *Text;
	}
	Text += bQuoted && *Text;
	return bNested && !bQuoted ? Word.TrimStartAndEnd() : Word;
}

static const TCHAR* ImportList(const TCHAR* Text, TFunctionRef<const TCHAR*(const TCHAR*)> ImportItem)
{
	for (++Text; Text && *Text && *Text != ')'; Text = Text && *Text == ',' ? Text + 1 : Text)
	{
		Text = ImportItem(Text);
	}
	return Text && *Text ? Text + 1 : nullptr;
}

static bool ImportNumber(const FNumericProperty* Number, const UEnum* Enum, const FString& Word, void* Value)
{
	if (Number->IsFloatingPoint())
	{
		Number->SetFloatingPointPropertyValue(Value, FCString::Atod(*Word));
		return true;
	}
	const bool bNamed = Enum && Enum->GetValueByNameString(Word) != INDEX_NONE;
	if (bNamed || Word.IsNumeric())
	{
		Number->SetIntPropertyValue(Value, bNamed ? Enum->GetValueByNameString(Word) : FCString::Atoi64(*Word));
	}
	return bNamed || Word.IsNumeric();
}

static bool ImportWord(const FProperty* Property, const FString& Word, void* Value)
{
	if (const auto* Number = CastField<FNumericProperty>(Property))
	{
		return ImportNumber(Number, Number->GetIntPropertyEnum(), Word, Value);
	}
	if (const auto* Enum = CastField<FEnumProperty>(Property))
	{
		return ImportNumber(Enum->GetUnderlyingProperty(), Enum->GetEnum(), Word, Value);
	}
	if (const auto* Bool = CastField<FBoolProperty>(Property))
	{
		Bool->SetPropertyValue(Value, Word.ToBool());
	}
	else if (Property->IsA<FStrProperty>())
	{
		FStrProperty::SetPropertyValue(Value, Word);
	}
	else if (Property->IsA<FNameProperty>())
	{
		FNameProperty::SetPropertyValue(Value, *Word);
	}
	else if (Property->IsA<FTextProperty>())
	{
		FTextProperty::SetPropertyValue(Value, FText::FromString(Word));
	}
	else if (Property->IsA<FSoftObjectProperty>())
	{
		FSoftObjectProperty::SetPropertyValue(Value, FSoftObjectPtr(FSoftObjectPath(Word)));
	}
	else if (const auto* Object = CastField<FObjectPropertyBase>(Property))
	{
		Object->SetObjectPropertyValue(
			Value, Word == TEXT("None") ? nullptr : StaticLoadObject(Object->PropertyClass, nullptr, *Word));
	}
	else
	{
		return false;
	}
	return true;
}

static const TCHAR* ImportStruct(const UScriptStruct* Struct, const TCHAR* Text, void* Value, bool bNested)
{
	// A key is written as its bare name.
	if (Struct->GetFName() == TEXT("Key") && *Text != '(')
	{
		return ImportValue(Struct->PropertyLink, Text, Value, bNested);
	}
	return *Text != '(' ? nullptr : ImportList(Text, [&](const TCHAR* Item) -> const TCHAR* {
		const FProperty* Field = Struct->FindPropertyByName(*ReadWord(Item, true));
		return Field && *Item == '=' ? ImportValue(Field, Item + 1, Field->ContainerPtrToValuePtr<void>(Value), true)
									 : nullptr;
	});
}

static const TCHAR* ImportValue(const FProperty* Property, const TCHAR* Text, void* Value, bool bNested)
{
	if (const auto* Struct = CastField<FStructProperty>(Property))
	{
		return ImportStruct(Struct->Struct, Text, Value, bNested);
	}
	if (const auto* Array = CastField<FArrayProperty>(Property); Array && *Text == '(')
	{
		FScriptArrayHelper Elements(Array, Value);
		Elements.EmptyValues();
		return ImportList(Text, [&](const TCHAR* Item) {
			return *Item == '=' ? nullptr
								: ImportValue(Array->Inner, Item, Elements.GetRawPtr(Elements.AddValue()), true);
		});
	}
	const FString Word = ReadWord(Text, bNested);
	return ImportWord(Property, Word, Value) ? Text : nullptr;
}

const TCHAR* FProperty::ImportText_Direct(const TCHAR* Text, void* Value, UObject*, int32) const
{
	return ImportValue(this, Text, Value, false);
}
