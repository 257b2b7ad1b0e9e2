#pragma once

#include "RustCore.h"

namespace LuaHotfix
{
/** The project's settings, with what they leave automatic decided for this run. */
FSettingsData ReadSettings();
}
