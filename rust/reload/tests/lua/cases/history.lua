-- Places that had a value before a statement assigned to them.
local cases = {}
local function case(name, body) cases[#cases + 1] = { name = name, body = body } end

case("deleting_a_monkey_patch_restores_the_original", function(t)
  local random = math.random
  t.load("m", "local random = math.random\nmath.random = function(...) return random(...) end\nreturn {}")
  t.write("m", "return {}"); t.reload("m")
  t.eq(math.random, random)
  t.rollback(); assert(math.random ~= random)
end)

case("a_monkey_patch_that_a_reload_added_can_be_deleted", function(t)
  local other = t.load("other", "return { f = function() return 1 end }")
  t.load("m", "local other = require 'other'\nreturn {}")
  t.change("return {}", "function other.f() return 2 end\nreturn {}"); t.eq(other.f(), 2)
  t.change("function other.f() return 2 end\n", ""); t.eq(other.f(), 1)
end)

case("deleting_a_method_uncovers_the_class_librarys_default", function(t)
  function Class() return { ctor = function() return "default" end } end
  local m = t.load("m", "local M = Class()\nfunction M.ctor() return 'own' end\nfunction M.f() end\nreturn M")
  t.change("function M.ctor() return 'own' end\n", ""); t.eq(m.ctor(), "default")
  t.change("function M.f() end\n", ""); t.eq(m.f, nil)
end)

case("a_second_load_does_not_take_its_own_functions_for_originals", function(t)
  t.load("m", "function Greet() return 1 end\nKept = 1")
  package.loaded.m = nil
  require "m"
  t.change("function Greet() return 1 end\n", ""); t.eq(Greet, nil)
end)

case("loading_reads_no_undeclared_global", function(t)
  local reads = 0
  setmetatable(_G, { __index = function() reads = reads + 1 end })
  t.load("m", "if true then Mode = 1 else Mode = 2 end\nfunction Run() end\nMode = 3")
  t.eq(reads, 0)
end)

case("an_assignment_that_reads_its_target_starts_from_the_earlier_value", function(t)
  local m = t.load("m", "local M = { damage = 10 }\nM.damage = M.damage * 2\nM.speed = M.speed or 1\nreturn M")
  t.eq(t.warnings(t.change("* 2", "* 3", "or 1", "or 4")), "")
  t.eq(m.damage, 30); t.eq(m.speed, 4)
  t.eq(t.warnings(t.change("= 10", "= 20")), ""); t.eq(m.damage, 60)
  t.rollback(); t.eq(m.damage, 30)
  m.damage = 7
  t.eq(t.warnings(t.change("* 3", "* 5")), "kept M.damage"); t.eq(m.damage, 7)
end)

case("a_swapped_decorator_wraps_the_function_and_not_the_old_wrapper", function(t)
  function Tag(tag, f) return function() return tag .. f() end end
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nM.f = Tag('a', M.f)\nreturn M")
  t.change("'a'", "'b'"); t.eq(m.f(), "b1")
  t.change("return 1", "return 2"); t.eq(m.f(), "b2")
end)

local ITEMS = "local M, s = {}\ns = {} s.hp = 1 M.a = s\ns = {} s.hp = 2 M.b = s\nreturn M"

case("a_reused_variable_names_the_table_of_its_line", function(t)
  local m = t.load("m", ITEMS)
  t.eq(t.warnings(t.change("hp = 2", "hp = 3", "hp = 1", "hp = 2 s.mp = 9")), "")
  t.eq(m.a.hp, 2); t.eq(m.b.hp, 3); t.eq(m.a.mp, 9); t.eq(m.b.mp, nil)
  t.change("s.hp = 2 ", ""); t.eq(m.a.hp, nil); t.eq(m.b.hp, 3)
end)

case("blocks_that_reuse_a_variable_are_inserted_and_deleted", function(t)
  local m = t.load("m", ITEMS)
  t.change("s = {} s.hp = 1", "s = {} s.hp = 9 M.new = s\ns = {} s.hp = 1")
  t.eq(m.new.hp, 9); t.eq(m.a.hp, 1); t.eq(m.b.hp, 2)
  local b = m.b
  t.change("s = {} s.hp = 2 M.b = s\n", ""); t.eq(m.b, nil)
  t.change("hp = 1", "hp = 5", "hp = 9", "hp = 8")
  t.eq(m.a.hp, 5); t.eq(m.new.hp, 8); t.eq(b.hp, 2)
end)

case("a_failure_puts_a_reused_variable_back", function(t)
  local m = t.load("m", (ITEMS:gsub("return M", "function M.last() return s end\nreturn M")))
  t.edit("m", "s.hp = 1", "s.hp = 4 error 'no'"); t.refused("m")
  t.eq(m.last(), m.b); t.eq(m.a.hp, 1)
end)

case("files_that_share_a_global_each_edit_their_own_table", function(t)
  Items = {}
  t.load("m", "ITEM = { price = 1 }\nfunction ITEM:drop() end\nItems.sword = ITEM")
  t.load("shield", "ITEM = { price = 1 }\nfunction ITEM:drop() end\nItems.shield = ITEM")
  t.change("price = 1", "price = 2", "ITEM:drop() end", "ITEM:use() return 1 end")
  t.eq(Items.sword.price, 2); t.eq(Items.sword:use(), 1); t.eq(Items.sword.drop, nil)
  t.eq(Items.shield.price, 1); t.eq(Items.shield.use, nil); assert(Items.shield.drop)
  t.eq(ITEM, Items.shield)
end)

case("a_global_table_that_the_game_replaced_is_not_kept_alive", function(t)
  t.load("m", "World = { size = 1 }")
  local seen = setmetatable({ World }, { __mode = "v" })
  World = { size = 1 }
  collectgarbage(); collectgarbage(); t.eq(seen[1], nil)
  t.change("}", "}\nWorld.depth = 2"); t.eq(World.depth, 2)
end)

case("an_arm_that_comes_back_sets_its_functions_again", function(t)
  local m = t.load("m", "local M = {}\nif false then function M.f() return 1 end else function M.f() return 2 end end\nreturn M")
  t.change("false", "true"); t.eq(m.f(), 1)
  t.change("true", "false"); t.eq(m.f(), 2)
end)

case("a_global_class_becomes_local_with_its_state", function(t)
  local m = t.load("m", "Mgr = { n = 0 }\ncount = 0\nfunction Mgr.f() count = count + 1 return count end\nreturn Mgr")
  local f = m.f
  f(); m.n = 5
  t.change("Mgr = {", "local Mgr = {", "count = 0", "local count = 0", "+ 1", "+ 10")
  t.eq(f(), 11); t.eq(m.f, f); t.eq(m.n, 5); t.eq(count, 1)
  t.change("local count = 0", "count = 0"); t.eq(f(), 21); t.eq(count, 21)
end)

case("a_renamed_global_module_keeps_its_functions", function(t)
  local m = t.load("m", "Old = {}\nfunction Old.f() return 1 end\nreturn Old")
  t.write("m", "New = {}\nfunction New.f() return 1 end\nreturn New")
  t.has(t.warnings(t.reload("m")), "restart return"); t.eq(m.f(), 1)
end)

case("deleting_the_last_of_two_tables_keeps_live_state", function(t)
  local m = t.load("m", "local M = {}\nM.items = {}\nM.items = { 'sword' }\nreturn M")
  table.insert(m.items, "loot")
  t.eq(t.warnings(t.change("M.items = { 'sword' }\n", "")), "kept M.items"); t.eq(m.items[2], "loot")
end)

case("deleting_an_overwrite_uncovers_the_earlier_value_and_calls_nothing", function(t)
  local calls = 0
  function Connect() calls = calls + 1 return "link" end
  local m = t.load("m", "local M = { hp = 1 }\nM.hp = 2\nM.link = Connect()\nM.link = 0\nreturn M")
  t.change("M.hp = 2\n", "", "M.link = 0\n", "")
  t.eq(m.hp, 1); t.eq(m.link, "link"); t.eq(calls, 1)
end)

case("an_inserted_block_runs_its_own_call", function(t)
  local shown = {}
  function Show(it) shown[#shown + 1] = it.name end
  t.load("m", "local b = { name = 'a' } Show(b)\nb = { name = 'c' } Show(b)\nlocal it = { name = 'e' } Show(it)")
  t.change("\nb =", "\nb = { name = 'b' } Show(b)\nb =", "local it", "local it = { name = 'd' } Show(it)\nlocal it")
  t.eq(table.concat(shown), "acebd")
end)

case("a_duplicate_above_an_assignment_resets_nothing", function(t)
  local m = t.load("m", "local M = {}\nM.score = 0\nreturn M")
  m.score = 9
  t.change("M.score = 0", "M.score = 0\nM.score = 0"); t.eq(m.score, 9)
end)

case("a_rollback_does_not_bring_back_what_was_set_aside", function(t)
  local m = t.load("m", "local M = {}\nfunction M.load() M.state = 'busy' end\nM.state = 'new'\nM.state = 'ready'\nreturn M")
  m.state = "playing"
  t.change("M.state = 'ready'", "M.load()\nM.state = 'ready'"); t.eq(m.state, "playing")
  t.rollback(); t.eq(m.state, "playing")
end)

case("a_rollback_takes_a_localised_global_back_with_its_state", function(t)
  local m = t.load("m", "n = 0\nreturn function() n = n + 1 return n end")
  t.change("n = 0", "local n = 0"); m(); m()
  t.rollback(); t.eq(m(), 3)
end)

case("deleting_a_patch_that_another_file_wraps_keeps_both", function(t)
  function Hit() return "a" end
  t.load("m", "local old = Hit\nfunction Hit() return old() .. 'b' end")
  t.load("c", "local old = Hit\nfunction Hit() return old() .. 'c' end")
  t.write("m", "-- gone")
  t.eq(t.warnings(t.reload("m")), "kept Hit"); t.eq(Hit(), "abc")
end)

case("loading_runs_no_metamethod_of_its_own", function(t)
  local log = ""
  package.loaded.lazy = setmetatable({}, {
    __index = function() log = log .. "r" end,
    __newindex = function() log = log .. "w" end,
  })
  t.load("m", "local lazy = require 'lazy'\nlazy.a = 1\nlazy.a = 2\nlazy.b = 3")
  t.eq(log, "www")
end)

case("a_module_that_defines_nothing_grows_into_a_class", function(t)
  function Class() return {} end
  for name, text in pairs { call = "return Class()", bare = "return {}", named = "local E = {}\nreturn E" } do
    local m = t.load(name, text)
    t.write(name, "local M = Class()\nfunction M.f() return 1 end\nreturn M"); t.reload(name)
    t.eq(m.f(), 1)
    t.write(name, text); t.reload(name); t.eq(m.f, nil)
  end
end)

case("a_field_is_one_place_under_both_names_of_its_table", function(t)
  local m = t.load("m", "local M = { cfg = { hp = 3 } }\nlocal cfg = M.cfg\ncfg.hp = 7 * M.cfg.hp\nreturn M")
  t.eq(t.warnings(t.change("7 *", "6 *")), ""); t.eq(m.cfg.hp, 18)
  t.eq(t.warnings(t.change("hp = 3", "hp = 4")), ""); t.eq(m.cfg.hp, 24)
end)

case("two_names_that_the_game_has_parted_keep_their_own_values", function(t)
  local m = t.load("m", "local M = { cfg = { hp = 3 } }\nlocal cfg = M.cfg\ncfg.hp = 7\nreturn M")
  local first = m.cfg
  first.hp, m.cfg = 50, { hp = 60 }
  t.change("hp = 3", "hp = 4"); t.eq(first.hp, 50); t.eq(m.cfg.hp, 60)
end)

return cases
