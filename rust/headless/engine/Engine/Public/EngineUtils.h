#pragma once

#include "Engine/Level.h"
#include "Engine/World.h"

/** Visits the actors that were there when it was made, and still are. */
template <typename T>
class TActorIterator
{
public:
	explicit TActorIterator(const UWorld* World, UClass* InClass = T::StaticClass())
		: Actors(World->PersistentLevel->Actors), Class(InClass)
	{
		++*this;
	}
	void operator++()
	{
		do
		{
			++Index;
		} while (*this && !(IsValid(Actors[Index]) && Actors[Index]->IsA(Class)));
	}
	explicit operator bool() const { return Index < Actors.Num(); }
	bool operator!=(decltype(nullptr)) const { return bool(*this); }
	T* operator*() const { return static_cast<T*>(Actors[Index].Get()); }
	T* operator->() const { return **this; }

private:
	TArray<TObjectPtr<AActor>> Actors;
	UClass* Class;
	int32 Index = -1;
};

template <typename T>
struct TActorRange
{
	explicit TActorRange(const UWorld* InWorld) : World(InWorld) {}
	TActorIterator<T> begin() const { return TActorIterator<T>(World); }
	decltype(nullptr) end() const { return nullptr; }

private:
	const UWorld* World;
};
