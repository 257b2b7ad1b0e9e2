#include "Overrides/Copies.h"

#include "Templates/Casts.h"
#include "UObject/Package.h"
#include "UObject/UObjectArray.h"
#include "UObject/UObjectGlobals.h"

namespace LuaHotfix
{
static FName ShelterName()
{
	static const FName Name(TEXT("LuaHotfixShelter"));
	return Name;
}

// Each copy's outer is a class of its own in the transient package. So the copy is in no asset, can keep the
// function's name, and has the non-native owner that C++ callers of a BlueprintNativeEvent look for from UE 5.5.
static UClass* NewShelter()
{
	const FName Name = MakeUniqueObjectName(GetTransientPackage(), UClass::StaticClass(), ShelterName());
	UClass* Shelter = NewObject<UClass>(GetTransientPackage(), Name, RF_Public | RF_Transient);
	// The editor's menus and class pickers skip such a class.
	Shelter->ClassFlags |= CLASS_Abstract | CLASS_Hidden | CLASS_NewerVersionExists;
	Shelter->SetSuperStruct(UObject::StaticClass());
	Shelter->Bind();
	Shelter->StaticLink(true);
	Shelter->AssembleReferenceTokenStream();
	return Shelter;
}

bool IsShelter(const UObject* Class)
{
	return Class->GetFName().GetComparisonIndex() == ShelterName().GetComparisonIndex();
}

UFunction* WithoutAlias(UFunction* Function)
{
	return Function && IsShelter(Function->GetOuter()) ? Function->GetSuperFunction() : Function;
}

UFunction* CopyFunction(UFunction* Source, UClass* Holder)
{
	UClass* Shelter = NewShelter();
	FObjectDuplicationParameters Parameters(Source, Shelter);
	Parameters.DestName = Source->GetFName();
	Parameters.FlagMask &= ~(RF_MarkAsNative | RF_MarkAsRootSet | RF_Standalone);
	Parameters.InternalFlagMask &= ~(EInternalObjectFlags::Native | EInternalObjectFlags::RootSet);
	Parameters.ApplyFlags |= RF_Transient;

	// As it is made, a native copy looks for its thunk in its outer.
	Shelter->AddNativeFunction(*Source->GetName(), Source->GetNativeFunc());
	UFunction* Copy = CastChecked<UFunction>(StaticDuplicateObjectEx(Parameters));

	// By the time a copy runs, the call has already crossed the network.
	Copy->FunctionFlags &= ~(FUNC_Net | FUNC_NetReliable | FUNC_NetServer | FUNC_NetClient | FUNC_NetMulticast);
	Copy->StaticLink(true);
	Copy->SetNativeFunc(Source->GetNativeFunc());
	Copy->Next = nullptr;
	Shelter->Children = Copy;

	// The holder's function map may name the copy itself. A development build stops if a permanent or clustered class
	// refers to an object that is neither rooted nor known to its cluster.
	if (Holder->IsRooted() || GUObjectArray.IsDisregardForGC(Holder))
	{
		Shelter->AddToRoot();
		Copy->AddToRoot();
	}
	else
	{
		// As a field of the holder that is no function, it is kept alive and yet found by no search for functions.
		Shelter->Next = Holder->Children;
		Holder->Children = Shelter;
		Shelter->AddToCluster(Holder, true);
		Copy->AddToCluster(Holder, true);
	}
	return Copy;
}

void ReleaseCopy(UFunction* Copy, UClass* Holder)
{
	UField* Shelter = Copy->GetOuterUClass();
	Shelter->RemoveFromRoot();
	Copy->RemoveFromRoot();
	if (Holder && Holder->Children == Shelter)
	{
		Holder->Children = Shelter->Next;
	}
	else if (Holder)
	{
		for (UField* Field = Holder->Children; Field; Field = Field->Next)
		{
			if (Field->Next == Shelter)
			{
				Field->Next = Shelter->Next;
			}
		}
	}
	Shelter->Next = nullptr;
}
}
