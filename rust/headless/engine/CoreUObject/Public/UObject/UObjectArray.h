#pragma once

#include "UObject/UObjectBase.h"

class FUObjectArray
{
public:
	class FUObjectCreateListener
	{
	public:
		virtual ~FUObjectCreateListener() = default;
		/** Runs on the creating thread, before the object's own constructors. */
		virtual void NotifyUObjectCreated(const UObjectBase* Object, int32 Index) = 0;
		virtual void OnUObjectArrayShutdown() = 0;
	};

	class FUObjectDeleteListener
	{
	public:
		virtual ~FUObjectDeleteListener() = default;
		/** The object has lost its name by now, and its class and outer may be gone. */
		virtual void NotifyUObjectDeleted(const UObjectBase* Object, int32 Index) = 0;
		virtual void OnUObjectArrayShutdown() = 0;
	};

	void AddUObjectCreateListener(FUObjectCreateListener* Listener);
	void RemoveUObjectCreateListener(FUObjectCreateListener* Listener);
	void AddUObjectDeleteListener(FUObjectDeleteListener* Listener);
	void RemoveUObjectDeleteListener(FUObjectDeleteListener* Listener);
	/** True for the native types. The collector neither frees them nor follows their references. */
	bool IsDisregardForGC(const UObjectBase* Object) const;
	int32 ObjectToIndex(const UObjectBase* Object) const { return Object->GetUniqueID(); }
	int32 GetObjectArrayNumMinusAvailable() const;
	void ShutdownUObjectArray();
};

extern FUObjectArray GUObjectArray;
