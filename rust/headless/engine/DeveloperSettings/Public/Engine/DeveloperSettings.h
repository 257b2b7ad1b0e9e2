#pragma once

#include "UObject/Object.h"
#include "DeveloperSettings.generated.h"

UCLASS(Abstract)
class UDeveloperSettings : public UObject
{
	GENERATED_BODY()

public:
	virtual FName GetCategoryName() const { return CategoryName; }

protected:
	FName CategoryName;
};
