#pragma once

#include "CoreMinimal.h"

class IHttpResponse
{
public:
	int32 GetResponseCode() const { return Code; }
	const TArray<uint8>& GetContent() const { return Content; }

private:
	friend class IHttpRequest;
	int32 Code = 0;
	TArray<uint8> Content;
};
