#pragma once

#include "CoreMinimal.h"

using FExecuteAction = TDelegate<void()>;
