#include "Entity.h"

#include "Kismet/KismetSystemLibrary.h"
#include "LuaHotfixPatchable.h"

void AEntity::TestString_Implementation()
{
	UKismetSystemLibrary::PrintString(this, TEXT("TestString from C++"));
}

void AEntity::Hurt(int32 Strength)
{
	const int32 Damage = DamageFrom(Strength);
	Health -= Damage;
	OnHurt.Broadcast(Damage);
}

int32 AEntity::DamageFrom(int32 Strength) const
{
	LUAHOTFIX_PATCHABLE(AEntity::DamageFrom, this, Strength);
	return FMath::Clamp(Strength, 0, Health);
}
