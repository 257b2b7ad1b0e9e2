#pragma once

#include "CoreMinimal.h"

class UBlueprint;

struct FKismetEditorUtilities
{
	/** Also compiles the Blueprint's children. Each is announced before, and the whole batch once after. */
	static void CompileBlueprint(UBlueprint* Blueprint);
};
