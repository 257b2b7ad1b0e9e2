#pragma once

#include "Containers/Ticker.h"
#include "CoreMinimal.h"

class ILuaHotfixModule;

namespace LuaHotfix
{
/** Keeps the overrides out of every class while the editor saves a package or compiles a Blueprint. */
class FOverrideGuard : private FNoncopyable
{
public:
	explicit FOverrideGuard(ILuaHotfixModule& InRuntime);
	~FOverrideGuard();

	void BeginSave() { Set(OpenSaves + 1, bCompiling); }
	void EndSave() { Set(FMath::Max(OpenSaves - 1, 0), bCompiling); }

	/** The editor announces each Blueprint of a batch, and then the end of the batch once. */
	void BeginCompile() { Set(OpenSaves, true); }
	void EndCompile() { Set(OpenSaves, false); }

	/** A save or compile that fails may never announce its end. Neither outlasts a frame. */
	void EndFrame() { Set(0, false); }

private:
	void Set(int32 NewOpenSaves, bool bNewCompiling);
	bool IsBusy() const { return OpenSaves > 0 || bCompiling; }

	ILuaHotfixModule& Runtime;
	int32 OpenSaves = 0;
	bool bCompiling = false;

	FDelegateHandle PreSave;
	FDelegateHandle PostSave;
	FDelegateHandle PreCompile;
	FDelegateHandle PostCompile;
	FTSTicker::FDelegateHandle Ticker;
};
}
