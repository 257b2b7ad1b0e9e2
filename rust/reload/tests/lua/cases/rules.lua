-- What a reload must do, as scenarios. Each case runs in a Lua state of its own; see driver.lua.
local cases = {}
local function case(name, body, needs) cases[#cases + 1] = { name = name, body = body, needs = needs } end

---------------------------------------------------------------- new code reaches its callers

case("function_body", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  t.edit("m", "return 1", "return 2"); t.reload("m")
  t.eq(m.f(), 2); t.eq(require "m", m)
end)

case("function_added", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  t.edit("m", "return M", "function M.g() return M.f() + 1 end\nreturn M"); t.reload("m")
  t.eq(m.g(), 2)
  m.f = function() return 10 end
  t.eq(m.g(), 11)
end)

case("function_removed_uncovers_inherited", function(t)
  t.load("base", "local B = {}\nfunction B.name() return 'base' end\nreturn B")
  local m = t.load("m", "local M = setmetatable({}, {__index = require 'base'})\nfunction M.name() return 'own' end\nreturn M")
  t.edit("m", "function M.name() return 'own' end\n", ""); t.reload("m")
  t.eq(m.name(), "base")
end)

case("local_function", function(t)
  local m = t.load("m", "local M = {}\nlocal function h() return 1 end\nfunction M.f() return h() end\nreturn M")
  t.edit("m", "return 1", "return 2"); t.reload("m")
  t.eq(m.f(), 2)
end)

case("global_functions", function(t)
  t.load("m", "Score = 0\nfunction AddScore() Score = Score + 1 return Score end")
  AddScore()
  t.edit("m", "Score + 1", "Score + 10"); t.reload("m")
  t.eq(AddScore(), 11)
end)

case("module_is_a_function", function(t)
  Held = t.load("m", "local n = 0\nreturn function() n = n + 1 return n end")
  Held()
  t.edit("m", "n + 1", "n + 10"); t.reload("m")
  t.eq(Held(), 11)
end)

case("export_table", function(t)
  local m = t.load("m", "local function a() return 1 end\nreturn { a = a }")
  t.write("m", "local function a() return 2 end\nlocal function b() return a() + 1 end\nreturn { a = a, b = b }")
  t.reload("m")
  t.eq(m.a(), 2); t.eq(m.b(), 3)
end)

case("reference_cached_by_another_module", function(t)
  t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  local user = t.load("user", "local f = require('m').f\nreturn { call = function() return f() end }")
  t.edit("m", "return 1", "return 2"); t.reload("m")
  t.eq(user.call(), 2)
end)

case("listener_can_still_be_removed", function(t)
  local m = t.load("m", "local M = {}\nfunction M.on_hit() return 1 end\nreturn M")
  Listeners = { [m.on_hit] = true }
  t.edit("m", "return 1", "return math.max(2, 0)"); t.reload("m")
  t.eq(next(Listeners)(), 2)
  Listeners[m.on_hit] = nil
  t.eq(next(Listeners), nil)
end)

case("instances_and_metamethods", function(t)
  local V = t.load("m", [[
local V = {}
V.__index = V
function V.new(x) return setmetatable({ x = x }, V) end
function V:len() return self.x end
function V.__add(a, b) return V.new(a.x - b.x) end
return V]])
  local a = V.new(3)
  t.edit("m", "a.x - b.x", "a.x + b.x"); t.edit("m", "return self.x", "return self.x * 2"); t.reload("m")
  t.eq((a + a):len(), 12); t.eq(getmetatable(V.new(1)), getmetatable(a))
end)

case("methods_copied_into_subclass", function(t)
  t.load("base", "local B = {}\nfunction B.hp() return 1 end\nreturn B")
  local d = t.load("derived", "local D = {}\nfor k, v in pairs(require 'base') do D[k] = v end\nreturn D")
  t.edit("base", "return 1", "return 2"); t.reload("base")
  t.eq(d.hp(), 2)
end)

case("class_made_by_a_library_call", function(t)
  Made = 0
  function class() Made = Made + 1; local c = {}; c.__index = c; return c end
  local C = t.load("m", "local C = class('Enemy')\nfunction C:hp() return 1 end\nreturn C")
  local enemy = setmetatable({}, C)
  t.edit("m", "return 1 end", "return self:base() + 1 end\nfunction C:base() return 5 end"); t.reload("m")
  t.eq(enemy:hp(), 6); t.eq(Made, 1)
end)

case("wrapped_function_keeps_its_wrapper", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  local inner = m.f
  m.f = function() return inner() + 100 end
  t.edit("m", "return 1", "return 2"); t.reload("m")
  t.eq(m.f(), 102)
end)

case("dispatch_table", function(t)
  local m = t.load("m", [[
local handlers = {
  move = function() return 'move' end,
  stop = function() return 'stop' end,
}
return { run = function(k) return handlers[k] and handlers[k]() end }]])
  t.edit("m", "return 'move' end,", "return 'MOVE' end,\n  jump = function() return 'jump' end,")
  t.edit("m", "  stop = function() return 'stop' end,\n", ""); t.reload("m")
  t.eq(m.run "move", "MOVE"); t.eq(m.run "jump", "jump"); t.eq(m.run "stop", nil)
end)

---------------------------------------------------------------- state survives

case("local_counter", function(t)
  local m = t.load("m", "local M = {}\nlocal n = 0\nfunction M.inc() n = n + 1 return n end\nreturn M")
  m.inc(); m.inc()
  t.edit("m", "n + 1", "n + 10"); t.reload("m")
  t.eq(m.inc(), 12)
end)

case("locals_stay_shared", function(t)
  local m = t.load("m", "local M = {}\nlocal n = 0\nfunction M.inc() n = n + 1 end\nfunction M.get() return n end\nreturn M")
  m.inc()
  t.edit("m", "n + 1", "n + 10"); t.edit("m", "return M", "function M.twice() return n * 2 end\nreturn M"); t.reload("m")
  m.inc()
  t.eq(m.get(), 11); t.eq(m.twice(), 22)
end)

case("function_starts_using_another_local", function(t)
  local m = t.load("m", [[
local M = {}
local a, b = 0, 0
function M.set(x) b = x end
function M.get() return a end
return M]])
  m.set(7)
  t.edit("m", "return a", "return a + b"); t.reload("m")
  t.eq(m.get(), 7); m.set(8); t.eq(m.get(), 8)
end)

case("local_that_nothing_captured_before", function(t)
  Ids = 0
  function next_id() Ids = Ids + 1 return Ids end
  local m = t.load("m", "local M = {}\nlocal id = next_id()\nfunction M.f() return 0 end\nreturn M")
  t.edit("m", "return 0", "return id"); t.reload("m")
  t.eq(m.f(), 1); t.eq(Ids, 1)
end)

case("module_fields", function(t)
  local m = t.load("m", "local M = { hp = 100 }\nM.items = {}\nfunction M.f() return 1 end\nreturn M")
  local items = m.items
  m.hp = 40; items[1] = "sword"; m.extra = true
  t.edit("m", "return 1", "return 2"); t.reload("m")
  t.eq(m.f(), 2); t.eq(m.hp, 40); t.eq(m.items, items); t.eq(items[1], "sword"); t.eq(m.extra, true)
end)

case("state_that_became_nil_or_false", function(t)
  local m = t.load("m", [[
local M = { target = 'spawn' }
local alive, owner = true, 'nobody'
function M.die() alive, owner, M.target = false, nil, nil end
function M.get() return 1, alive, owner end
return M]])
  m.die()
  t.edit("m", "return 1,", "return 2,"); t.reload("m")
  local v, alive, owner = m.get()
  t.eq(v, 2); t.eq(alive, false); t.eq(owner, nil); t.eq(m.target, nil)
end)

case("same_name_in_two_scopes", function(t)
  local m = t.load("m", [[
local M = {}
do local n = 0; function M.a() n = n + 1 return n end end
do local n = 100; function M.b() n = n + 2 return n end end
return M]])
  m.a(); m.b()
  t.edit("m", "n + 1 ", "n + 10 "); t.edit("m", "n + 2", "n + 20"); t.reload("m")
  t.eq(m.a(), 11); t.eq(m.b(), 122)
end)

---------------------------------------------------------------- edited data takes effect

case("edited_constant", function(t)
  local m = t.load("m", "local M = {}\nlocal SPEED = 10\nlocal n = 0\nfunction M.step() n = n + SPEED return n end\nreturn M")
  m.step()
  t.edit("m", "SPEED = 10", "SPEED = 25"); t.reload("m")
  t.eq(m.step(), 35)
end)

case("edited_initial_value_does_not_reset_live_state", function(t)
  local m = t.load("m", "local M = {}\nlocal hp = 100\nfunction M.hit() hp = hp - 1 return hp end\nreturn M")
  m.hit()
  t.edit("m", "hp = 100", "hp = 500"); t.edit("m", "hp - 1", "hp - 9"); t.reload("m")
  t.eq(m.hit(), 90)
end)

case("edited_config_table", function(t)
  local c = t.load("m", "return { sword = { damage = 5, weight = 2 }, gold = 0, old = 1 }")
  local sword = c.sword
  c.gold = 30
  t.write("m", "return { sword = { damage = 8, weight = 2, crit = true }, gold = 0 }"); t.reload("m")
  t.eq(c.sword, sword); t.eq(sword.damage, 8); t.eq(sword.crit, true); t.eq(c.gold, 30); t.eq(c.old, nil)
end)

case("derived_constant_follows", function(t)
  local m = t.load("m", "local BASE = 10\nlocal DOUBLE = BASE * 2\nlocal n = 0\nreturn { f = function() n = n + 1 return DOUBLE + n end }")
  m.f()
  t.edit("m", "BASE = 10", "BASE = 50"); t.reload("m")
  t.eq(m.f(), 102)
end)

case("compile_time_constant", function(t)
  local m = t.load("m", "local M = {}\nlocal LIMIT <const> = 3\nfunction M.f() return LIMIT end\nreturn M")
  Held = m.f
  t.edit("m", "= 3", "= 4"); t.reload("m")
  t.eq(Held(), 4)
end, "Lua 5.4")

case("new_local_and_new_require", function(t)
  t.write("util", "return { base = 40 }")
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  t.write("m", "local M = {}\nlocal util = require 'util'\nlocal bonus = util.base + math.max(1, 2)\nfunction M.f() return bonus end\nreturn M")
  t.reload("m")
  t.eq(m.f(), 42)
end)

---------------------------------------------------------------- side effects happen once

case("unchanged_statement_does_not_run_again", function(t)
  Spawned = 0
  function spawn() Spawned = Spawned + 1 end
  local m = t.load("m", "local M = {}\nspawn()\nfunction M.f() return 1 end\nreturn M")
  t.edit("m", "return 1", "return 2"); t.reload("m")
  t.eq(m.f(), 2); t.eq(Spawned, 1)
end)

case("added_statement_runs_once", function(t)
  Log = {}
  function note(s) Log[#Log + 1] = s end
  t.load("m", "local M = {}\nnote('a')\nfunction M.f() return 1 end\nreturn M")
  t.edit("m", "note('a')", "note('a')\nnote('b')"); t.reload("m")
  t.edit("m", "return 1", "return 2"); t.reload("m")
  t.eq(table.concat(Log), "ab")
end)

case("callback_registered_at_top_level", function(t)
  Handlers = {}
  function on(f) Handlers[#Handlers + 1] = f end
  t.load("m", "on(function() return 1 end)\nreturn {}")
  t.edit("m", "return 1", "return 2"); t.reload("m")
  t.eq(#Handlers, 1); t.eq(Handlers[1](), 2)
end)

case("game_metamethods_are_not_triggered", function(t)
  local touched = 0
  local function touch() touched = touched + 1 end
  Proxy = setmetatable({}, { __index = touch, __pairs = function() touch() return next, {} end })
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  t.edit("m", "return 1", "return 2"); t.reload("m")
  t.eq(m.f(), 2); t.eq(touched, 0)
end)

---------------------------------------------------------------- closures that already exist

local FACTORY = [[
local M = {}
local bonus = 1000
function M.bonus() return bonus end
function M.make(n, unused)
  return function() n = n + 1 return n end
end
return M]]

case("live_closures_get_new_code", function(t)
  local m = t.load("m", FACTORY)
  A, B = m.make(0), m.make(100)
  A()
  t.edit("m", "n + 1", "n + 10"); t.reload("m")
  t.eq(A(), 11); t.eq(B(), 110); t.eq(m.make(5)(), 15)
end)

case("live_closure_starts_using_module_local_and_global", function(t)
  local m = t.load("m", FACTORY)
  A = m.make(0); A()
  t.edit("m", "n + 1 return n", "n + 1 return math.floor(n + bonus)"); t.reload("m")
  t.eq(A(), 1002); t.eq(A(), 1003)
end)

case("live_closure_that_cannot_be_upgraded_keeps_old_code", function(t)
  local m = t.load("m", FACTORY)
  A = m.make(0, 7)
  t.edit("m", "n + 1", "n + unused"); t.reload("m")
  t.eq(A(), 1); t.eq(m.make(0, 7)(), 7)
end)

case("inserted_closure_is_not_mistaken_for_its_neighbour", function(t)
  local m = t.load("m", [[
local M = {}
function M.bind(ui)
  ui.ok = function() return 'ok' end
  ui.cancel = function() return 'cancel' end
end
return M]])
  Ui = {}; m.bind(Ui)
  t.edit("m", "  ui.ok =", "  ui.help = function() return 'help' end\n  ui.ok =")
  t.edit("m", "return 'cancel'", "return 'CANCEL'"); t.reload("m")
  t.eq(Ui.ok(), "ok"); t.eq(Ui.cancel(), "CANCEL")
end)

case("accessors_made_in_a_loop", function(t)
  local m = t.load("m", "local M = {}\nfor _, k in ipairs { 'a', 'b' } do M[k] = function() return k .. 1 end end\nreturn M")
  Held = m.b
  t.edit("m", ".. 1", ".. 2"); t.reload("m")
  t.eq(m.a(), "a2"); t.eq(Held(), "b2")
end)

---------------------------------------------------------------- code that is running

case("suspended_coroutine_finishes_old_frame_and_calls_new_code", function(t)
  local m = t.load("m", [[
local M = {}
local n = 0
local function step() n = n + 1 end
function M.run() local f = step; f(); coroutine.yield(); f(); return 'old', n end
function M.count() return n end
return M]])
  Co = coroutine.wrap(m.run); Co()
  t.edit("m", "n + 1", "n + 10"); t.edit("m", "return 'old', n", "local pad = { 'x', 2.5 } return 'new', n"); t.reload("m")
  collectgarbage()
  local tag, n = Co()
  t.eq(tag, "old"); t.eq(n, 11); t.eq(m.count(), 11)
end)

case("reload_called_from_the_function_being_replaced", function(t)
  local m = t.load("m", "local M = {}\nfunction M.key(act) act() collectgarbage() return 'old' end\nreturn M")
  t.edit("m", "return 'old'", "local s = 'n' .. 'ew' return s")
  t.eq(m.key(function() t.reload("m") end), "old")
  t.eq(m.key(function() end), "new")
end)

case("running_frame_creates_a_closure_after_the_reload", function(t)
  local m = t.load("m", [[
local M = {}
function M.key(act)
  local mine = 'kept'
  assert(pcall(act))
  return function() return mine end
end
return M]])
  t.write("m", "local M = {}\nfunction M.key(act) return 'new' end\nreturn M")
  t.eq(m.key(function() t.reload("m") collectgarbage() end)(), "kept")
  t.eq(m.key(), "new")
end)

case("error_lines_match_the_new_file", function(t)
  local m = t.load("m", "local M = {}\nfunction M.fail() error('boom') end\nreturn M")
  Held = m.fail
  t.edit("m", "local M = {}\n", "local M = {}\nfunction M.g()\n  return 1\nend\n"); t.reload("m")
  t.eq(select(2, pcall(Held)):match("m%.lua:(%d+): boom"), "5")
end)

---------------------------------------------------------------- failure changes nothing

case("syntax_error", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  t.edit("m", "return 1", "return 2 +"); t.refused("m")
  t.eq(m.f(), 1)
  t.edit("m", "2 +", "2"); t.reload("m")
  t.eq(m.f(), 2)
end)

case("error_while_applying", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nfunction G() return 1 end\nreturn M")
  t.write("m", "local M = {}\nfunction M.f() return 2 end\nfunction G() return 2 end\nNew = 1\nM.x = 1\nlocal bad = nil + 1\nreturn M")
  t.refused("m")
  t.eq(m.f(), 1); t.eq(G(), 1); t.eq(rawget(_G, "New"), nil); t.eq(m.x, nil)
end)

case("batch_is_all_or_nothing", function(t)
  local a = t.load("a", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  local b = t.load("b", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  t.edit("a", "return 1", "return 2"); t.edit("b", "return M", "local bad = nil + 1\nreturn M")
  t.refused("a", "b")
  t.eq(a.f(), 1); t.eq(b.f(), 1)
  t.edit("b", "local bad = nil + 1\n", ""); t.reload("a", "b")
  t.eq(a.f(), 2)
end)

case("rollback_restores_code_and_keeps_state", function(t)
  local m = t.load("m", "local M = {}\nlocal n = 0\nfunction M.inc() n = n + 1 return n end\nfunction M.gone() return 'g' end\nreturn M")
  t.edit("m", "n + 1", "n + 10"); t.edit("m", "M.gone", "M.added"); t.reload("m")
  t.eq(m.inc(), 10)
  t.rollback()
  t.eq(m.inc(), 11); t.eq(m.gone(), "g"); t.eq(m.added, nil)
end)

case("migration_hook", function(t)
  local m = t.load("m", "local M = { hp = 100 }\nreturn M")
  m.hp = 40
  t.edit("m", "return M", "function M.__reload() M.health = { now = M.hp } end\nreturn M"); t.reload("m")
  t.eq(m.health and m.health.now, 40)
end)

---------------------------------------------------------------- real files, real heaps

case("file_saved_on_windows", function(t)
  local m = t.load("m", "local M = {}\nlocal n = 0\nfunction M.f() n = n + 1 return n end\nreturn M")
  m.f()
  t.write("m", "\xEF\xBB\xBFlocal M = {}\r\nlocal n = 0 -- \xB8\xFC\xD0\xC2\r\nfunction M.f() n = n + 10 return n, '\xB8\xFC' end\r\nreturn M\r\n")
  t.reload("m")
  local n, s = m.f()
  t.eq(n, 11); t.eq(s, "\xB8\xFC")
end)

case("long_linked_list_on_the_heap", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  local tail = { f = m.f }
  List = tail
  for _ = 1, 400000 do List = { next = List } end
  t.edit("m", "return 1", "return 2"); t.reload("m")
  t.eq(tail.f(), 2)
end)

case("many_reloads_under_generational_gc_do_not_leak", function(t)
  collectgarbage("generational")
  local m = t.load("m", "local M = {}\nlocal n = 0\nfunction M.f() n = n + 1 return n, 'v0' end\nreturn M")
  Held = m.f
  local before
  for i = 1, 600 do
    t.edit("m", "'v" .. (i - 1) .. "'", "'v" .. i .. "'"); t.reload("m")
    collectgarbage("step")
    local n, v = Held()
    t.eq(n, i); t.eq(v, "v" .. i)
    if i == 100 then collectgarbage(); collectgarbage(); before = collectgarbage("count") end
  end
  collectgarbage(); collectgarbage()
  t.eq(collectgarbage("count") - before < 64, true)
end, "Lua 5.4")

return cases
