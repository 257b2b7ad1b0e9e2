// Reflection for the maths structs, which Core declares without knowing of reflection.
#include "StandIn/Reflection.h"

#define FIELD(Name)                                                                                                    \
	FStandInReflection::AddProperty<decltype(FThis::Name)>(                                                            \
		Type, TEXT(#Name), CPF_Edit | CPF_BlueprintVisible, offsetof(FThis, Name));
#define CORE_STRUCT(Struct, Fields)                                                                                    \
	struct Z_Construct_##Struct                                                                                        \
	{                                                                                                                  \
		using FThis = Struct;                                                                                          \
		static inline UScriptStruct* Type;                                                                             \
		static void Declare()                                                                                          \
		{                                                                                                              \
			Type = FStandInReflection::DeclareStruct<Struct>(TEXT("/Script/CoreUObject"), &TEXT(#Struct)[1]);          \
		}                                                                                                              \
		static void Populate() { Fields }                                                                              \
	};                                                                                                                 \
	template <>                                                                                                        \
	UScriptStruct* TBaseStructure<Struct>::Get()                                                                       \
	{                                                                                                                  \
		return Z_Construct_##Struct::Type;                                                                             \
	}                                                                                                                  \
	static FStandInReflection::FRegistrant GRegister##Struct(                                                          \
		nullptr, &Z_Construct_##Struct::Declare, &Z_Construct_##Struct::Populate)

CORE_STRUCT(FVector, FIELD(X) FIELD(Y) FIELD(Z));
CORE_STRUCT(FVector2D, FIELD(X) FIELD(Y));
CORE_STRUCT(FVector4, FIELD(X) FIELD(Y) FIELD(Z) FIELD(W));
CORE_STRUCT(FRotator, FIELD(Pitch) FIELD(Yaw) FIELD(Roll));
CORE_STRUCT(FQuat, FIELD(X) FIELD(Y) FIELD(Z) FIELD(W));
CORE_STRUCT(FTransform, FIELD(Rotation) FIELD(Translation) FIELD(Scale3D));
CORE_STRUCT(FLinearColor, FIELD(R) FIELD(G) FIELD(B) FIELD(A));
CORE_STRUCT(FColor, FIELD(B) FIELD(G) FIELD(R) FIELD(A));
CORE_STRUCT(FIntPoint, FIELD(X) FIELD(Y));
CORE_STRUCT(FIntVector, FIELD(X) FIELD(Y) FIELD(Z));
