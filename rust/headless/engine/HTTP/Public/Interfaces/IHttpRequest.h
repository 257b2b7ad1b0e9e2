#pragma once

#include "CoreMinimal.h"

class IHttpRequest;
class IHttpResponse;
using FHttpRequestPtr = TSharedPtr<IHttpRequest>;
using FHttpRequestRef = TSharedRef<IHttpRequest>;
using FHttpResponsePtr = TSharedPtr<IHttpResponse>;
using FHttpRequestCompleteDelegate = TDelegate<void(FHttpRequestPtr, FHttpResponsePtr, bool)>;

/** Started on the game thread, where it also completes, during a later tick. */
class IHttpRequest : public TSharedFromThis<IHttpRequest>
{
public:
	void SetURL(const FString& InUrl) { Url = InUrl; }
	void SetVerb(const FString& InVerb) { Verb = InVerb; }
	void SetHeader(const FString& Name, const FString& Value) { Headers += Name + TEXT(":") + Value + TEXT("\n"); }
	void SetContent(const TArray<uint8>& InContent) { Content = InContent; }
	void SetTimeout(float Seconds) { Timeout = Seconds; }
	FHttpRequestCompleteDelegate& OnProcessRequestComplete() { return OnComplete; }
	bool ProcessRequest();

private:
	FString Url;
	FString Verb = TEXT("GET");
	FString Headers;
	TArray<uint8> Content;
	float Timeout = 180;
	FHttpRequestCompleteDelegate OnComplete;
};
