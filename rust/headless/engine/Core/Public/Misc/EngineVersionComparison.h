#pragma once

#define STANDIN_VERSION_NUMBER(Major, Minor, Patch) ((Major)*10000 + (Minor)*100 + (Patch))
#define UE_VERSION_OLDER_THAN(Major, Minor, Patch)                                                                     \
	(STANDIN_VERSION_NUMBER(5, STANDIN_ENGINE_MINOR, 0) < STANDIN_VERSION_NUMBER(Major, Minor, Patch))
#define UE_VERSION_NEWER_THAN(Major, Minor, Patch)                                                                     \
	(STANDIN_VERSION_NUMBER(5, STANDIN_ENGINE_MINOR, 0) > STANDIN_VERSION_NUMBER(Major, Minor, Patch))
