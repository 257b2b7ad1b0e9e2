#pragma once

#include "CoreMinimal.h"

struct FAppStyle
{
	static FName GetAppStyleSetName() { return TEXT("EditorStyle"); }
};
