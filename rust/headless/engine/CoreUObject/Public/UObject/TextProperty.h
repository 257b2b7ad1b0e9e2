#pragma once

#include "UObject/UnrealType.h"

class FTextProperty : public TProperty<FText, FProperty>
{
	STANDIN_PROPERTY(FTextProperty, TProperty<FText, FProperty>)
};
