#pragma once

#include "Templates/Casts.h"

class FScriptInterface
{
public:
	FScriptInterface() = default;
	FScriptInterface(UObject* InObject, void* InInterface) : ObjectPointer(InObject), InterfacePointer(InInterface) {}
	UObject* GetObject() const { return ObjectPointer; }
	TObjectPtr<UObject>& GetObjectRef() { return ObjectPointer; }
	void* GetInterface() const { return ObjectPointer ? InterfacePointer : nullptr; }
	void SetObject(UObject* Object) { ObjectPointer = Object; }
	void SetInterface(void* Interface) { InterfacePointer = Interface; }
	bool operator==(const FScriptInterface& Other) const
	{
		return GetObject() == Other.GetObject() && GetInterface() == Other.GetInterface();
	}
	friend uint32 GetTypeHash(const FScriptInterface& Value) { return GetTypeHash(Value.GetObject()); }

private:
	TObjectPtr<UObject> ObjectPointer;
	void* InterfacePointer = nullptr;
};

template <typename T>
class TScriptInterface : public FScriptInterface
{
public:
	TScriptInterface() = default;
	TScriptInterface(UObject* Object) : FScriptInterface(Object, Cast<T>(Object)) {}
	T* GetInterface() const { return static_cast<T*>(FScriptInterface::GetInterface()); }
	T* operator->() const { return GetInterface(); }
	explicit operator bool() const { return GetInterface(); }
};
