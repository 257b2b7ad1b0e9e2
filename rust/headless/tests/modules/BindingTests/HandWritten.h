#pragma once

#include "CoreMinimal.h"

class UBindingSubject;

namespace HandWritten
{
void Run(UBindingSubject* Subject, const FString& Chunk, int32 Rounds);
}
