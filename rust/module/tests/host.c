/* The least that a Lua host can be: it runs the script that it is given. */
#include <stdio.h>

#include "lauxlib.h"
#include "lualib.h"

int main(int Count, char** Arguments)
{
	lua_State* State = luaL_newstate();
	luaL_openlibs(State);
	int Failed = Count != 2 || luaL_dofile(State, Arguments[1]);
	if (Failed)
	{
		fprintf(stderr, "%s\n", luaL_tolstring(State, -1, NULL));
	}
	lua_close(State);
	return Failed;
}
