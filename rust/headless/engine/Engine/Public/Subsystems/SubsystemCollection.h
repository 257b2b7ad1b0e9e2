#pragma once

#include "Subsystems/Subsystem.h"
#include "UObject/StrongObjectPtr.h"

class FSubsystemCollectionBase
{
public:
	template <typename T>
	T* InitializeDependency()
	{
		return static_cast<T*>(Create(T::StaticClass()));
	}

private:
	friend class UEngine;
	friend class UGameInstance;
	void Initialize(UObject* InOuter, UClass* Base);
	void Deinitialize();
	USubsystem* Create(UClass* Class);
	USubsystem* Find(UClass* Class) const;

	UObject* Outer = nullptr;
	TArray<TStrongObjectPtr<USubsystem>> Subsystems;
};
