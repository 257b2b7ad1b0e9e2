#pragma once

#include "Modules/ModuleManager.h"

class FMessageLogModule : public IModuleInterface
{
public:
	void RegisterLogListing(const FName& Name, const FText& Label) {}
	bool UnregisterLogListing(const FName& Name) { return true; }
};
