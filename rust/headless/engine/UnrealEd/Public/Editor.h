#pragma once

#include "Editor/EditorEngine.h"

/** Null until the modules have started, and always null under -game. */
extern UEditorEngine* GEditor;

struct FEditorDelegates
{
	static inline TMulticastDelegate<void(bool)> PreBeginPIE;
	static inline TMulticastDelegate<void(bool)> EndPIE;
};
