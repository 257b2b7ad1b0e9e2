#include "MessageLogModule.h"

IMPLEMENT_MODULE(FMessageLogModule, MessageLog)
