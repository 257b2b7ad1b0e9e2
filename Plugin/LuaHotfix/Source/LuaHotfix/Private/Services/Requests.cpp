// HTTP, through the engine's module, which answers on the game thread.

#include "HttpModule.h"
#include "Interfaces/IHttpRequest.h"
#include "Interfaces/IHttpResponse.h"
#include "RustCore.h"

void LuaHotfix::StartRequest(
	uint64_t Number, rust::Str Url, bool bIsPost, rust::Slice<const uint8_t> Body, float TimeoutSeconds)
{
	const FHttpRequestRef Request = FHttpModule::Get().CreateRequest();
	Request->SetURL(ToFString(Url));
	Request->SetVerb(bIsPost ? TEXT("POST") : TEXT("GET"));
	Request->SetTimeout(TimeoutSeconds);
	if (bIsPost)
	{
		Request->SetHeader(TEXT("Content-Type"), TEXT("text/plain; charset=utf-8"));
		Request->SetContent(TArray<uint8>(Body.data(), static_cast<int32>(Body.size())));
	}
	Request->OnProcessRequestComplete().BindLambda(
		[Number](FHttpRequestPtr, FHttpResponsePtr Response, bool bAnswered) {
			if (!bAnswered || !Response.IsValid())
			{
				Core::FinishRequest(Number, 0, {});
				return;
			}
			const TArray<uint8>& Content = Response->GetContent();
			Core::FinishRequest(
				Number, Response->GetResponseCode(), {Content.GetData(), static_cast<size_t>(Content.Num())});
		});
	if (!Request->ProcessRequest())
	{
		Core::FinishRequest(Number, 0, {});
	}
}
