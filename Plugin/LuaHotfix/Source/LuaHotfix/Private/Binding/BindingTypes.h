// The C++ types that the binding's bridge names.

#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "UObject/Stack.h"
#include "UObject/StrongObjectPtr.h"
#include "UObject/UnrealType.h"

namespace LuaHotfix::Binding
{
struct FPin
{
	TStrongObjectPtr<UObject> Object;
};

/** Rust has only shared references to objects, which C++ sees as const. */
inline UObject* Mutable(const UObject& Object)
{
	return const_cast<UObject*>(&Object);
}

/** Null unless the object is a T. */
template <typename T>
T* As(const UObject& Object)
{
	return Cast<T>(Mutable(Object));
}

/** Whether the object is of the class, or implements the interface. */
inline bool Conforms(const UObject& Object, const UClass& Class)
{
	return Class.HasAnyClassFlags(CLASS_Interface) ? Object.GetClass()->ImplementsInterface(&Class)
												   : Object.IsA(&Class);
}
}
