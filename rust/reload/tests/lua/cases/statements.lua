-- Top-level statements, blocks and conditions, and reloads that fail part of the way.
local cases = {}
local function case(name, body, needs) cases[#cases + 1] = { name = name, body = body, needs = needs } end

local function logger()
  Log = {}
  function Note(text) Log[#Log + 1] = text end
  return function() return table.concat(Log) end
end

case("reordered_statements_do_not_run", function(t)
  local log = logger()
  t.load("m", "Note('a')\nNote('b')\nNote('a')")
  t.write("m", "Note('b')\nNote('a')\ndo Note('a') end\nNote('a')"); t.reload("m")
  t.eq(log(), "abaa")
end)

case("statement_added_to_the_arm_that_was_taken", function(t)
  local log = logger()
  t.load("m", "if not Done then\n Note('a')\nelse\n Note('x')\nend\nDone = true")
  t.change("Note('a')", "Note('a') Note('b')", "Note('x')", "Note('x') Note('y')")
  t.eq(log(), "ab")
end)

case("else_added_to_a_condition_that_failed", function(t)
  local log = logger()
  t.load("m", "if Missing then Note('a') end")
  t.change(" end", " else Note('b') end")
  t.eq(log(), "b")
end)

case("edited_condition_takes_the_other_arm", function(t)
  local m = t.load("m", [[
local M = {}
if false then
  local word = 'debug'
  function M.f() return word end
else
  function M.f() return 'release' end
end
return M]])
  t.change("false", "true"); t.eq(m.f(), "debug")
  t.change("'debug'", "'DEBUG'"); t.eq(m.f(), "DEBUG")
end)

case("function_in_an_arm_that_was_not_taken_stays_out", function(t)
  local m = t.load("m", "local M = {}\nif Editor then\n M.x = 1\nend\nreturn M")
  t.change("M.x = 1", "M.x = 2 function M.g() end")
  t.eq(m.x, nil); t.eq(m.g, nil)
end)

case("new_include_guard_does_not_unload_the_module", function(t)
  t.load("m", "Lib = {}\nfunction Lib.f() return 1 end\nreturn Lib")
  t.has(t.warnings(t.change("Lib = {}", "if Lib then return Lib end\nLib = {}", "return 1", "return 2")), "restart")
  t.eq(Lib.f(), 2)
end)

case("code_after_an_early_return_waits_for_its_removal", function(t)
  local log = logger()
  t.load("m", "local M = {}\nif true then return M end\nNote('a')\nreturn M")
  t.change("Note('a')", "Note('a') Note('b')"); t.eq(log(), "")
  t.change("if true then return M end", ""); t.eq(log(), "ab")
end)

case("blocks_reordered_and_one_inserted", function(t)
  local function block(name, start)
    return ("do local n = %d; function M.%s() n = n + 1 return n end end\n"):format(start, name)
  end
  local m = t.load("m", "local M = {}\n" .. block("a", 0) .. block("b", 0) .. "return M")
  m.a(); m.b(); m.b()
  t.write("m", "local M = {}\n" .. block("c", 0) .. block("b", 0) .. block("a", 0) .. "return M"); t.reload("m")
  t.eq(m.a(), 2); t.eq(m.b(), 3); t.eq(m.c(), 1)
end)

case("uncaptured_local_of_a_block", function(t)
  function Next() Ids = (Ids or 0) + 1 return Ids end
  local m = t.load("m", [[
local M = {}
do local id = Next(); function M.a() return 0 end end
do local id = Next(); function M.b() return 0 end end
return M]])
  t.change("return 0", "return id", "return 0", "return id")
  t.eq(m.a(), 1); t.eq(m.b(), 2); t.eq(Ids, 2)
end)

case("shadowed_locals_stay_apart", function(t)
  local m = t.load("m", "local M = {}\nlocal v = 1\nfunction M.a() end\nlocal v = 2\nfunction M.b() end\nreturn M")
  t.change("M.a()", "M.a() return v", "M.b()", "M.b() return v")
  t.eq(m.a(), 1); t.eq(m.b(), 2)
end)

case("edited_loop_adds_and_deletes_accessors", function(t)
  local m = t.load("m", "local M = {}\nfor _, k in ipairs { 'a', 'b' } do M[k] = function() return k end end\nreturn M")
  local held = m.a
  t.change("'b'", "'c'", "return k", "return k .. '!'")
  t.eq(m.b, nil); t.eq(m.c(), "c!"); t.eq(held(), "a!")
end)

case("new_statement_calls_the_new_code", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  t.change("return 1 end", "return 2 end\nM.seen = M.f()")
  t.eq(m.seen, 2)
end)

case("two_callbacks_edited_at_once", function(t)
  Handlers = {}
  function On(f) Handlers[#Handlers + 1] = f end
  t.load("m", "On(function() return 'a' end)\nOn(function() return 'b' end)")
  t.change("'a'", "'A'", "'b'", "'B'")
  t.eq(#Handlers, 2); t.eq(Handlers[1]() .. Handlers[2](), "AB")
end)

case("callback_that_cannot_be_told_from_a_new_one", function(t)
  Handlers = {}
  function On(f) Handlers[#Handlers + 1] = f end
  t.load("m", "On(function() return 1 end)")
  t.write("m", "On(function() return 2 end)\nOn(function() return 3 end)")
  t.has(t.warnings(t.reload("m")), "restart On(")
  t.change("return 2", "return 4")
  t.eq(#Handlers, 1); t.eq(Handlers[1](), 1)
end)

case("subscription_fires_once_after_many_reloads", function(t)
  local log = logger()
  function Subscribe(f) Note('+') Tick = f end
  t.load("m", "local WORD = 'v0'\nSubscribe(function() Note(WORD) end)")
  for i = 1, 5 do t.change("v" .. i - 1, "v" .. i); Tick() end
  t.eq(log(), "+v1v2v3v4v5")
end)

case("assignments_inside_a_failed_block_are_undone", function(t)
  local m = t.load("m", "local M = { 'x' }\nlocal n = 0\nfunction M.n() return n end\nreturn M")
  t.edit("m", "return M", [[
for i = 1, 3 do
  M[i], n = i, n + 1
  Leak = i
  function M:late() end
  function Late() end
  assert(i < 3, 'third')
end
return M]])
  t.has(t.refused("m"), "m.lua:9: third")
  t.eq(m[1], "x"); t.eq(#m, 1); t.eq(m.n(), 0); t.eq(Leak, nil); t.eq(m.late, nil); t.eq(Late, nil)
end)

case("failure_restores_deleted_and_edited_values", function(t)
  local m = t.load("m", "local K = 1\nlocal M = { a = 1, b = 1 }\nfunction M.f() return K end\nfunction M.g() end\nreturn M")
  local g = m.g
  t.write("m", "local K = 2\nlocal M = { a = 2 }\nfunction M.f() return K + 10 end\nerror({})\nreturn M")
  t.has(t.refused("m"), "m.lua:4:")
  t.eq(m.f(), 1); t.eq(m.a, 1); t.eq(m.b, 1); t.eq(m.g, g)
end)

case("failing_hook_changes_nothing", function(t)
  local m = t.load("m", "local M = { hp = 1 }\nlocal n = 0\nfunction M.f() return n end\nreturn M")
  t.edit("m", "return n end", "return n + 1 end\nfunction M:__reload()\n self.hp, M.new, n = nil, 1, 5\n error('bad data')\nend")
  t.has(t.refused("m"), "m.lua:6: bad data")
  t.eq(m.f(), 0); t.eq(m.hp, 1); t.eq(m.new, nil); t.eq(m.__reload, nil)
end)

case("coroutine_started_by_a_failed_reload_finishes_its_body", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() coroutine.yield() return 'old' end\nreturn M")
  Before = coroutine.wrap(m.f); Before()
  function Start() During = coroutine.wrap(m.f); During() end
  t.edit("m", "return 'old' end", "local pad = {} return 'new' end\nStart()\nerror('late')"); t.refused("m")
  collectgarbage()
  t.eq(Before(), "old"); t.eq(During(), "new")
end)

case("syntax_error_gives_file_line_and_source", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  t.edit("m", "return 1", "return 1 +")
  t.has(t.refused("m"), "m.lua:2: unexpected symbol near 'end'\n    2 | function M.f() return 1 + end")
  t.edit("m", "1 +", "1")
  t.eq(#t.reload("m").modules, 0); t.eq(m.f(), 1)
end)

case("half_saved_files_are_refused", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nfunction M.g() end\nreturn M")
  for text, cause in pairs {
    [""] = "empty", ["\xEF\xBB\xBF \r\n"] = "empty", ["local M = {}\nfunction M.f() return 1 end\n"] = "cut short",
    ["\xFF\xFEl\0o\0"] = "UTF-16", [string.dump(load "return {}")] = "precompiled",
    ["return " .. ("{"):rep(300) .. ("}"):rep(300)] = "m.lua",
  } do
    t.write("m", text); t.has(t.refused("m"), cause)
  end
  t.eq(type(m.g), "function")
end)

case("reload_from_a_new_statement_is_refused", function(t)
  t.load("m", "A = 1")
  t.change("A = 1", "A = 1\nInner, Message = require('luahotfix').rollback()")
  t.has(Message, "already being applied")
end)

case("modules_that_cannot_be_reloaded_say_why", function(t)
  t.has(t.refused("string"), "loaded before luahotfix")
  t.has(t.refused("nowhere"), "is not loaded")
  t.has(t.refused({}), "argument 1 should be a module name")
  t.load("m", "Message = select(2, require('luahotfix').reload('m'))")
  t.has(Message, "has not finished loading")
  t.write("m", nil); t.has(t.refused("m"), "the file is gone")
end)

case("errors_of_a_first_load_stay_strings", function(t)
  t.write("typo", "local x = = 1"); t.write("boom", "\nlocal t = Missing.field")
  t.has(select(2, pcall(require, "typo")):sub(1), "typo.lua:1: unexpected symbol")
  t.eq(select(2, pcall(require, "boom")), "boom.lua:2: attempt to index a nil value (global 'Missing')")
end)

case("plan_changes_nothing", function(t)
  local log = logger()
  local m = t.load("m", "local M = { a = 1 }\nfunction M.f() return 1 end\nreturn M")
  t.write("m", "local M = { a = 2 }\nfunction M.f() return 2 end\nNote('x')\nreturn M")
  local planned = tostring(require("luahotfix").plan())
  t.eq(m.f(), 1); t.eq(m.a, 1); t.eq(log(), "")
  t.eq(planned, "Would reload m (m.lua)\n  changed M.f (line 2): pure Lua\n  updated M.a (line 1)\n  ran     Note('x') (line 3)")
  t.eq(tostring(t.reload()), (planned:gsub("Would reload", "Reloaded")))
end)

case("rollback_walks_back_a_bounded_history", function(t)
  local m = t.load("m", "return function() return 0 end")
  for i = 1, 40 do t.change("return " .. i - 1, "return " .. i) end
  for i = 39, 8, -1 do t.rollback(); t.eq(m(), i) end
  t.has(select(2, require("luahotfix").rollback()), "no reload to roll back")
  t.reload("m"); t.eq(m(), 40)
end)

case("rollback_brings_back_a_deleted_variable_and_runs_nothing", function(t)
  local log = logger()
  local m = t.load("m", "local n = 0\nNote('a')\nreturn function() n = n + 1 return n end")
  m(); m()
  t.write("m", "return function() return 'none' end"); t.reload("m")
  t.rollback()
  t.eq(m(), 3); t.eq(log(), "a")
end)

case("long_chains_and_many_locals", function(t)
  local names = {}
  for i = 1, 190 do names[i] = ("local v%d = %d"):format(i, i) end
  local m = t.load("m", table.concat(names, "\n") .. "\nlocal sum = 0" .. (" + 1"):rep(50000) ..
    "\nlocal s = ('x')" .. (":lower()"):rep(20000) .. "\nreturn function() return 0 end")
  t.change("return 0", "return v190 + sum + #s")
  t.eq(m(), 50191)
end)

case("thousands_of_comments_in_a_row", function(t)
  local m = t.load("m", ("-- filler\n"):rep(50000) .. "return function() return 1 end")
  t.change("return 1", "return 2")
  t.eq(m(), 2)
end)

case("labels_and_goto_at_the_top_level", function(t)
  local m = t.load("m", "local M = {}\ndo goto done\n local skipped = 1\n ::done:: end\nfunction M.f() return 1 end\nreturn M")
  t.change("return 1", "return 2")
  t.eq(m.f(), 2)
end)

return cases
