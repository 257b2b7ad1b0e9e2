std = "lua54"
max_line_length = 120
self = false
-- What the plugin gives to scripts. They may add methods to its types.
globals = { "UE", "UE4", "UnLua" }
read_globals = { "Class", "UEPrint", "LoadClass", "LoadObject", "NewObject" }

-- The cases share globals with the scripts that they load, and quote whole scripts on one line.
files["rust/reload/tests/lua"] = { ignore = { "111", "112", "113", "121" }, max_line_length = 150 }

-- Declarations for the language server, which never run.
files["Plugin/LuaHotfix/Resources"] = { ignore = { "121", "212", "241" } }
