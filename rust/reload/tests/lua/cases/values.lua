-- Edits to values: constants, configuration tables and what is computed from them.
local cases = {}
local function case(name, body, needs) cases[#cases + 1] = { name = name, body = body, needs = needs } end

case("constant_changes_beside_a_counter", function(t)
  local m = t.load("m", "local STEP, n = 1, 0\nreturn function() n = n + STEP return n end")
  m()
  t.change("1, 0", "5, 0"); t.eq(m(), 6)
  t.eq(t.warnings(t.change("5, 0", "5, 100")), "kept n"); t.eq(m(), 11)
end)

case("constants_follow_through_fields_and_library_calls", function(t)
  local m = t.load("m", [[
local floor = math.floor
local CFG = { size = { w = 10 }, names = { 'a' } }
local HALF = floor(CFG.size.w / 2)
local M = { label = ('%d/%d'):format(HALF, #CFG.names) }
M.last = M.label .. '!'
return M]])
  t.change("w = 10", "w = 31", "'a'", "'a', 'b'")
  t.eq(m.last, "15/2!")
end)

case("derived_value_that_the_game_changed_stays", function(t)
  local m = t.load("m", "local MAX = 10\nlocal M = { hp = MAX, cap = MAX }\nreturn M")
  m.hp = 3
  t.eq(t.warnings(t.change("10", "20")), "kept M.hp")
  t.eq(m.hp, 3); t.eq(m.cap, 20)
end)

case("nothing_follows_a_constant_that_stayed", function(t)
  local m = t.load("m", "local M = { a = 1 }\nM.b = M.a + 1\nreturn M")
  m.a = 50
  t.change("a = 1", "a = 2")
  t.eq(m.b, 2)
end)

case("unchanged_call_is_reported_not_repeated", function(t)
  Calls = 0
  function Make(n) Calls = Calls + 1 return n end
  local m = t.load("m", "local N = 1\nlocal M = { made = Make(N) }\nMake(N)\nif N > 1 then M.big = true end\nreturn M")
  t.eq(t.warnings(t.change("N = 1", "N = 2")), "kept M.made; kept Make(N); kept if N > 1")
  t.eq(Calls, 2); t.eq(m.made, 1); t.eq(m.big, nil)
end)

case("edited_call_replaces_an_untouched_object", function(t)
  function Vec(x) Made = (Made or 0) + 1 return { x = x } end
  local m = t.load("m", "return { a = Vec(1), b = Vec(1), c = Vec(1) }")
  m.b.x = 9
  t.eq(t.warnings(t.change("a = Vec(1), b = Vec(1)", "a = Vec(2), b = Vec(2)")), "kept b")
  t.eq(m.a.x, 2); t.eq(m.b.x, 9); t.eq(Made, 4)
  t.change("a = Vec(2)", "a = Vec(3)"); t.eq(m.a.x, 3)
end)

case("counter_made_by_a_call_is_state", function(t)
  function Counter(n) return function() n = n + 1 return n end end
  local m = t.load("m", "return { used = Counter(0), idle = Counter(0) }")
  m.used()
  t.write("m", "return { used = Counter(10), idle = Counter(10) }"); t.reload("m")
  t.eq(m.used(), 2); t.eq(m.idle(), 11)
end)

case("required_module_swapped_for_another", function(t)
  t.load("a", "return { name = 'a' }").used = true; t.write("b", "return { name = 'b' }")
  local m = t.load("m", "local lib = require 'a'\nlocal name = lib.name\nreturn function() return name end")
  require("a").more = true
  t.change("'a'", "'b'")
  t.eq(m(), "b")
end)

case("several_results_of_one_call", function(t)
  function Size(n) Calls = (Calls or 0) + 1 return n, n * 2 end
  local m = t.load("m", "local w, h = Size(1)\nreturn function() return w + h end")
  t.change("Size(1)", "Size(10)")
  t.eq(m(), 30); t.eq(Calls, 2)
end)

case("new_swap_reads_before_it_writes", function(t)
  local m = t.load("m", "local M = { a = 1, b = 2 }\nreturn M")
  t.change("return M", "M.a, M.b = M.b, M.a\nreturn M")
  t.eq(m.a, 2); t.eq(m.b, 1)
end)

case("field_moves_out_of_the_constructor_and_back", function(t)
  local m = t.load("m", "local M = { hp = 100, f = function() return 1 end }\nreturn M")
  local f = m.f
  m.hp = 40
  t.write("m", "local M = {}\nM.hp = 100\nfunction M.f() return 2 end\nreturn M"); t.reload("m")
  t.eq(m.hp, 40); t.eq(m.f, f); t.eq(f(), 2)
  t.write("m", "local M = { hp = 100, f = function() return 3 end }\nreturn M"); t.reload("m")
  t.eq(m.hp, 40); t.eq(m.f, f); t.eq(f(), 3)
end)

case("deleted_table_stays_when_the_game_has_filled_it", function(t)
  local m = t.load("m", "local M = {}\nM.used = {}\nM.idle = { 1 }\nreturn M")
  m.used[1] = "sword"
  t.eq(t.warnings(t.change("M.used = {}\nM.idle = { 1 }\n", "")), "kept M.used")
  t.eq(m.used[1], "sword"); t.eq(m.idle, nil)
end)

case("deleted_assignment_does_not_clear_what_others_own", function(t)
  local path = package.path
  t.load("m", "package.path = package.path .. ';x'\nShared = 1")
  t.write("m", "-- nothing is left")
  t.eq(t.warnings(t.reload("m")), "kept Shared")
  t.eq(package.path, path); t.eq(Shared, 1)
end)

case("deleting_an_override_uncovers_the_first_value", function(t)
  local m = t.load("m", "local speed = 1\nspeed = 99\nreturn function() return speed end")
  t.change("speed = 99\n", "")
  t.eq(m(), 1)
end)

case("new_field_does_not_overwrite_what_the_game_set", function(t)
  local m = t.load("m", "return { a = 1 }")
  m.b = "mine"
  t.eq(t.warnings(t.change("a = 1", "a = 1, b = 2")), "kept b")
  t.eq(m.b, "mine")
end)

case("value_changes_type", function(t)
  local m = t.load("m", "return { a = 1, b = { 1 }, c = function() end, d = 1 }")
  t.write("m", "return { a = { x = 1 }, b = 'text', c = false, d = 1.0 }"); t.reload("m")
  t.eq(m.a.x, 1); t.eq(m.b, "text"); t.eq(m.c, false); t.eq(math.type(m.d), "float")
end)

case("list_of_numbers_is_edited_place_by_place", function(t)
  local list = t.load("m", "return { 10, 20, 30, 40 }")
  list[1] = 5
  t.change("10, 20, 30, 40", "20, 30, -40")
  t.eq(table.concat(list, " "), "5 30 -40")
end)

local ROWS = "return {\n{ id = 1, left = 5 },\n{ id = 2, left = 5 },\n{ id = 3, left = 5 },\n}"

case("rows_keep_their_identity_when_one_is_inserted", function(t)
  local rows = t.load("m", ROWS)
  local second = rows[2]
  second.left = 0
  t.change("{ id = 1", "{ id = 0, left = 1 },\n{ id = 1", "id = 3, left = 5", "id = 3, left = 6")
  t.eq(#rows, 4); t.eq(rows[1].id, 0); t.eq(rows[3], second); t.eq(second.left, 0); t.eq(rows[4].left, 6)
  t.rollback()
  t.eq(#rows, 3); t.eq(rows[2], second); t.eq(rows[3].left, 5)
end)

case("rows_close_up_when_one_is_deleted", function(t)
  local rows = t.load("m", ROWS)
  local third = rows[3]
  t.change("{ id = 2, left = 5 },\n", "")
  t.eq(#rows, 2); t.eq(rows[2], third)
end)

case("list_that_the_game_has_grown_is_not_rearranged", function(t)
  local rows = t.load("m", ROWS)
  rows[4] = { id = 4 }
  t.eq(t.warnings(t.change("{ id = 1, left = 5 },\n", "", "id = 2, left = 5", "id = 2, left = 7")), "kept return")
  t.eq(#rows, 4); t.eq(rows[1].left, 5)
end)

case("function_inserted_into_a_list", function(t)
  local steps = t.load("m", "return {\nfunction() return 'a' end,\nfunction() return 'b' end,\n}")
  local a = steps[1]
  t.change("{\n", "{\nfunction() return 'first' end,\n", "'b'", "'B'")
  t.eq(steps[1](), "first"); t.eq(steps[2], a); t.eq(a(), "a"); t.eq(steps[3](), "B")
end)

case("generated_table_with_thousands_of_rows", function(t)
  local function generate(first, last, bonus)
    local lines = {}
    for id = first, last do
      lines[#lines + 1] = ('[%d] = { ["name"] = "item%d", damage = %d },'):format(id, id, id % 7 == 0 and bonus or id)
    end
    return "return {\n" .. table.concat(lines, "\n") .. "\n}"
  end
  local items = t.load("m", generate(1, 2000, 0))
  local held = items[700]
  t.write("m", generate(3, 2002, -1)); t.reload("m")
  t.eq(items[1], nil); t.eq(items[700], held); t.eq(held.damage, -1); t.eq(items[2001].name, "item2001")
end)

case("edited_key_constant_moves_the_live_value_to_a_free_key", function(t)
  local m = t.load("m", "local KEY = 'a'\nreturn { [KEY] = 1 }")
  m.a, m.c = 2, 3
  t.eq(t.warnings(t.change("'a'", "'b'")), ""); t.eq(m.a, nil); t.eq(m.b, 2)
  t.eq(t.warnings(t.change("'b'", "'c'")), "kept [KEY]"); t.eq(m.b, 2); t.eq(m.c, 3)
end)

case("rollback_takes_back_values_unless_the_game_changed_them", function(t)
  local m = t.load("m", "local LIMIT = 1\nlocal M = { a = 1, b = 1 }\nfunction M.f() return LIMIT end\nreturn M")
  t.change("LIMIT = 1", "LIMIT = 2", "a = 1, b = 1", "a = 2, b = 2, c = 2")
  m.b = 7
  t.rollback()
  t.eq(m.f(), 1); t.eq(m.a, 1); t.eq(m.b, 7); t.eq(m.c, nil)
end)

case("constant_chain_and_constant_made_variable", function(t)
  local m = t.load("m", "local A <const> = 2\nlocal B <const> = A * 3\nreturn { f = function() return B end }")
  t.change("= 2", "= 5"); t.eq(m.f(), 15)
  t.change("B <const>", "B", "return B", "B = B + 1 return B"); t.eq(m.f(), 16)
  t.change("return {", "local C <const> = A + 1\nreturn { g = select(1, function() return A + C end),"); t.eq(m.g(), 11)
end, "Lua 5.4")

case("formatter_run_changes_nothing", function(t)
  Log = {}
  function Note(v) Log[#Log + 1] = v end
  t.load("m", [==[
local M={a=0x10,['b']=.5,c='it\'s';d=[[x]]} Note'a';Note{1,2,}
if(M.a>1)then Note((M.b))end
M["f"]=function(self) return(1+2)*3 end
return M]==])
  t.write("m", [==[
#!/usr/bin/env lua
--[[ Reformatted. ]]
local M = {
	a = 16,
	b = 0.5,
	c = "it's",
	d = "\120",
}
Note("a")
Note({ 1, 2 })
if M.a > 1 then
	Note(M.b)
end
function M:f()
	return (1 + 2) * 3
end
return M
]==])
  local module = t.reload("m").modules[1]
  t.eq(#module.functions, 0); t.eq(#module.notes, 0); t.eq(#Log, 3)
end)

return cases
