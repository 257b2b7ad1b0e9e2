// What a careful programmer would write by hand for UBindingSubject: direct C++ calls and no reflection.
// It checks types, refuses destroyed objects, and gives one Lua value for one object, as the binding does.

#include "HandWritten.h"

#include "BindingBench.h"
#include "Containers/StringConv.h"
#include "UObject/Stack.h"

extern "C"
{
#include "lauxlib.h"
#include "lua.h"
}

namespace HandWritten
{
namespace
{
using FHandle = TWeakObjectPtr<UBindingSubject>;

enum EProperty
{
	Count,
	Items,
};

lua_State* State = nullptr;
int Handles = LUA_NOREF;
int OnNothing = LUA_NOREF;
int OnSum = LUA_NOREF;

UBindingSubject* CheckSubject(lua_State* L, int Index, const char* Type = "Subject")
{
	UBindingSubject* Subject = static_cast<FHandle*>(luaL_checkudata(L, Index, Type))->Get();
	luaL_argcheck(L, Subject, Index, "released object");
	return Subject;
}

void PushHandle(lua_State* L, UBindingSubject* Subject, const char* Type)
{
	new (lua_newuserdatauv(L, sizeof(FHandle), 0)) FHandle(Subject);
	luaL_setmetatable(L, Type);
}

void PushSubject(lua_State* L, UBindingSubject* Subject)
{
	lua_rawgeti(L, LUA_REGISTRYINDEX, Handles);
	if (lua_rawgetp(L, -1, Subject) == LUA_TNIL)
	{
		lua_pop(L, 1);
		PushHandle(L, Subject, "Subject");
		lua_pushvalue(L, -1);
		lua_rawsetp(L, -3, Subject);
	}
	lua_replace(L, -2);
}

int PushVector(lua_State* L, const FVector& Vector)
{
	new (lua_newuserdatauv(L, sizeof(FVector), 0)) FVector(Vector);
	luaL_setmetatable(L, "Vector");
	return 1;
}

int32 CheckInt(lua_State* L, int Index)
{
	return static_cast<int32>(luaL_checkinteger(L, Index));
}

int Nothing(lua_State* L)
{
	CheckSubject(L, 1)->Nothing();
	return 0;
}

int Sum(lua_State* L)
{
	lua_pushinteger(L, CheckSubject(L, 1)->Sum(CheckInt(L, 2), CheckInt(L, 3)));
	return 1;
}

int SameString(lua_State* L)
{
	UBindingSubject* Subject = CheckSubject(L, 1);
	size_t Length = 0;
	const char* Text = luaL_checklstring(L, 2, &Length);
	const FUTF8ToTCHAR In(Text, static_cast<int32>(Length));
	const FString Result = Subject->SameString(FString(In.Length(), In.Get()));
	const FTCHARToUTF8 Out(*Result, Result.Len());
	lua_pushlstring(L, Out.Get(), static_cast<size_t>(Out.Length()));
	return 1;
}

int SameVector(lua_State* L)
{
	return PushVector(L, CheckSubject(L, 1)->SameVector(*static_cast<FVector*>(luaL_checkudata(L, 2, "Vector"))));
}

int SameObject(lua_State* L)
{
	PushSubject(L, CheckSubject(L, 1)->SameObject(CheckSubject(L, 2)));
	return 1;
}

/** The upvalue maps a name to a method, or to an EProperty. */
int IndexSubject(lua_State* L)
{
	if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNUMBER)
	{
		return 1;
	}
	UBindingSubject* Subject = CheckSubject(L, 1);
	lua_tointeger(L, 2) == Count ? lua_pushinteger(L, Subject->Count) : PushHandle(L, Subject, "Items");
	return 1;
}

int AssignSubject(lua_State* L)
{
	lua_pushvalue(L, 2);
	luaL_argcheck(
		L, lua_rawget(L, lua_upvalueindex(1)) == LUA_TNUMBER && lua_tointeger(L, -1) == Count, 2, "no setter");
	CheckSubject(L, 1)->Count = CheckInt(L, 3);
	return 0;
}

int32& CheckItem(lua_State* L)
{
	TArray<int32>& Array = CheckSubject(L, 1, "Items")->Items;
	const int32 Index = CheckInt(L, 2) - 1;
	luaL_argcheck(L, Array.IsValidIndex(Index), 2, "out of range");
	return Array.GetData()[Index];
}

int IndexItems(lua_State* L)
{
	lua_pushinteger(L, CheckItem(L));
	return 1;
}

int AssignItems(lua_State* L)
{
	CheckItem(L) = CheckInt(L, 3);
	return 0;
}

int Traceback(lua_State* L)
{
	luaL_traceback(L, L, lua_tostring(L, 1), 1);
	return 1;
}

/** Pushes the message handler, the function and self, and gives the handler's index. */
int BeginCall(int Function, UObject* Context)
{
	lua_pushcfunction(State, Traceback);
	const int Handler = lua_gettop(State);
	lua_rawgeti(State, LUA_REGISTRYINDEX, Function);
	PushSubject(State, static_cast<UBindingSubject*>(Context));
	return Handler;
}

void NothingThunk(UObject* Context, FFrame&, RESULT_DECL)
{
	const int Handler = BeginCall(OnNothing, Context);
	verify(lua_pcall(State, 1, 0, Handler) == LUA_OK);
	lua_settop(State, Handler - 1);
}

void SumThunk(UObject* Context, FFrame& Stack, RESULT_DECL)
{
	int32 Left = 0;
	int32 Right = 0;
	Stack.StepCompiledIn<FIntProperty>(&Left);
	Stack.StepCompiledIn<FIntProperty>(&Right);
	const int Handler = BeginCall(OnSum, Context);
	lua_pushinteger(State, Left);
	lua_pushinteger(State, Right);
	verify(lua_pcall(State, 3, 1, Handler) == LUA_OK);
	*static_cast<int32*>(RESULT_PARAM) = static_cast<int32>(lua_tointeger(State, -1));
	lua_settop(State, Handler - 1);
}

int Override(const TCHAR* Event, FNativeFuncPtr Thunk, const char* Chunk)
{
	UFunction* Function = UBindingSubject::StaticClass()->FindFunctionByName(Event);
	Function->FunctionFlags |= FUNC_Native;
	Function->SetNativeFunc(Thunk);
	verify(luaL_dostring(State, Chunk) == LUA_OK);
	return luaL_ref(State, LUA_REGISTRYINDEX);
}

void Open()
{
	lua_State* L = State = luaL_newstate();
	lua_newtable(L);
	Handles = luaL_ref(L, LUA_REGISTRYINDEX);

	const luaL_Reg Methods[] = {{"Nothing", Nothing}, {"Sum", Sum}, {"SameString", SameString},
		{"SameVector", SameVector}, {"SameObject", SameObject}, {}};
	const luaL_Reg SubjectAccess[] = {{"__index", IndexSubject}, {"__newindex", AssignSubject}, {}};
	const luaL_Reg ItemAccess[] = {{"__index", IndexItems}, {"__newindex", AssignItems}, {}};
	luaL_newmetatable(L, "Subject");
	luaL_newlib(L, Methods);
	lua_pushinteger(L, Count);
	lua_setfield(L, -2, "Count");
	lua_pushinteger(L, Items);
	lua_setfield(L, -2, "Items");
	luaL_setfuncs(L, SubjectAccess, 1);
	luaL_newmetatable(L, "Items");
	luaL_setfuncs(L, ItemAccess, 0);
	luaL_newmetatable(L, "Vector");
	lua_settop(L, 0);

	OnNothing = Override(TEXT("HandNothing"), NothingThunk, "return function() end");
	OnSum = Override(TEXT("HandSum"), SumThunk, "return function(_, left, right) return left + right end");
}
}

void Run(UBindingSubject* Subject, const FString& Chunk, int32 Rounds)
{
	if (!State)
	{
		Open();
	}
	verify(luaL_loadstring(State, TCHAR_TO_UTF8(*Chunk)) == LUA_OK);
	PushSubject(State, Subject);
	lua_pushinteger(State, Rounds);
	PushVector(State, FVector(1, 2, 3));
	verify(lua_pcall(State, 3, 0, 0) == LUA_OK);
}
}
