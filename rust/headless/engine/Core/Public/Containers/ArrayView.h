#pragma once

#include "Containers/Array.h"

template <typename T>
class TArrayView
{
public:
	TArrayView() = default;
	TArrayView(T* InData, int32 InCount) : Data(InData), Count(InCount) {}
	TArrayView(std::initializer_list<std::remove_const_t<T>> Items) : TArrayView(Items.begin(), int32(Items.size())) {}
	template <typename Range>
	requires requires(Range& Items) { static_cast<T*>(Items.GetData()); }
	TArrayView(Range&& Items) : TArrayView(Items.GetData(), Items.Num()) {}

	T* GetData() const { return Data; }
	int32 Num() const { return Count; }
	bool IsEmpty() const { return Count == 0; }
	T& operator[](int32 Index) const
	{
		check(Index >= 0 && Index < Count);
		return Data[Index];
	}
	T* begin() const { return Data; }
	T* end() const { return Data + Count; }

private:
	T* Data = nullptr;
	int32 Count = 0;
};

template <typename T>
using TConstArrayView = TArrayView<const T>;
