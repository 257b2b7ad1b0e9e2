#include "InputCoreTypes.h"

#define DEFINE_KEY(Name) const FKey EKeys::Name(TEXT(#Name));
STANDIN_KEYS(DEFINE_KEY)
const FKey EKeys::Invalid;

void EKeys::GetAllKeys(TArray<FKey>& Out)
{
#define LIST_KEY(Name) Name,
	Out = {STANDIN_KEYS(LIST_KEY)};
}

bool FKey::IsValid() const
{
	TArray<FKey> All;
	EKeys::GetAllKeys(All);
	return All.Contains(*this);
}
