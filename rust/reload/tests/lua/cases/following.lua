-- What follows an edit: computed values, keys, rows, and the holders of functions that moved.
local cases = {}
local function case(name, body) cases[#cases + 1] = { name = name, body = body } end

case("a_constant_follows_through_other_modules", function(t)
  t.load("m", "local M = { regen = 5 }\nreturn M")
  local near = t.load("near", "local m = require 'm'\nlocal R = m.regen\nreturn { twice = R * 2, get = function() return R end }")
  local far = t.load("far", "return { more = require('near').twice + 1, used = require('near').twice }")
  far.used = 0
  t.eq(t.warnings(t.change("5", "7")), "kept used")
  t.eq(near.get(), 7); t.eq(far.more, 15); t.eq(far.used, 0)
  t.eq(#t.rollback().modules, 1); t.eq(near.get(), 5); t.eq(far.more, 11)
end)

case("a_global_constant_follows_within_a_batch", function(t)
  t.load("m", "BASE = 1")
  local user = t.load("user", "local D = _G.BASE * 2\nreturn { f = function() return D + 0 end }")
  t.edit("m", "1", "4"); t.edit("user", "+ 0", "+ 1"); t.reload()
  t.eq(user.f(), 9)
  t.rollback(); t.eq(user.f(), 2)
end)

case("a_follower_that_fails_refuses_the_reload", function(t)
  local m = t.load("m", "return { regen = 5 }")
  t.load("user", "local m = require 'm'\nreturn { twice = m.regen * 2 }")
  t.edit("m", "regen", "renamed"); t.has(t.refused("m"), "user.lua:2")
  t.eq(m.regen, 5); t.eq(m.renamed, nil)
end)

case("a_followers_hook_does_not_run", function(t)
  t.load("m", "return { n = 1 }")
  local user = t.load("user", "return { n = require('m').n, __reload = function(self) self.hooked = true end }")
  t.change("1", "2"); t.eq(user.n, 2); t.eq(user.hooked, nil)
end)

case("constants_follow_through_aliases_keys_and_deletions", function(t)
  local m = t.load("m", [[
local M = { cfg = { a = 1, scale = 2 }, names = { 'x' } }
local cfg, LEVEL = M.cfg, 'a'
M.twice, M.picked, M.scale = cfg.a * 2, M.cfg[LEVEL], cfg.scale or 9
M.last = M.names[#M.names]
return M]])
  t.change("a = 1, scale = 2", "a = 3", "{ 'x' }", "{ 'x', 'y' }")
  t.eq(m.twice, 6); t.eq(m.picked, 3); t.eq(m.scale, 9); t.eq(m.last, "y")
end)

case("a_call_or_a_loop_that_used_an_edited_value_is_reported", function(t)
  t.load("m", [[
local K, NAMES, M = 1, { 'a' }, {}
local function scale(x) return x * K end
local D = scale(10)
for _, name in ipairs(NAMES) do type(name) end
for key in pairs(M) do type(key) end
return M]])
  t.eq(t.warnings(t.change("= 1,", "= 2,")), "kept D")
  t.has(t.warnings(t.change("'a'", "'a', 'b'")), "kept for _, name")
  t.has(t.warnings(t.change("local D", "function M.f() end\nlocal D")), "kept for key")
end)

case("an_edit_to_code_that_ran_at_load_asks_for_a_restart", function(t)
  t.load("m", "local M = (function() return { v = 1 } end)()\npcall(function() M.w = 1 end)\nreturn M")
  t.has(t.warnings(t.change("v = 1", "v = 2")), "restart")
  t.has(t.warnings(t.change("w = 1", "w = 2")), "restart")
end)

case("renumbering_an_enum_moves_what_it_keys", function(t)
  local m = t.load("m", [[
local S = { A = 1, B = 2 }
local M = { S = S, names = { [S.A] = 'a', [S.B] = 'b' } }
M[S.A] = function() return 'A' end
M[S.B] = function() return 'B' end
return M]])
  local a = m[1]
  t.eq(t.warnings(t.change("A = 1, B = 2", "Z = 1, A = 2, B = 3", "{ [S.A]", "{ [S.Z] = 'z', [S.A]", "'B'", "'BB'")), "")
  t.eq(table.concat(m.names), "zab"); t.eq(m[1], nil); t.eq(m[m.S.A], a); t.eq(m[m.S.B](), "BB")
  t.rollback(); t.eq(table.concat(m.names), "ab"); t.eq(m[1], a); t.eq(m[3], nil)
end)

local ROWS = "return { { id = 'orc', hp = 10 }, { id = 'elf', hp = 10 }, { id = 'imp', hp = 10 } }"

case("an_edit_finds_its_row_in_a_sorted_list", function(t)
  local m = t.load("m", ROWS)
  table.sort(m, function(a, b) return a.id < b.id end)
  t.change("'orc', hp = 10", "'orc', hp = 99, mp = 1")
  t.eq(m[1].hp, 10); t.eq(m[1].mp, nil); t.eq(m[3].hp, 99); t.eq(m[3].mp, 1)
end)

case("an_edit_to_a_row_that_the_game_removed_is_kept_out", function(t)
  local m = t.load("m", ROWS)
  table.remove(m, 1)
  t.eq(t.warnings(t.change("'orc', hp = 10", "'orc', hp = 99", "'imp', hp = 10", "'imp', hp = 5")), "kept [1]")
  t.eq(m[1].hp, 10); t.eq(m[2].hp, 5)
end)

case("a_row_whose_first_field_is_state_stays_in_place", function(t)
  local m = t.load("m", "return { { count = 0, hp = 1 }, { count = 0, hp = 2 } }")
  m[1].count = 4
  t.change("hp = 1", "hp = 7"); t.eq(m[1].hp, 7); t.eq(m[2].hp, 2)
end)

case("retuned_delays_do_not_swap_pending_callbacks", function(t)
  local pending = {}
  function After(_, f) pending[#pending + 1] = f end
  t.load("m", "return function()\n After(1, function() return 'fade' end)\n After(2, function() return 'gone' end)\nend")()
  t.change("After(2", "After(3", "After(1", "After(2")
  t.eq(pending[1](), "fade"); t.eq(pending[2](), "gone")
end)

case("a_function_that_is_deleted_and_restored_reaches_its_holders", function(t)
  local held = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M").f
  t.change("function M.f() return 1 end", "-- gone")
  t.change("-- gone", "function M.other() return 5 end"); t.eq(held(), 1)
  t.change("return M", "function M.f() return M.other() end\nreturn M"); t.eq(held(), 5)
end)

case("a_renamed_handler_is_not_subscribed_again", function(t)
  local handlers = {}
  function On(f) handlers[#handlers + 1] = f end
  t.load("m", "local function hit() return 1 end\nOn(hit)")
  t.change("function hit", "function struck", "On(hit", "On(struck")
  t.change("return 1", "return 2"); t.eq(#handlers, 1); t.eq(handlers[1](), 2)
end)

case("a_renamed_method_reaches_its_holders", function(t)
  local m = t.load("m", "local M = {}\nfunction M:OnDamage(amount) return 'lost ' .. amount .. ' health' end\nreturn M")
  local held = m.OnDamage
  t.has(t.change("OnDamage", "OnHurt"), "removed M:OnDamage"); t.eq(m.OnHurt, held); t.eq(m.OnDamage, nil)
  t.change("lost", "took"); t.eq(held(m, 1), "took 1 health")
end)

case("a_local_function_becomes_a_method_while_it_is_edited", function(t)
  local m = t.load("m", "local M = {}\nlocal function run() return 1 end\nfunction M.get() return run end\nreturn M")
  local held = m.get()
  t.change("local function run() return 1", "function M.run() return 2", "return run", "return M.run")
  t.eq(held(), 2); t.eq(m.run, held)
end)

case("a_class_that_can_only_be_written_follows_the_rules", function(t)
  local methods = {}
  function Class() return setmetatable({}, { __newindex = function(_, key, value) methods[key] = value end }) end
  t.load("m", "local M = Class()\nM.speed = 1\nfunction M.f() end\nfunction M.__reload() Hooked = true end\nreturn M")
  t.eq(t.warnings(t.change("= 1", "= 2", "M.f() end", "M.g() return 1 end")), "")
  t.eq(methods.speed, 2); t.eq(methods.f, nil); t.eq(methods.g(), 1); t.eq(Hooked, true)
  t.rollback(); t.eq(methods.speed, 1); assert(methods.f); t.eq(methods.g, nil)
  t.edit("m", "return M", "error 'no'\nreturn M"); t.refused("m"); assert(methods.f); t.eq(methods.g, nil)
end)

case("a_file_that_returns_nothing_has_a_hook", function(t)
  t.load("m", "Mgr = {}\nfunction Mgr:__reload() self.ran = 1 end")
  t.change("= 1", "= 2"); t.eq(Mgr.ran, 2)
end)

case("a_function_is_added_above_the_line_that_freezes_its_table", function(t)
  function Freeze(table) return setmetatable(table, { __newindex = function() error("frozen") end }) end
  local m = t.load("m", "local M = {}\nFreeze(M)\nreturn M")
  t.change("Freeze(M)", "function M.f() return 1 end\nFreeze(M)"); t.eq(m.f(), 1)
  t.edit("m", "return M", "function M.g() end\nreturn M"); t.has(t.refused("m"), "frozen")
end)

case("an_object_that_keeps_its_state_in_closures_is_not_replaced", function(t)
  function Counter() local n = 0; return { next = function() n = n + 1 return n end } end
  local m = t.load("m", "return { ids = Counter(1) }")
  m.ids.next()
  t.eq(t.warnings(t.change("(1)", "(2)")), "kept ids"); t.eq(m.ids.next(), 2)
end)

case("an_integer_that_became_a_float_is_undone", function(t)
  local m = t.load("m", "local M = { a = 1 }\nreturn M")
  t.change("= 1", "= 1.0"); t.rollback(); t.eq(math.type(m.a), "integer")
  t.edit("m", "return M", "error 'no'\nreturn M"); t.refused("m"); t.eq(math.type(m.a), "integer")
end)

case("a_rollback_says_what_it_cannot_take_back", function(t)
  function Spawn() end
  t.load("m", "return {}")
  t.change("return", "Spawn()\nreturn"); t.eq(t.warnings(t.rollback()), "kept Spawn()")
end)

case("following_leaves_a_monkey_patch_alone", function(t)
  function Wrap(f) return function() return "w" .. f() end end
  local m = t.load("m", "local M = {}\nfunction M.hit() return 'c' end\nreturn M")
  t.load("a", "local M = require 'm'\nlocal old = M.hit\nfunction M.hit() return old() .. 'a' end")
  t.change("return M", "M.hit = Wrap(M.hit)\nreturn M"); t.eq(m.hit(), "wca")
end)

case("following_does_not_compute_from_live_state", function(t)
  Score = 0
  local m = t.load("m", "local M, BASE = { level = 1 }, 100\nM.most = BASE * M.level\nreturn M")
  local user = t.load("user", "return { best = Score }")
  m.level, Score = 30, 500
  t.eq(t.warnings(t.change("100", "200", "return M", "Score = Score or 0\nreturn M")), "kept M.most")
  t.eq(m.most, 100); t.eq(user.best, 0)
end)

case("a_module_follows_a_global_of_the_file_that_requires_it", function(t)
  t.write("child", "return { twice = BASE * 2 }")
  t.load("m", "BASE = 1\nrequire 'child'")
  t.change("1", "4"); t.eq(require("child").twice, 8)
end)

case("keys_follow_an_enum_of_another_module", function(t)
  t.load("m", "return { A = 1, B = 2 }")
  local user = t.load("user", "local S = require 'm'\nlocal H = { [S.B] = 0 }\nH[S.A] = function() return 'a' end\nreturn H")
  t.change("A = 1, B = 2", "A = 2, B = 3"); t.eq(user[1], nil); t.eq(user[2](), "a"); t.eq(user[3], 0)
  user[3] = 50
  t.rollback(); t.eq(user[1](), "a"); t.eq(user[2], 50); t.eq(user[3], nil)
end)

case("moving_keys_loses_no_value", function(t)
  local m = t.load("m", "local S = { A = 1, B = 2, C = 3 }\nreturn { [S.A] = 'a', [S.B] = 'b', [S.C] = 'c' }")
  t.eq(t.warnings(t.change("A = 1, B = 2, C = 3", "B = 1, C = 2", "[S.A] = 'a', ", "")), "")
  t.eq(table.concat(m), "bc")
  m[3] = "own"
  t.edit("m", "B = 1, C = 2", "B = 2, C = 3"); t.has(t.refused("m"), "new key")
  t.eq(table.concat(m), "bcown")
end)

case("the_end_of_a_list_that_the_game_resized_gets_no_hole", function(t)
  local m = t.load("m", "return { grown = { 'a', 'b' }, shrunk = { 'a', 'b' } }")
  table.insert(m.grown, "own"); table.remove(m.shrunk)
  t.eq(t.warnings(t.change("'a', 'b' },", "'a' },", "'b' } }", "'b', 'c' } }")), "kept grown[2]; kept shrunk[3]")
  t.eq(table.concat(m.grown), "abown"); t.eq(next(m.shrunk, 1), nil)
end)

case("a_rollback_leaves_a_list_that_the_game_has_added_to", function(t)
  local m = t.load("m", ROWS)
  t.change("{ { id", "{ { id = 'new', hp = 1 }, { id")
  table.insert(m, { id = "own" })
  t.rollback()
  t.eq(#m, 5); t.eq(m[4].id, "imp"); t.eq(m[5].id, "own")
end)

case("an_edited_module_follows_one_that_it_came_to_require_later", function(t)
  local m = t.load("m", "local M = { own = 1 }\nreturn M")
  t.write("late", "return { n = 1 }")
  t.change("return M", "M.sum = require('late').n + 1\nreturn M")
  t.edit("late", "n = 1", "n = 5"); t.edit("m", "own = 1", "own = 2"); t.reload()
  t.eq(m.sum, 6); t.eq(m.own, 2)
end)

case("a_value_follows_a_global_table_that_a_later_file_has_displaced", function(t)
  local m = t.load("m", "ITEM = { hp = 1 }\nlocal M = { double = ITEM.hp * 2 }\nreturn M")
  t.load("later", "ITEM = { hp = 50 }")
  t.eq(t.warnings(t.change("hp = 1", "hp = 4")), "")
  t.eq(m.double, 8); t.eq(ITEM.hp, 50)
end)

case("a_local_table_is_followed_under_the_name_that_the_module_gives_it", function(t)
  local m = t.load("m", "local C = { a = 1 }\nlocal M = { C = C }\nM.near = M.C.a * 2\nreturn M")
  local user = t.load("user", "local C = require('m').C\nreturn { far = C.a * 3 }")
  t.edit("m", "a = 1", "a = 2"); t.eq(t.warnings(t.reload()), "")
  t.eq(m.near, 4); t.eq(user.far, 6)
end)

case("publishing_a_local_table_outdates_nothing", function(t)
  local m = t.load("m", "local C, M = { a = 1 }, {}\nlocal made = setmetatable({}, C)\nM.n = rawlen(C)\nreturn M")
  t.eq(t.warnings(t.change("local made", "M.C = C\nlocal made")), "")
  t.eq(m.C.a, 1)
end)

case("a_new_constant_that_hides_a_global_is_followed", function(t)
  local m = t.load("m", "SCALE = 1\nlocal D = SCALE * 2\nreturn { f = function() return D end }")
  t.change("local D", "local SCALE = 5\nlocal D")
  t.eq(m.f(), 10); t.eq(SCALE, 1)
end)

case("a_row_is_found_by_its_string_when_its_first_field_is_state", function(t)
  local m = t.load("m", "return { { hp = 10, id = 'a', d = 1 }, { hp = 20, id = 'b', d = 2 } }")
  m[1].hp, m[2].hp = 20, 10
  t.change("d = 1", "d = 5")
  t.eq(m[1].d, 5); t.eq(m[2].d, 2)
end)

case("an_edit_to_a_function_that_the_top_level_called_is_reported", function(t)
  local m = t.load("m", [[
local M = {}
local function build() return { hp = 1 } end
function M:init() self.ready = "old" end
function M.later() return "then" end
M.config = build(1)
M:init()
return M]])
  local report = t.change("hp = 1", "hp = 2", "old", "new", "then", "now")
  t.eq(t.warnings(report), "kept build; kept M:init"); t.has(tostring(report), "line 5 called it")
  t.eq(t.warnings(t.change("hp = 2", "hp = 3", "build(1)", "build(2)")), "")
  t.eq(m.config.hp, 3)
end)

case("a_multiple_assignment_reads_before_it_writes", function(t)
  local m = t.load("m", "local M = { x = 1, y = 2 }\nlocal a, b = 3, 4\na, b = b, a\nM.x, M.y = M.y, M.x + M.y\n"
    .. "function M.all() return table.concat({ a, b, M.x, M.y }, ' ') end\nreturn M")
  t.eq(t.warnings(t.change("3, 4", "5, 4")), ""); t.eq(m.all(), "4 5 2 3")
  t.change("5, 4", "5, 6", "y = 2", "y = 7"); t.eq(m.all(), "6 5 7 8")
  t.change("b, a\n", "b, a * 10\n"); t.eq(m.all(), "6 50 7 8")
  t.change("function M", "a, b = b, a\nfunction M"); t.eq(m.all(), "50 6 7 8")
  t.rollback(); t.eq(m.all(), "6 50 7 8")
end)

case("an_assignment_through_a_retargeted_name_is_reported", function(t)
  local m = t.load("m", "local M = { a = {}, b = {} }\nlocal side = M.a\nside.x = 1\nreturn M")
  t.eq(t.warnings(t.change("= M.a", "= M.b")), "kept side.x"); t.eq(m.a.x, 1); t.eq(m.b.x, nil)
end)

case("a_method_that_ran_with_an_edited_constant_is_reported", function(t)
  local m = t.load("m", "local M = {}\nlocal K, L = 1, 1\nfunction M:get() return K end\nM.v = M:get()\nreturn M")
  t.eq(t.warnings(t.change("1, 1", "1, 2")), "")
  t.eq(t.warnings(t.change("1, 2", "3, 2")), "kept M.v"); t.eq(m.v, 1); t.eq(m:get(), 3)
end)

case("a_value_follows_when_its_name_comes_to_mean_another_local", function(t)
  local m = t.load("m", "local M = {}\nlocal K = 1\ndo\nlocal K = 5\nM.v = K * 2\nend\nM.w = K\nreturn M")
  t.eq(t.warnings(t.change("local K = 5\n", "")), ""); t.eq(m.v, 2); t.eq(m.w, 1)
  K = 7
  t.change("local K = 1\n", ""); t.eq(m.v, 14); t.eq(m.w, 7); t.eq(K, 7)
end)

case("values_follow_a_deleted_assignment", function(t)
  local m = t.load("m", "local M = { cfg = { hp = 2 } }\nM.cfg.hp = 9\nM.bonus = 5\n"
    .. "M.max = M.cfg.hp * 10 + (M.bonus or 0)\nreturn M")
  local user = t.load("user", "local m = require 'm'\nreturn { hp = m.cfg.hp + 1, bonus = m.bonus or 0 }")
  t.edit("m", "M.cfg.hp = 9\n", ""); t.eq(t.warnings(t.reload("m")), "")
  t.eq(m.max, 25); t.eq(user.hp, 3)
  t.edit("m", "M.bonus = 5\n", ""); t.eq(t.warnings(t.reload("m")), "")
  t.eq(m.max, 20); t.eq(user.bonus, 0)
  t.rollback(); t.eq(m.max, 25); t.eq(user.bonus, 5)
end)

case("a_nested_default_stays_under_the_line_that_overrides_it", function(t)
  local m = t.load("m", "local M = { cfg = { hp = 3 } }\nM.base = M.cfg.hp\nM.cfg.hp = 7\nreturn M")
  t.eq(t.warnings(t.change("hp = 3", "hp = 4")), ""); t.eq(m.base, 4); t.eq(m.cfg.hp, 7)
end)

case("deleting_a_default_leaves_what_an_if_put_over_it", function(t)
  local m = t.load("m", "local M = {}\nM.level = 2\nif M then M.level = 1 + 1 end\nreturn M")
  t.eq(t.warnings(t.change("M.level = 2\n", "")), ""); t.eq(m.level, 2)
end)

case("a_value_follows_a_new_local_that_hides_its_input", function(t)
  local m = t.load("m", "local M, k = {}, 4\nM.v = k + 1\nreturn M")
  t.change("M.v", "local k = k * 2\nM.v"); t.eq(m.v, 9)
end)

return cases
