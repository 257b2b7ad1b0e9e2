#pragma once

#include "UObject/ContainerProperty.h"

namespace EFieldIteratorFlags
{
enum SuperClassFlags
{
	ExcludeSuper,
	IncludeSuper
};
enum DeprecatedPropertyFlags
{
	ExcludeDeprecated,
	IncludeDeprecated
};
enum InterfaceClassFlags
{
	ExcludeInterfaces,
	IncludeInterfaces
};
}

enum class EFieldIterationFlags : uint8
{
	None = 0,
	IncludeSuper = 1,
	IncludeDeprecated = 2,
	IncludeInterfaces = 4,
	Default = 3,
	IncludeAll = 7
};
ENUM_CLASS_FLAGS(EFieldIterationFlags)

/** Walks ChildProperties or Children, so it misses a function that is only in the function map. */
template <typename T>
class TFieldIterator
{
	static constexpr bool bProperties = std::is_base_of_v<FField, T>;
	using FBase = std::conditional_t<bProperties, FField, UField>;

public:
	TFieldIterator(const UStruct* InStruct, EFieldIterationFlags InFlags = EFieldIterationFlags::Default)
		: Struct(InStruct), Field(First(InStruct)), Flags(InFlags)
	{
		Settle();
	}
	TFieldIterator(const UStruct* InStruct, EFieldIteratorFlags::SuperClassFlags Super,
		EFieldIteratorFlags::DeprecatedPropertyFlags = EFieldIteratorFlags::IncludeDeprecated,
		EFieldIteratorFlags::InterfaceClassFlags Interfaces = EFieldIteratorFlags::ExcludeInterfaces)
		: TFieldIterator(InStruct, EFieldIterationFlags(int32(Super) | int32(Interfaces) << 2))
	{
	}

	explicit operator bool() const { return Field; }
	bool operator!=(decltype(nullptr)) const { return Field; }
	void operator++()
	{
		Field = Field->Next;
		Settle();
	}
	T* operator*() const { return static_cast<T*>(Field); }
	T* operator->() const { return **this; }

private:
	static FBase* First(const UStruct* Owner)
	{
		if constexpr (bProperties)
		{
			return Owner ? Owner->ChildProperties : nullptr;
		}
		else
		{
			return Owner ? Owner->Children.Get() : nullptr;
		}
	}

	void Settle()
	{
		while (Struct)
		{
			for (; Field; Field = Field->Next)
			{
				if (Field->IsA(T::StaticClass()))
				{
					return;
				}
			}
			const UClass* Class =
				EnumHasAnyFlags(Flags, EFieldIterationFlags::IncludeInterfaces) ? Cast<UClass>(Struct) : nullptr;
			if (Class && NextInterface < Class->Interfaces.Num())
			{
				Field = First(Class->Interfaces[NextInterface++].Class);
				continue;
			}
			Struct =
				EnumHasAnyFlags(Flags, EFieldIterationFlags::IncludeSuper) ? Struct->GetInheritanceSuper() : nullptr;
			Field = First(Struct);
			NextInterface = 0;
		}
	}

	const UStruct* Struct;
	FBase* Field;
	EFieldIterationFlags Flags;
	int32 NextInterface = 0;
};

template <typename T>
struct TFieldRange
{
	template <typename... Options>
	TFieldRange(const UStruct* Struct, Options... Flags) : Start(Struct, Flags...)
	{
	}
	TFieldIterator<T> begin() const { return Start; }
	decltype(nullptr) end() const { return nullptr; }

private:
	TFieldIterator<T> Start;
};

template <typename T>
T* FindFProperty(const UStruct* Struct, FName Name)
{
	return CastField<T>(Struct->FindPropertyByName(Name));
}
