#pragma once

#include "CoreMinimal.h"

class IInputProcessor;

namespace LuaHotfix
{
/** The toolbar button and the shortcut that reload on demand. */
class FReloadControls : private FNoncopyable
{
public:
	FReloadControls();
	~FReloadControls();

private:
	void Install();

	TSharedPtr<IInputProcessor> Shortcut;
};
}
