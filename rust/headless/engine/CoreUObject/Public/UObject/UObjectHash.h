#pragma once

#include "UObject/ObjectMacros.h"

void GetObjectsOfClass(const UClass* Class, TArray<UObject*>& Out, bool bIncludeDerivedClasses = true,
	EObjectFlags Exclude = RF_ClassDefaultObject, EInternalObjectFlags ExcludeInternal = EInternalObjectFlags::None);
void GetObjectsWithOuter(const class UObjectBase* Outer, TArray<UObject*>& Out, bool bIncludeNested = true);
void GetDerivedClasses(const UClass* Class, TArray<UClass*>& Out, bool bRecursive = true);
