-- Closures of several ages, and frames that are running while their function changes.
local cases = {}
local function case(name, body, needs) cases[#cases + 1] = { name = name, body = body, needs = needs } end

case("variables_used_in_another_order_cost_no_extra_call", function(t)
  local m = t.load("m", "local a, b = 1, 10\nreturn function() return a - b end")
  t.change("a - b", "b - a, debug")
  t.change("b - a, debug", "b - a")
  t.eq(m(), 9)
  local calls = 0
  debug.sethook(function() calls = calls + 1 end, "c"); m(); debug.sethook()
  t.eq(calls, 2)
end)

case("children_follow_a_parent_whose_variables_moved", function(t)
  local m = t.load("m", "local a, b = 1, 10\nreturn function() local _ = a return function() return b end end")
  local old = m()
  t.change("local _ = a return function() return b", "local _ = b return function() return b - a")
  t.eq(old(), 9); t.eq(m()(), 9)
end)

case("closures_of_three_versions_share_the_fourth", function(t)
  local make = t.load("m", "local x, y = 10, 100\nreturn function(n) return function() n = n + 1 return n end end")
  local first = make(0)
  t.change("n + 1", "n + x")
  local second = make(0)
  t.change("n + x", "y + n")
  local third = make(0)
  t.eq(first() + second() + third(), 300)
  t.change("y + n", "n + x + y + 1")
  t.eq(first(), 211); t.eq(second(), 211); t.eq(third(), 211)
  t.rollback(); t.rollback(); t.rollback()
  t.eq(first(), 212); t.eq(second(), 212); t.eq(third(), 212)
end)

case("stale_closure_is_named_and_can_catch_up", function(t)
  local make = t.load("m", "return function(a, b)\n return function() return a end\nend")
  local old = make(1, 2)
  local report = t.change("return a", "return a + b")
  t.has(report, "stale   the returned function in the returned function (line 2): it now uses `b`")
  t.eq(old(), 1)
  t.change("a + b", "a * 5"); t.eq(old(), 5)
end)

case("look_alike_closures_are_not_guessed_between", function(t)
  local make = t.load("m", "return function(add)\n add(function() return 1 end)\nend")
  make(function(f) Held = f end)
  t.has(t.warnings(t.change("return 1 end)", "return 2 end)\n add(function() return 3 end)")), "stale")
  t.eq(Held(), 1)
end)

case("look_alike_closures_are_told_apart_by_their_words", function(t)
  local make = t.load("m", "return function(add, e)\n add(function() return e.hp + e.armour + e.level end)\nend")
  make(function(f) Held = f end, { hp = 1, armour = 2, level = 3 })
  t.change(" add(", " add(function() return os.time() end)\n add(", "e.level", "e.level * 2")
  t.eq(Held(), 9)
end)

case("callback_for_another_event_is_another_function", function(t)
  local make = t.load("m", "return function(on)\n on('hit', function() return 'hit' end)\nend")
  make(function(_, f) Held = f end)
  t.change("'hit', function() return 'hit'", "'die', function() return 'die'")
  t.eq(Held(), "hit")
end)

case("closures_in_two_arms_follow_their_conditions", function(t)
  local make = t.load("m", [[
return function(k)
  if k == 1 then return function() return 'one' end end
  if k == 2 then return function() return 'two' end end
end]])
  local one, two = make(1), make(2)
  t.change("if k == 1", "if k == 0 then return function() return 'zero' end end\n if k == 1", "'one'", "'I'", "'two'", "'II'")
  t.eq(one() .. two(), "III")
end)

case("completed_closure_keeps_arguments_results_and_error_levels", function(t)
  local m = t.load("m", "return function(a) return a end")
  t.change("function(a) return a end", "function(a, ...) if not a then error('mine', 2) end return select('#', ...), ... end")
  t.eq(select("#", m(1, nil, nil)), 3); t.eq(m(1, 2, 3), 2)
  local line = debug.getinfo(1, "l").currentline + 1
  t.has(select(2, pcall(function() m() end)), ":" .. line .. ": mine")
end)

case("completed_closures_are_collected", function(t)
  local make = t.load("m", "return function(v) local function f() return v, f end return f end")
  local seen = setmetatable({}, { __mode = "k" })
  local f = make({})
  t.change("return v, f", "return assert(v), f")
  seen[f()] = true
  f = nil
  collectgarbage(); collectgarbage()
  t.eq(next(seen), f)
end)

case("function_used_as_a_key_and_held_by_a_suspended_frame", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nlocal by = { [M.f] = 'found' }\nfunction M.by(f) return by[f] end\nreturn M")
  local co = coroutine.wrap(function(f) coroutine.yield() return f() end); co(m.f)
  t.change("return 1", "return tostring(2)")
  t.eq(co(), "2"); t.eq(m.by(m.f), "found")
end)

case("suspended_frame_keeps_its_own_line_numbers", function(t)
  local m = t.load("m", "return function()\n coroutine.yield()\n error('boom')\nend")
  local co = coroutine.create(m); coroutine.resume(co)
  t.change("return function()", "\n\n\nreturn function()\n local pad = 1")
  t.has(debug.traceback(co), "m.lua:2:")
  t.eq(select(2, coroutine.resume(co)), "m.lua:3: boom")
end)

case("suspended_frame_makes_closures_with_new_code", function(t)
  local m = t.load("m", "return function(...) local v = ... coroutine.yield() return function() return v end end")
  local co = coroutine.wrap(m); co(4)
  t.change("local v = ...", "local pad, v = 0, ...", "return v end", "return v * 2 end")
  t.eq(co()(), 8)
end)

case("recursion_suspended_across_two_reloads", function(t)
  local m = t.load("m", "local function f(n) coroutine.yield() if n == 0 then return '' end return f(n - 1) .. 'a' end\nreturn f")
  local co = coroutine.wrap(m); co(4); co()
  t.change("'a'", "'b'"); co()
  t.change("'b'", "'c'"); co(); co()
  t.eq(co(), "cbaa")
end)

case("main_loop_reloads_itself_again_and_again", function(t)
  local m = t.load("m", [[
return function(step)
  local sum = 0
  for i = 1, 20 do
    pcall(step, i)
    sum = sum + (function() return i end)()
  end
  return sum
end]])
  t.eq(m(function(i)
    t.write("m", "return function() " .. ("print(function() end) "):rep(i % 3) .. "return " .. i .. " end")
    t.reload("m"); collectgarbage()
  end), 210)
  t.write("m", "return function() return (function() return 'last' end)() end"); t.reload("m")
  t.eq(m(), "last")
end)

case("reload_from_a_metamethod_inside_a_resumed_coroutine", function(t)
  local m = t.load("m", "return function(proxy) local v = proxy.x return function() return v end end")
  t.write("m", "return function() return 'new' end")
  local proxy = setmetatable({}, { __index = function()
    return coroutine.wrap(function() t.reload("m") collectgarbage() return 'kept' end)()
  end })
  t.eq(coroutine.wrap(m)(proxy)(), "kept"); t.eq(m(), "new")
end)

case("reload_from_a_finalizer", function(t)
  local m = t.load("m", "return function() return 1 end")
  t.edit("m", "return 1", "return tostring(2)")
  setmetatable({}, { __gc = function() Report = require("luahotfix").reload("m") end })
  collectgarbage(); collectgarbage()
  t.eq(type(Report), "table"); t.eq(m(), "2")
end)

case("dead_coroutine_keeps_its_traceback", function(t)
  local m = t.load("m", "return function()\n error('boom')\nend")
  local co = coroutine.create(m); coroutine.resume(co)
  t.write("m", "return function() end"); t.reload("m"); collectgarbage()
  t.has(debug.traceback(co), "m.lua:2:")
end)

case("suspended_frame_closes_its_variables", function(t)
  local m = t.load("m", "return function(v) local guard <close> = v coroutine.yield() return 1 end")
  local co = coroutine.wrap(m); co(setmetatable({}, { __close = function() Closed = coroutine.yield() end })); co()
  t.write("m", "return function() end"); t.reload("m"); collectgarbage()
  t.eq(co(true), 1); t.eq(Closed, true)
end, "Lua 5.4")

case("debug_hook_survives_a_reload", function(t)
  t.load("m", "A = 1")
  local function hook() end
  debug.sethook(hook, "", 1e6)
  t.change("A = 1", "A = 1\nCo = coroutine.create(print)")
  t.eq(debug.gethook(), hook); t.eq(debug.gethook(Co), nil)
end)

case("long_chain_of_edits_does_not_leak", function(t)
  local make = t.load("m", "local k = 0\nreturn function(n) return function() return n end end")
  local held, before = make(1), nil
  for i = 1, 300 do
    t.write("m", ("local k%d = %d\nreturn function(n) return function() return n + k%d end end"):format(i, i, i))
    t.reload("m")
    t.eq(held(), i + 1); t.eq(make(2)(), i + 2)
    if i == 100 then collectgarbage(); collectgarbage(); before = collectgarbage("count") end
  end
  collectgarbage(); collectgarbage()
  t.eq(collectgarbage("count") - before < 32, true)
end)

return cases
