#pragma once

#include "Engine/Engine.h"
#include "EditorEngine.generated.h"

class UBlueprint;

UCLASS()
class UEditorEngine : public UEngine
{
	GENERATED_BODY()

public:
	TMulticastDelegate<void(UBlueprint*)>& OnBlueprintPreCompile() { return BlueprintPreCompile; }
	FSimpleMulticastDelegate& OnBlueprintCompiled() { return BlueprintCompiled; }

private:
	TMulticastDelegate<void(UBlueprint*)> BlueprintPreCompile;
	FSimpleMulticastDelegate BlueprintCompiled;
};
