#pragma once

#include "UObject/NameTypes.h"
#include "UObject/WeakObjectPtrTemplates.h"

/** An object and the name of one of its reflected functions. */
class FScriptDelegate
{
public:
	void BindUFunction(UObject* InObject, const FName& InFunctionName)
	{
		Object = InObject;
		FunctionName = InFunctionName;
	}
	void Unbind() { *this = FScriptDelegate(); }
	void Clear() { Unbind(); }
	bool IsBound() const;
	UObject* GetUObject() const { return Object.Get(); }
	FName GetFunctionName() const { return FunctionName; }
	bool operator==(const FScriptDelegate& Other) const
	{
		return Object == Other.Object && FunctionName == Other.FunctionName;
	}
	template <typename UObjectType>
	void ProcessDelegate(void* Parameters) const
	{
		check(IsBound());
		UObjectType* Target = GetUObject();
		Target->ProcessEvent(Target->FindFunctionChecked(FunctionName), Parameters);
	}

private:
	FWeakObjectPtr Object;
	FName FunctionName;
};

class FMulticastScriptDelegate
{
public:
	void Add(const FScriptDelegate& Delegate)
	{
		ensure(!Contains(Delegate));
		AddUnique(Delegate);
	}
	void AddUnique(const FScriptDelegate& Delegate)
	{
		RemoveAll(nullptr);
		InvocationList.AddUnique(Delegate);
	}
	void Remove(const FScriptDelegate& Delegate)
	{
		InvocationList.Remove(Delegate);
		RemoveAll(nullptr);
	}
	void RemoveAll(const UObject* Object)
	{
		InvocationList.RemoveAll([Object](const FScriptDelegate& Each) { return Each.GetUObject() == Object; });
	}
	void Clear() { InvocationList.Empty(); }
	bool Contains(const FScriptDelegate& Delegate) const { return InvocationList.Contains(Delegate); }
	TArray<UObject*> GetAllObjects() const
	{
		TArray<UObject*> Objects;
		for (const FScriptDelegate& Each : InvocationList)
		{
			if (UObject* Object = Each.GetUObject())
			{
				Objects.Add(Object);
			}
		}
		return Objects;
	}
	/** True while the list has entries, dead ones included. */
	bool IsBound() const { return !InvocationList.IsEmpty(); }
	bool operator==(const FMulticastScriptDelegate&) const = default;
	template <typename UObjectType>
	void ProcessMulticastDelegate(void* Parameters) const
	{
		for (const FScriptDelegate& Each : TArray<FScriptDelegate>(InvocationList))
		{
			if (Each.IsBound())
			{
				Each.ProcessDelegate<UObjectType>(Parameters);
			}
		}
	}

private:
	TArray<FScriptDelegate> InvocationList;
};
