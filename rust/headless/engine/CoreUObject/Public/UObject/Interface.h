#pragma once

#include "UObject/Class.h"
#include "Interface.generated.h"

UINTERFACE()
class UInterface : public UObject
{
	GENERATED_BODY()
};
