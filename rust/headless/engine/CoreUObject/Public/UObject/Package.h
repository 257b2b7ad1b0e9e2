#pragma once

#include "UObject/Object.h"
#include "Package.generated.h"

class FObjectPostSaveContext;
struct FSavePackageArgs;

UCLASS()
class UPackage : public UObject
{
	GENERATED_BODY()

public:
#if WITH_EDITOR
	/** Writes a text description of the package's classes, with everything that an override could change. */
	static bool SavePackage(
		UPackage* Package, UObject* Asset, const TCHAR* Filename, const FSavePackageArgs& Arguments);
	static inline TMulticastDelegate<void(UPackage*, FObjectPreSaveContext)> PreSavePackageWithContextEvent;
	static inline TMulticastDelegate<void(const FString&, UPackage*, FObjectPostSaveContext)>
		PackageSavedWithContextEvent;
#endif
};
