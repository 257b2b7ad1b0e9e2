// FProperty and the kinds that hold one value. Reached through UObject/UnrealType.h.
#pragma once

#include "Serialization/Archive.h"
#include "UObject/Class.h"
#include "UObject/ScriptInterface.h"
#include "UObject/SoftObjectPtr.h"

#define STANDIN_FIELD(Name, ...)                                                                                       \
public:                                                                                                                \
	using Super = __VA_ARGS__;                                                                                         \
	static FFieldClass* StaticClass()                                                                                  \
	{                                                                                                                  \
		static FFieldClass Class(TEXT(#Name), Super::StaticClass());                                                   \
		return &Class;                                                                                                 \
	}                                                                                                                  \
	FFieldClass* GetClass() const override                                                                             \
	{                                                                                                                  \
		return StaticClass();                                                                                          \
	}                                                                                                                  \
	using Super::Super;

/** Makes a kind of property concrete: a copy of a function needs copies of its properties. */
#define STANDIN_PROPERTY(Name, ...)                                                                                    \
	STANDIN_FIELD(Name, __VA_ARGS__)                                                                                   \
private:                                                                                                               \
	FProperty* ShallowCopy() const override                                                                            \
	{                                                                                                                  \
		return new Name(*this);                                                                                        \
	}                                                                                                                  \
                                                                                                                       \
public:

enum EPropertyPortFlags
{
	PPF_None = 0
};

class FProperty : public FField
{
	STANDIN_FIELD(FProperty, FField)

	bool HasAnyPropertyFlags(uint64 Flags) const { return PropertyFlags & Flags; }
	bool HasAllPropertyFlags(uint64 Flags) const { return (PropertyFlags & Flags) == Flags; }
	EPropertyFlags GetPropertyFlags() const { return PropertyFlags; }
	void SetPropertyFlags(EPropertyFlags Flags) { PropertyFlags |= Flags; }
	void ClearPropertyFlags(EPropertyFlags Flags) { PropertyFlags &= ~Flags; }
	int32 GetOffset_ForInternal() const { return Offset_Internal; }
	int32 GetOffset_ForUFunction() const { return Offset_Internal; }
	int32 GetSize() const { return ArrayDim * ElementSize; }
	virtual int32 GetMinAlignment() const = 0;
	virtual bool SameType(const FProperty* Other) const { return Other && GetClass() == Other->GetClass(); }
	/** Sets the size and the flags that follow from the type. */
	void LinkWithoutChangingOffset(FArchive&) { LinkInternal(); }

	template <typename T>
	T* ContainerPtrToValuePtr(void* Container, int32 Index = 0) const
	{
		check(Index >= 0 && Index < ArrayDim);
		return reinterpret_cast<T*>(static_cast<uint8*>(Container) + Offset_Internal + Index * ElementSize);
	}
	template <typename T>
	const T* ContainerPtrToValuePtr(const void* Container, int32 Index = 0) const
	{
		return ContainerPtrToValuePtr<T>(const_cast<void*>(Container), Index);
	}

	void InitializeValue(void* Value) const;
	void DestroyValue(void* Value) const;
	void ClearValue(void* Value) const;
	void CopySingleValue(void* To, const void* From) const
	{
		if (To != From)
		{
			CopyOne(To, From);
		}
	}
	void CopyCompleteValue(void* To, const void* From) const;
	void InitializeValue_InContainer(void* Container) const
	{
		InitializeValue(ContainerPtrToValuePtr<void>(Container));
	}
	void DestroyValue_InContainer(void* Container) const { DestroyValue(ContainerPtrToValuePtr<void>(Container)); }
	void CopyCompleteValue_InContainer(void* To, const void* From) const
	{
		CopyCompleteValue(ContainerPtrToValuePtr<void>(To), ContainerPtrToValuePtr<void>(From));
	}
	/** The VM holds a bool as a whole byte, even when the property is one bit. */
	virtual void CopyCompleteValueToScriptVM(void* To, const void* From) const { CopyCompleteValue(To, From); }
	bool Identical(const void* A, const void* B, uint32 = 0) const { return IdenticalOne(A, B); }
	uint32 GetValueTypeHash(const void* Value) const
	{
		check(PropertyFlags & CPF_HasGetValueTypeHash);
		return HashOne(Value);
	}
	/** Returns where the text ended, or null if it does not fit the type. */
	const TCHAR* ImportText_Direct(const TCHAR* Text, void* Value, UObject* OwnerObject, int32 PortFlags) const;

	int32 ArrayDim = 1;
	EPropertyFlags PropertyFlags = CPF_None;
	FName RepNotifyFunc;
	FProperty* PropertyLinkNext = nullptr;
	FProperty* DestructorLinkNext = nullptr;

#if STANDIN_ENGINE_MINOR >= 5
	int32 GetElementSize() const
	{
		return ElementSize;
	}

protected:
#endif
	int32 ElementSize = 0;

protected:
	virtual void LinkInternal() = 0;
	virtual void InitializeOne(void* Value) const = 0;
	virtual void DestroyOne(void* Value) const = 0;
	virtual void CopyOne(void* To, const void* From) const = 0;
	virtual bool IdenticalOne(const void* A, const void* B) const = 0;
	virtual uint32 HashOne(const void*) const
	{
		return 0;
	}

private:
	friend class UStruct;
	friend struct FStandInReflection;
	virtual FProperty* ShallowCopy() const = 0;
	int32 Offset_Internal = 0;
};

/** A property whose values are of the C++ type T. */
template <typename T, typename Base>
class TProperty : public Base
{
public:
	using TCppType = T;
	TProperty(FFieldVariant InOwner, const FName& InName, EObjectFlags InFlags) : Base(InOwner, InName, InFlags)
	{
		this->ElementSize = sizeof(T);
	}

	static T* GetPropertyValuePtr(void* Value) { return static_cast<T*>(Value); }
	static const T* GetPropertyValuePtr(const void* Value) { return static_cast<const T*>(Value); }
	static const T& GetPropertyValue(const void* Value) { return *GetPropertyValuePtr(Value); }
	static void SetPropertyValue(void* Value, const T& New) { *GetPropertyValuePtr(Value) = New; }
	const T& GetPropertyValue_InContainer(const void* Container) const
	{
		return *this->template ContainerPtrToValuePtr<T>(Container);
	}
	void SetPropertyValue_InContainer(void* Container, const T& New) const
	{
		*this->template ContainerPtrToValuePtr<T>(Container) = New;
	}
	int32 GetMinAlignment() const override { return alignof(T); }

protected:
	static constexpr bool bHashable = requires(const T& Value) { GetTypeHash(Value); };

	void LinkInternal() override
	{
		this->PropertyFlags |= (std::is_same_v<T, FText> ? CPF_None : CPF_ZeroConstructor) |
							   (bHashable ? CPF_HasGetValueTypeHash : CPF_None) |
							   (std::is_trivially_copyable_v<T> ? CPF_IsPlainOldData | CPF_NoDestructor : CPF_None);
	}
	void InitializeOne(void* Value) const override { new (Value) T(); }
	void DestroyOne(void* Value) const override { GetPropertyValuePtr(Value)->~T(); }
	void CopyOne(void* To, const void* From) const override { SetPropertyValue(To, GetPropertyValue(From)); }
	bool IdenticalOne(const void* A, const void* B) const override
	{
		if constexpr (std::is_same_v<T, FText>)
		{
			return GetPropertyValue(A).EqualTo(GetPropertyValue(B));
		}
		else
		{
			return GetPropertyValue(A) == GetPropertyValue(B);
		}
	}
	uint32 HashOne(const void* Value) const override
	{
		if constexpr (bHashable)
		{
			return GetTypeHash(GetPropertyValue(Value));
		}
		else
		{
			return 0;
		}
	}
};

class FNumericProperty : public FProperty
{
	STANDIN_FIELD(FNumericProperty, FProperty)

	virtual bool IsFloatingPoint() const = 0;
	bool IsInteger() const { return !IsFloatingPoint(); }
	virtual UEnum* GetIntPropertyEnum() const { return nullptr; }
	bool IsEnum() const { return GetIntPropertyEnum(); }
	virtual int64 GetSignedIntPropertyValue(const void* Value) const = 0;
	uint64 GetUnsignedIntPropertyValue(const void* Value) const { return GetSignedIntPropertyValue(Value); }
	virtual double GetFloatingPointPropertyValue(const void* Value) const = 0;
	virtual void SetIntPropertyValue(void* Value, int64 New) const = 0;
	void SetIntPropertyValue(void* Value, uint64 New) const { SetIntPropertyValue(Value, int64(New)); }
	virtual void SetFloatingPointPropertyValue(void* Value, double New) const = 0;
};

template <typename T>
class TProperty_Numeric : public TProperty<T, FNumericProperty>
{
public:
	using TProperty<T, FNumericProperty>::TProperty;
	using FNumericProperty::SetIntPropertyValue;
	bool IsFloatingPoint() const override { return std::is_floating_point_v<T>; }
	int64 GetSignedIntPropertyValue(const void* Value) const override
	{
		check(std::is_integral_v<T>);
		return int64(*static_cast<const T*>(Value));
	}
	double GetFloatingPointPropertyValue(const void* Value) const override
	{
		check(!std::is_integral_v<T>);
		return double(*static_cast<const T*>(Value));
	}
	void SetIntPropertyValue(void* Value, int64 New) const override
	{
		check(std::is_integral_v<T>);
		*static_cast<T*>(Value) = T(New);
	}
	void SetFloatingPointPropertyValue(void* Value, double New) const override
	{
		check(!std::is_integral_v<T>);
		*static_cast<T*>(Value) = T(New);
	}
};

class FInt8Property : public TProperty_Numeric<int8>
{
	STANDIN_PROPERTY(FInt8Property, TProperty_Numeric<int8>)
};
class FInt16Property : public TProperty_Numeric<int16>
{
	STANDIN_PROPERTY(FInt16Property, TProperty_Numeric<int16>)
};
class FIntProperty : public TProperty_Numeric<int32>
{
	STANDIN_PROPERTY(FIntProperty, TProperty_Numeric<int32>)
};
class FInt64Property : public TProperty_Numeric<int64>
{
	STANDIN_PROPERTY(FInt64Property, TProperty_Numeric<int64>)
};
class FUInt16Property : public TProperty_Numeric<uint16>
{
	STANDIN_PROPERTY(FUInt16Property, TProperty_Numeric<uint16>)
};
class FUInt32Property : public TProperty_Numeric<uint32>
{
	STANDIN_PROPERTY(FUInt32Property, TProperty_Numeric<uint32>)
};
class FUInt64Property : public TProperty_Numeric<uint64>
{
	STANDIN_PROPERTY(FUInt64Property, TProperty_Numeric<uint64>)
};
class FFloatProperty : public TProperty_Numeric<float>
{
	STANDIN_PROPERTY(FFloatProperty, TProperty_Numeric<float>)
};
class FDoubleProperty : public TProperty_Numeric<double>
{
	STANDIN_PROPERTY(FDoubleProperty, TProperty_Numeric<double>)
};
class FNameProperty : public TProperty<FName, FProperty>
{
	STANDIN_PROPERTY(FNameProperty, TProperty<FName, FProperty>)
};
class FStrProperty : public TProperty<FString, FProperty>
{
	STANDIN_PROPERTY(FStrProperty, TProperty<FString, FProperty>)
};

class FByteProperty : public TProperty_Numeric<uint8>
{
	STANDIN_PROPERTY(FByteProperty, TProperty_Numeric<uint8>)
	UEnum* GetIntPropertyEnum() const override { return Enum; }
	TObjectPtr<UEnum> Enum;
};

/** Has no size until SetBoolSize is called. */
class FBoolProperty : public FProperty
{
	STANDIN_PROPERTY(FBoolProperty, FProperty)

	void SetBoolSize(uint32 Size, bool bIsNativeBool, uint32 BitMask = 0);
	bool IsNativeBool() const { return FieldMask == 0xFF; }
	bool GetPropertyValue(const void* Value) const { return *static_cast<const uint8*>(Value) & FieldMask; }
	void SetPropertyValue(void* Value, bool bNew) const
	{
		uint8& Byte = *static_cast<uint8*>(Value);
		Byte = (Byte & ~FieldMask) | (bNew ? ByteMask : 0);
	}
	int32 GetMinAlignment() const override { return 1; }
	void CopyCompleteValueToScriptVM(void* To, const void* From) const override
	{
		*static_cast<bool*>(To) = GetPropertyValue(From);
	}

protected:
	void LinkInternal() override { check(ElementSize != 0); }
	void InitializeOne(void* Value) const override { SetPropertyValue(Value, false); }
	void DestroyOne(void*) const override {}
	void CopyOne(void* To, const void* From) const override { SetPropertyValue(To, GetPropertyValue(From)); }
	bool IdenticalOne(const void* A, const void* B) const override
	{
		return GetPropertyValue(A) == GetPropertyValue(B);
	}
	uint32 HashOne(const void* Value) const override { return GetTypeHash(GetPropertyValue(Value)); }

private:
	uint8 ByteMask = 0;
	uint8 FieldMask = 0;
};

class FObjectPropertyBase : public FProperty
{
	STANDIN_FIELD(FObjectPropertyBase, FProperty)

	virtual UObject* GetObjectPropertyValue(const void* Value) const = 0;
	/** Does not check the object against PropertyClass. */
	virtual void SetObjectPropertyValue(void* Value, UObject* Object) const = 0;
	void SetPropertyClass(UClass* Class) { PropertyClass = Class; }
	bool SameType(const FProperty* Other) const override
	{
		return Super::SameType(Other) && PropertyClass == static_cast<const FObjectPropertyBase*>(Other)->PropertyClass;
	}
	TObjectPtr<UClass> PropertyClass;
};

template <typename T>
class TFObjectPropertyBase : public TProperty<T, FObjectPropertyBase>
{
public:
	using TProperty<T, FObjectPropertyBase>::TProperty;
	UObject* GetObjectPropertyValue(const void* Value) const override { return this->GetPropertyValue(Value).Get(); }
	void SetObjectPropertyValue(void* Value, UObject* Object) const override
	{
		this->SetPropertyValue(Value, T(Object));
	}
};

class FObjectProperty : public TFObjectPropertyBase<TObjectPtr<UObject>>
{
	STANDIN_PROPERTY(FObjectProperty, TFObjectPropertyBase<TObjectPtr<UObject>>)
};
class FWeakObjectProperty : public TFObjectPropertyBase<FWeakObjectPtr>
{
	STANDIN_PROPERTY(FWeakObjectProperty, TFObjectPropertyBase<FWeakObjectPtr>)
};
class FSoftObjectProperty : public TFObjectPropertyBase<FSoftObjectPtr>
{
	STANDIN_PROPERTY(FSoftObjectProperty, TFObjectPropertyBase<FSoftObjectPtr>)
};

class FClassProperty : public FObjectProperty
{
	STANDIN_PROPERTY(FClassProperty, FObjectProperty)
	void SetMetaClass(UClass* Class) { MetaClass = Class; }
	TObjectPtr<UClass> MetaClass;
};

class FSoftClassProperty : public FSoftObjectProperty
{
	STANDIN_PROPERTY(FSoftClassProperty, FSoftObjectProperty)
	void SetMetaClass(UClass* Class) { MetaClass = Class; }
	TObjectPtr<UClass> MetaClass;
};

class FInterfaceProperty : public TProperty<FScriptInterface, FProperty>
{
	STANDIN_PROPERTY(FInterfaceProperty, TProperty<FScriptInterface, FProperty>)
	void SetInterfaceClass(UClass* Class) { InterfaceClass = Class; }
	TObjectPtr<UClass> InterfaceClass;
};

class FStructProperty : public FProperty
{
	STANDIN_PROPERTY(FStructProperty, FProperty)
	int32 GetMinAlignment() const override { return Struct->GetMinAlignment(); }
	bool SameType(const FProperty* Other) const override
	{
		return Super::SameType(Other) && Struct == static_cast<const FStructProperty*>(Other)->Struct;
	}
	TObjectPtr<UScriptStruct> Struct;

protected:
	void LinkInternal() override;
	void InitializeOne(void* Value) const override { Struct->InitializeStruct(Value); }
	void DestroyOne(void* Value) const override { Struct->DestroyStruct(Value); }
	void CopyOne(void* To, const void* From) const override { Struct->CopyScriptStruct(To, From); }
	bool IdenticalOne(const void* A, const void* B) const override { return Struct->CompareScriptStruct(A, B, 0); }
	uint32 HashOne(const void* Value) const override { return Struct->GetStructTypeHash(Value); }
};

class FDelegateProperty : public TProperty<FScriptDelegate, FProperty>
{
	STANDIN_PROPERTY(FDelegateProperty, TProperty<FScriptDelegate, FProperty>)
	TObjectPtr<UFunction> SignatureFunction;
};

class FMulticastDelegateProperty : public FProperty
{
	STANDIN_FIELD(FMulticastDelegateProperty, FProperty)
	const FMulticastScriptDelegate* GetMulticastDelegate(const void* Value) const
	{
		return static_cast<const FMulticastScriptDelegate*>(Value);
	}
	void AddDelegate(FScriptDelegate Delegate, UObject* Parent = nullptr, void* Value = nullptr) const
	{
		Resolve(Parent, Value).AddUnique(Delegate);
	}
	void RemoveDelegate(const FScriptDelegate& Delegate, UObject* Parent = nullptr, void* Value = nullptr) const
	{
		Resolve(Parent, Value).Remove(Delegate);
	}
	void ClearDelegate(UObject* Parent = nullptr, void* Value = nullptr) const { Resolve(Parent, Value).Clear(); }
	TObjectPtr<UFunction> SignatureFunction;

private:
	FMulticastScriptDelegate& Resolve(UObject* Parent, void* Value) const
	{
		return *static_cast<FMulticastScriptDelegate*>(Value ? Value : ContainerPtrToValuePtr<void>(Parent));
	}
};

class FMulticastInlineDelegateProperty : public TProperty<FMulticastScriptDelegate, FMulticastDelegateProperty>
{
	STANDIN_PROPERTY(FMulticastInlineDelegateProperty, TProperty<FMulticastScriptDelegate, FMulticastDelegateProperty>)
};
