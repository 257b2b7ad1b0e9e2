#pragma once

#include "Misc/OutputDevice.h"

/** Writes the log to standard output and to every added device. */
class FOutputDeviceRedirector final : public FOutputDevice
{
public:
	static FOutputDeviceRedirector* Get();
	void Serialize(const TCHAR* Text, ELogVerbosity::Type Verbosity, const FName& Category) override;
	void AddOutputDevice(FOutputDevice* Device);
	void RemoveOutputDevice(FOutputDevice* Device);
	void Flush() {}

private:
	TArray<FOutputDevice*> Devices;
};
