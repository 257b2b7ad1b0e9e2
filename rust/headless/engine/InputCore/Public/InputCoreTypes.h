#pragma once

#include "UObject/Object.h"
#include "InputCoreTypes.generated.h"

USTRUCT(BlueprintType)
struct FKey
{
	GENERATED_BODY()

	FKey() = default;
	FKey(const FName InName) : KeyName(InName) {}
	FKey(const TCHAR* InName) : KeyName(InName) {}
	bool IsValid() const;
	FName GetFName() const { return KeyName; }
	FString ToString() const { return KeyName.ToString(); }
	bool operator==(const FKey&) const = default;
	friend uint32 GetTypeHash(const FKey& Key) { return GetTypeHash(Key.KeyName); }

private:
	UPROPERTY()
	FName KeyName;
};

// clang-format off
#define STANDIN_KEYS(Key) \
	Key(Zero) Key(One) Key(Two) Key(Three) Key(Four) Key(Five) Key(Six) Key(Seven) Key(Eight) Key(Nine) \
	Key(A) Key(B) Key(C) Key(D) Key(E) Key(F) Key(G) Key(H) Key(I) Key(J) Key(K) Key(L) Key(M) \
	Key(N) Key(O) Key(P) Key(Q) Key(R) Key(S) Key(T) Key(U) Key(V) Key(W) Key(X) Key(Y) Key(Z) \
	Key(F6) Key(F7) Key(F10) Key(SpaceBar) Key(Enter) Key(Escape) Key(Tab) Key(Up) Key(Down) Key(Left) Key(Right) \
	Key(LeftMouseButton) Key(RightMouseButton) Key(LeftShift) Key(LeftControl) Key(LeftAlt) Key(LeftCommand)
// clang-format on

struct EKeys
{
#define STANDIN_DECLARE_KEY(Name) static const FKey Name;
	STANDIN_KEYS(STANDIN_DECLARE_KEY)
	static const FKey Invalid;
	/** The ten digits come first, in order. */
	static void GetAllKeys(TArray<FKey>& Out);
};

UENUM(BlueprintType)
namespace ETouchIndex
{
enum Type : int
{
	Touch1,
	Touch2
};
}
