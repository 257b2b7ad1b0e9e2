#include "LuaHotfixPatchable.h"

#include "RustCore.h"
#include "Misc/ScopeLock.h"

namespace LuaHotfix
{
/** Every marked function. A number is its place here plus one, and is not used again after its module unloads. */
struct FPatchPoints
{
	static FPatchPoints& Get()
	{
		// Other modules' points register before and after this file's statics exist.
		static FPatchPoints Points;
		return Points;
	}

	FPatchPoint* At(uint32 Number)
	{
		const FScopeLock Guard(&Lock);
		return All[Number - 1];
	}

	uint32 Find(const FString& Name)
	{
		const FScopeLock Guard(&Lock);
		// The newest first: after a C++ hot reload the old module's points are still here.
		for (int32 Index = All.Num() - 1; Index >= 0; --Index)
		{
			if (All[Index] && Name == All[Index]->Name)
			{
				return All[Index]->Number;
			}
		}
		return 0;
	}

	rust::Vec<FParameterData> Describe(uint32 Number, bool& bHasSelf)
	{
		const FPatchPoint& Point = *At(Number);
		bHasSelf = Point.bHasSelf;
		rust::Vec<FParameterData> Parameters;
		for (const FMarkedValue& Value : Point.Describe())
		{
			Parameters.push_back(
				{static_cast<uint8>(Value.Type.Kind), ToAddress(Value.Type.Type), Value.bIsOutput, Value.bIsResult});
		}
		return Parameters;
	}

	void Set(uint32 Number, bool bIsPatched)
	{
		if (FPatchPoint* Point = At(Number))
		{
			Point->bIsPatched = bIsPatched;
			Point->bLetThrough = false;
		}
	}

	bool RunBody(uint32 Number, const UObject* Self, const size_t* Values)
	{
		FPatchPoint* Point = At(Number);
		if (!Point || !Point->Running || Point->Running->Self != Self)
		{
			return false;
		}
		Point->RunBody(Values);
		return true;
	}

	FCriticalSection Lock;
	TArray<FPatchPoint*> All;
};

FPatchPoint::FPatchPoint(const TCHAR* InName, bool bInHasSelf, TArray<FMarkedValue> (*InDescribe)())
	: bHasSelf(bInHasSelf), Name(InName), Describe(InDescribe)
{
	FPatchPoints& Points = FPatchPoints::Get();
	const FScopeLock Guard(&Points.Lock);
	Number = Points.All.Add(this) + 1;
}

FPatchPoint::~FPatchPoint()
{
	FPatchPoints& Points = FPatchPoints::Get();
	const FScopeLock Guard(&Points.Lock);
	Points.All[Number - 1] = nullptr;
}

bool FPatchPoint::ShouldDivert()
{
	return IsInGameThread() && !std::exchange(bLetThrough, false);
}

void FPatchPoint::Call(const UObject* Self, const size_t* Values, size_t Count, FBody Body)
{
	FRunningCall This{Self, Body};
	FRunningCall* const Outer = std::exchange(Running, &This);
	if (!Core::CallPatchPoint(Number, ToAddress(Self), {Values, Count}))
	{
		RunBody(Values);
	}
	Running = Outer;
}

void FPatchPoint::RunBody(const size_t* Values)
{
	bLetThrough = true;
	Running->Body(Values);
	bLetThrough = false;
}

uint32_t FindPatchPoint(rust::Str Name)
{
	return FPatchPoints::Get().Find(ToFString(Name));
}

rust::Vec<FParameterData> DescribePatchPoint(uint32_t Point, bool& bHasSelf)
{
	return FPatchPoints::Get().Describe(Point, bHasSelf);
}

void SetPatchPoint(uint32_t Point, bool bIsPatched)
{
	FPatchPoints::Get().Set(Point, bIsPatched);
}

bool RunPatchPointBody(uint32_t Point, size_t Object, rust::Slice<const size_t> Values)
{
	return FPatchPoints::Get().RunBody(Point, FromAddress(Object), Values.data());
}
}
