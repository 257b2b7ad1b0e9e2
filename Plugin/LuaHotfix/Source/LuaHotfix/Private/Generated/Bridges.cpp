// Written by `cargo xtask generate`. Do not edit.
#include "CoreMinimal.h"
THIRD_PARTY_INCLUDES_START
// empty
THIRD_PARTY_INCLUDES_END
