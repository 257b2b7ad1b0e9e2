#include "Interfaces/IHttpRequest.h"

#include "Containers/Ticker.h"
#include "Interfaces/IHttpResponse.h"

/** In src/services.rs. Calls Done once, on another thread, with a status of 0 if there was no answer. */
extern "C" void standin_http(const char* Verb, const char* Url, const char* Headers, const uint8* Body, SIZE_T Size,
	float Timeout, void* Context, void (*Done)(void*, int32, const uint8*, SIZE_T));

bool IHttpRequest::ProcessRequest()
{
	const FHttpResponsePtr Response = MakeShared<IHttpResponse>();
	Response->Code = INDEX_NONE;
	const auto Done = [](void* Context, int32 Status, const uint8* Bytes, SIZE_T Size) {
		const TUniquePtr<FHttpResponsePtr> Held(static_cast<FHttpResponsePtr*>(Context));
		(*Held)->Content.Append(Bytes, int32(Size));
		__atomic_store_n(&(*Held)->Code, Status, __ATOMIC_RELEASE);
	};
	standin_http(TCHAR_TO_UTF8(*Verb), TCHAR_TO_UTF8(*Url), TCHAR_TO_UTF8(*Headers), Content.GetData(), Content.Num(),
		Timeout, new FHttpResponsePtr(Response), Done);
	FTSTicker::GetCoreTicker().AddTicker(FTickerDelegate::CreateLambda([Request = AsShared(), Response](float) {
		const int32 Status = __atomic_load_n(&Response->Code, __ATOMIC_ACQUIRE);
		if (Status != INDEX_NONE)
		{
			Request->OnComplete.ExecuteIfBound(Request, Status ? Response : nullptr, Status != 0);
		}
		return Status == INDEX_NONE;
	}));
	return true;
}
