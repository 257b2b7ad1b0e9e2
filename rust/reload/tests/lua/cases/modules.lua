-- Class libraries, environments and the other ways in which real modules are put together.
local cases = {}
local function case(name, body, needs) cases[#cases + 1] = { name = name, body = body, needs = needs } end

-- Keeps methods outside the class table, and copies them into subclasses.
local PROXY_CLASSES = [[
local function propagate(class, name, method)
  class.dict[name] = method or class.parent and class.parent.dict[name] or nil
  for child in pairs(class.children) do
    if child.declared[name] == nil then propagate(child, name, nil) end
  end
end
return function(parent)
  local class = { parent = parent or false, dict = {}, declared = {}, children = {} }
  class.dict.__index = class.dict
  function class.new() return setmetatable({}, class.dict) end
  if parent then
    parent.children[class] = true
    for name, method in pairs(parent.dict) do class.dict[name] = class.dict[name] or method end
  end
  return setmetatable(class, {
    __index = class.dict,
    __newindex = function(_, name, method) class.declared[name] = method; propagate(class, name, method) end,
  })
end]]

local function proxy_classes(t)
  local class = t.load("class", PROXY_CLASSES)
  local Base = t.load("m", "local C = require 'class'()\nfunction C:a() return 1 end\nfunction C:b() return 2 end\nreturn C")
  return class(Base).new(), Base
end

case("class_library_sees_added_and_deleted_methods", function(t)
  local child = proxy_classes(t)
  t.change("C:b() return 2", "C:c() return 3", "return 1", "return 10")
  t.eq(child:a(), 10); t.eq(child.b, nil); t.eq(child:c(), 3)
end)

case("class_library_sees_a_failed_reload_undone", function(t)
  local child = proxy_classes(t)
  t.edit("m", "C:b() return 2 end", "C:c() return 3 end\nerror('late')"); t.refused("m")
  t.eq(child:b(), 2); t.eq(child.c, nil)
end)

case("class_library_sees_a_rollback", function(t)
  local child, Base = proxy_classes(t)
  local b = Base.b
  t.change("C:b() return 2", "C:c() return 3"); t.rollback()
  t.eq(child.b, b); t.eq(child.c, nil)
end)

case("hook_kept_by_a_class_library", function(t)
  proxy_classes(t)
  t.change("return C", "function C.__reload() Migrated = true end\nreturn C")
  t.eq(Migrated, true)
end)

case("inherited_hook_does_not_run", function(t)
  t.load("base", "return { __reload = function() Ran = true end }")
  t.load("m", "local M = setmetatable({}, { __index = require 'base' })\nfunction M.f() return 1 end\nreturn M")
  t.change("return 1", "return 2")
  t.eq(Ran, nil)
end)

case("methods_passed_to_a_class_call", function(t)
  function Class(body) body.__index = body return body end
  local C = t.load("m", "return Class {\n hp = function() return 1 end,\n mp = function() return 2 end,\n}")
  t.eq(t.warnings(t.change("return 1", "return 3")), "")
  t.eq(t.warnings(t.change("return 2 end,", "return 4 end, xp = function() end")), "restart return")
  t.eq(C.hp(), 3); t.eq(C.mp(), 4); t.eq(require "m", C)
end)

case("edited_class_call_asks_for_a_restart", function(t)
  function Class() Made = (Made or 0) + 1 return {} end
  local C = t.load("m", "local C = Class('A')\nfunction C.f() return 1 end\nreturn C")
  t.eq(t.warnings(t.change("'A'", "'B'", "return 1", "return 2")), "restart C")
  t.eq(C.f(), 2); t.eq(Made, 1)
end)

case("parent_edited_in_setmetatable", function(t)
  t.write("a", "return { name = 'a' }"); t.write("b", "return { name = 'b' }")
  local m = t.load("m", "local M = setmetatable({ x = 1 }, { __index = require 'a' })\nfunction M.f() end\nreturn M")
  t.change("'a'", "'b'", "x = 1", "x = 2")
  t.eq(m.name, "b"); t.eq(m.x, 2)
end)

case("module_becomes_callable", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  t.change("return M", "return setmetatable(M, { __call = function() return M.f() + 1 end })")
  t.eq(m(), 2)
  t.rollback()
  t.eq(getmetatable(m), nil)
end)

case("module_table_renamed", function(t)
  local m = t.load("m", "local M = { n = 0 }\nRegister = (Register or 0) + 1\ntostring(M)\nfunction M.f() return M.n end\nreturn M")
  m.n = 5
  t.write("m", "local E = { n = 0 }\nRegister = (Register or 0) + 1\ntostring(E)\nfunction E.f() return E.n + 1 end\nreturn E")
  t.eq(#t.reload("m").modules[1].notes, 0)
  t.eq(m.f(), 6); t.eq(Register, 1)
end)

case("module_rewritten_as_a_constructor_keeps_working", function(t)
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  t.write("m", "return { f = function() return 2 end }")
  t.eq(t.warnings(t.reload("m")), "")
  t.eq(m.f(), 2); t.eq(require "m", m)
  t.write("m", "local M = { hp = 1 }\nfunction M.f() return M.hp + 2 end\nreturn M")
  t.eq(t.warnings(t.reload("m")), "")
  t.change("hp = 1", "hp = 5"); t.eq(m.f(), 7); t.eq(require "m", m)
end)

case("private_environment", function(t)
  local m = t.load("m", [[
local _ENV = setmetatable({}, { __index = _G })
count = 0
function step() count = count + 1 return count end
return _ENV]])
  m.step()
  t.change("count + 1", "math.floor(count + bonus())", "return _ENV", "function bonus() return 10 end\nreturn _ENV")
  t.eq(m.step(), 11); t.eq(rawget(_G, "bonus"), nil)
end)

case("environment_dropped_after_the_imports", function(t)
  local m = t.load("m", "local M = {}\n_ENV = nil\nfunction M.f() return 1 end\nreturn M")
  t.change("_ENV", "local max = math.max\n_ENV", "return 1", "return max(1, 2)")
  t.eq(m.f(), 2)
end)

case("strict_globals_let_the_file_declare", function(t)
  t.load("m", "function A() return 1 end")
  setmetatable(_G, {
    __index = function(_, name) error("undeclared " .. name, 2) end,
    __newindex = function(globals, name, value)
      assert(debug.getinfo(2, "S").what == "main", "only a main chunk may declare")
      rawset(globals, name, value)
    end,
  })
  t.change("function A", "Limit = 3\nfunction B() return Limit end\nfunction A")
  t.eq(B(), 3)
end)

case("read_only_table_takes_edits_to_its_constructor", function(t)
  local c = t.load("m", "return setmetatable({ a = 1 }, { __newindex = function() error('read-only') end })")
  t.change("a = 1", "a = 2, b = 3")
  t.eq(c.a, 2); t.eq(c.b, 3)
end)

case("global_table_with_a_default", function(t)
  t.load("m", "Shop = Shop or { price = 1, stock = 9 }\nfunction Shop.f() return 1 end")
  local shop = Shop
  Shop.stock = 2
  t.change("price = 1", "price = 5", "return 1", "return 2")
  t.eq(Shop, shop); t.eq(shop.price, 5); t.eq(shop.stock, 2); t.eq(shop.f(), 2)
end)

case("forward_declared_local", function(t)
  local m = t.load("m", "local even\nlocal function f() return even() end\neven = function() return 1 end\nreturn { f = f }")
  t.change("return 1", "return 2"); t.eq(m.f(), 2)
  t.write("m", "local function even() return 3 end\nlocal function f() return even() end\nreturn { f = f }")
  t.reload("m"); t.eq(m.f(), 3)
  t.change("local function even() return 3 end", "local even\neven = function() return 4 end"); t.eq(m.f(), 4)
end)

case("function_moves_to_a_local_and_into_a_wrapper", function(t)
  function Twice(f) return function() return f() * 2 end end
  local m = t.load("m", "local M = {}\nfunction M.f() return 1 end\nreturn M")
  local f = m.f
  t.change("function M.f() return 1 end", "local function run() return 2 end\nM.f = run")
  t.eq(m.f, f); t.eq(f(), 2)
  t.change("local function run() return 2 end\nM.f = run", "function M.f() return 3 end")
  t.eq(m.f, f); t.eq(f(), 3)
  t.change("function M.f() return 3 end", "M.f = Twice(function() return 4 end)")
  t.eq(m.f(), 8); t.eq(f(), 4)
end)

case("environment_set_in_the_style_of_lua_5_1", function(t)
  function Module(name)
    local env = setmetatable({}, { __index = _G })
    package.loaded[name] = env
    debug.upvaluejoin(debug.getinfo(2, "f").func, 1, function() return env end, 1)
  end
  local m = t.load("m", "Module(...)\nstep = 1\nfunction f() return 0 end")
  t.change("step = 1", "step = 2\nfunction g() return step end", "return 0", "return g()")
  t.eq(m.f(), 2); t.eq(rawget(_G, "g"), nil)
end)

case("handlers_keyed_by_constants", function(t)
  Msg = { LOGIN = 1, QUIT = 2, PING = 3 }
  local h = t.load("m", "local h = {}\nh[Msg.LOGIN] = function() return 1 end\nh[Msg.QUIT] = function() end\nreturn h")
  t.change("return 1", "return 2", "Msg.QUIT", "Msg.PING")
  t.eq(h[1](), 2); t.eq(h[2], nil); t.eq(type(h[3]), "function")
end)

case("decorated_function_keeps_its_cache", function(t)
  function Counted(f) local n = 0 return function() n = n + 1 return n, f() end end
  local m = t.load("m", "local M = {}\nM.f = Counted(function() return 'a' end)\nreturn M")
  m.f()
  t.change("'a'", "'b'")
  local n, s = m.f()
  t.eq(n, 2); t.eq(s, "b")
end)

case("deleted_function_takes_its_wrapper_but_not_a_replacement", function(t)
  local m = t.load("m", "local M = {}\nfunction M.a() end\nfunction M.b() end\nreturn M")
  local inner = m.a
  m.a, m.b = function() return inner() end, print
  t.eq(t.warnings(t.change("function M.a() end\nfunction M.b() end\n", "")), "kept M.b")
  t.eq(m.a, nil); t.eq(m.b, print)
end)

case("global_moves_between_modules_of_a_batch", function(t)
  t.load("a", "A = 1"); t.load("b", "B = 1\nfunction Moved() return 1 end\nLIMIT = 3")
  t.write("a", "A = 1\nfunction Moved() return 2 end\nLIMIT = 3"); t.write("b", "B = 1")
  t.reload()
  t.eq(Moved(), 2); t.eq(LIMIT, 3)
end)

case("batch_follows_a_new_require", function(t)
  local a = t.load("a", "return { x = 0 }"); t.load("b", "local B = {}\nreturn B")
  t.write("a", "local b = require 'b'\nreturn { x = b.fresh() }")
  t.edit("b", "return B", "function B.fresh() return 7 end\nreturn B"); t.reload("a", "b")
  t.eq(a.x, 7)
end)

case("dotted_name_in_another_case_and_its_dependency", function(t)
  t.write("dep", "Runs = (Runs or 0) + 1")
  local m = t.load("a.b.C", "require 'dep'\nlocal name = ...\nreturn { f = function() return 1 end }")
  t.edit("a.b.C", "return 1", "return name"); t.reload("A/b/c")
  t.eq(m.f(), "a.b.C"); t.eq(Runs, 1)
end)

case("module_that_returns_nothing_runs_once", function(t)
  t.write("m", "Runs = (Runs or 0) + 1")
  require "m"; require "m"; require "m"
  t.eq(Runs, 1); t.eq(package.loaded.m, true)
  t.change("+ 1", "+ 1\nreturn { late = true }")
  t.eq(require("m").late, true)
end)

case("module_required_again_is_a_new_one", function(t)
  local first = t.load("m", "return { f = function() return 1 end }")
  package.loaded.m = nil
  local second = require "m"
  t.change("return 1", "return 2")
  t.eq(first.f(), 1); t.eq(second.f(), 2)
end)

return cases
