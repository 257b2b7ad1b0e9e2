#include "Misc/FileHelper.h"
#include "StandIn/Objects.h"
#include "UObject/ObjectSaveContext.h"
#include "UObject/Package.h"
#include "UObject/UObjectHash.h"
#include "UObject/UnrealType.h"

#if WITH_EDITOR
static FString DescribeForSaving(const UObject* Object)
{
	FString Text = Object->GetFullName();
	if (const UFunction* Function = Cast<UFunction>(Object))
	{
		Text += FString::Printf(TEXT(" flags %x super %s graph %s+%d script "), Function->FunctionFlags,
			*GetNameSafe(Function->GetSuperStruct()), *GetNameSafe(Function->EventGraphFunction),
			Function->EventGraphCallOffset);
		for (const uint8 Byte : Function->Script)
		{
			Text += FString::Printf(TEXT("%02x"), Byte);
		}
	}
	if (const UClass* Class = Cast<UClass>(Object))
	{
		for (const UField* Child = Class->Children; Child; Child = Child->Next)
		{
			Text += TEXT(" child ") + Child->GetPathName();
		}
		TArray<FName> Names;
		Class->GenerateFunctionList(Names);
		for (const FName Name : Names)
		{
			Text += TEXT(" map ") + Name.ToString() + TEXT("=") + Class->FindFunctionByName(Name)->GetPathName();
		}
	}
	return Text;
}

bool UPackage::SavePackage(UPackage* Package, UObject*, const TCHAR* Filename, const FSavePackageArgs&)
{
	PreSavePackageWithContextEvent.Broadcast(Package, {});
	TArray<UObject*> Objects;
	GetObjectsWithOuter(Package, Objects);
	TArray<FString> Lines;
	for (const UObject* Object : Objects)
	{
		if (!Object->HasAnyFlags(RF_Transient))
		{
			Lines.Add(DescribeForSaving(Object));
		}
	}
	Lines.Sort();
	// As in the engine, nothing announces the end of a save that failed.
	if (!FFileHelper::SaveStringToFile(FString::Join(Lines, TEXT("\n")), Filename))
	{
		return false;
	}
	PackageSavedWithContextEvent.Broadcast(Filename, Package, {});
	return true;
}
#endif
