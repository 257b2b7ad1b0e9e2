-- Prints one line per figure: the measure, the ratio, its upper target or "-", and the raw numbers.
-- Both sides of a ratio take turns, and each keeps its best CPU time, which noise can only raise.

---@alias State fun(code: string): number, number
---@type (fun(folder: string, reloadable: boolean): State), string, string?
local new_state, folder, only = ...

---@param name string
---@param text string
local function write(name, text)
  local file = assert(io.open(folder .. "/" .. name .. ".lua", "wb"))
  file:write(text)
  file:close()
end

---@param state State
---@param code string
---@return number milliseconds
local function time(state, code)
  return (state("local start = os.clock() " .. code .. " return (os.clock() - start) * 1000"))
end

---@param measure string
---@param target number?
---@param rounds integer
---@param ours fun(round: integer): number
---@param theirs fun(round: integer): number
local function compare(measure, target, rounds, ours, theirs)
  local one, other = math.huge, math.huge
  for round = 1, rounds do
    one, other = math.min(one, ours(round)), math.min(other, theirs(round))
  end
  print(("%s\t%f\t%s\t%.2f ms against %.2f ms"):format(measure, one / other, target or "-", one, other))
end

--- A gameplay module of about seven lines per function.
---@param functions integer
---@param edit integer
---@return string
local function gameplay(functions, edit)
  local lines = { "local util = require 'util'\nlocal floor = math.floor\nlocal M = { speed = 10 }\nlocal calls = 0" }
  for i = 1, functions do
    lines[#lines + 1] = ([[
-- Advances the entity by one step of kind %d.
function M:step%d(dt, target)
  calls = calls + 1
  if target and target.hp > 0 then target.hp = util.clamp(floor(target.hp - dt * self.speed), 0, 100) end
  return %d
end]]):format(i, i, i == 1 and edit or 0)
  end
  lines[#lines + 1] = ("function M.task() while true do coroutine.yield(%d) end end\nreturn M"):format(edit)
  return table.concat(lines, "\n\n")
end

---@param rows integer
---@param edit integer
---@return string
local function config(rows, edit)
  local lines = {}
  for id = 1, rows do
    local damage = id == 1 and edit or id
    lines[id] = ('  [%d] = { name = "item%d", damage = %d, tags = { "a", "b" } },'):format(id, id, damage)
  end
  return "return {\n" .. table.concat(lines, "\n") .. "\n}"
end

local serial = 0

--- Loads `count` modules into a new state, and returns what edits and reloads them all.
---@param count integer
---@param size integer
---@param text fun(size: integer, edit: integer): string
---@param setup string? runs before each reload
---@return fun(round: integer): number
local function reloads(count, size, text, setup)
  serial = serial + 1
  local prefix, state = "m" .. serial .. "_", new_state(folder, true)
  for i = 1, count do
    write(prefix .. i, text(size, 0))
    state(("M = require '%s%d'"):format(prefix, i))
  end
  return function(round)
    for i = 1, count do write(prefix .. i, text(size, round)) end
    state((setup or "") .. " collectgarbage()")
    return time(state, "assert(#assert(require('luahotfix').reload()).modules > 0)")
  end
end

---@type [string, function][]
local suites = {}

suites[#suites + 1] = { "coroutines", function()
  local tasks = "Tasks = {} for i = 1, 10000 do Tasks[i] = coroutine.wrap(%s) Tasks[i]() end"
  local elsewhere = tasks:format "function() while true do coroutine.yield() end end"
  for _, case in ipairs {
    { "10,000 suspended coroutines against none", elsewhere },
    { "The same, all inside the edited function", tasks:format "M.task" },
  } do
    compare(case[1], 2, 15, reloads(1, 140, gameplay, case[2]), reloads(1, 140, gameplay))
  end
end }

suites[#suites + 1] = { "sizes", function()
  compare("A module of 10,000 lines against 1,000", 12, 15, reloads(1, 1400, gameplay), reloads(1, 140, gameplay))
  compare("A table of 20,000 rows against 2,000", 12, 7, reloads(1, 20000, config), reloads(1, 2000, config))
  compare("A batch of 200 modules against 20", 12, 7, reloads(200, 30, gameplay), reloads(20, 30, gameplay))
end }

suites[#suites + 1] = { "running", function()
  local loops = {
    { "calls and arithmetic", "local e = { speed = 1, hp = 9 } for _ = 1, 2e5 do M.step2(e, 0.1, e) end" },
    { "tables, strings and closures", "for i = 1, 1e5 do Last = { i, 'e' .. i, f = function() return i end } end" },
    { "coroutines", "for _ = 1, 3e4 do coroutine.wrap(M.task)() end" },
  }
  write("plain", gameplay(30, 0))
  for _, loop in ipairs(loops) do
    local function run(reloadable)
      return function()
        local state = new_state(folder, reloadable)
        -- Without other data, the reloader's own few objects would change the collector's pace.
        state "M, World = require 'plain', {} for i = 1, 1e4 do World[i] = {} end collectgarbage()"
        return time(state, loop[2])
      end
    end
    compare("Code never reloaded against plain Lua: " .. loop[1], 1.03, 25, run(true), run(false))
  end
end }

suites[#suites + 1] = { "edited", function()
  local text = "local a, b = 1, 2\nreturn function(x) return %s end"
  local loop = "local f = F for i = 1, 1e6 do f(i) end"
  for name, edit in pairs { same = "b * x + a", more = "math.abs(b * x + a)" } do
    local reloaded, fresh = new_state(folder, true), new_state(folder, true)
    write(name, text:format "a + b")
    reloaded(("F = require '%s'"):format(name))
    write(name, text:format(edit))
    reloaded "assert(require('luahotfix').reload())"
    fresh(("F = require '%s'"):format(name))
    local is_same = name == "same"
    local measure = "A tiny edited function with %s variables against a fresh load"
    compare(measure:format(is_same and "the same" or name), is_same and 1.05 or nil, 25, function()
      return time(reloaded, loop)
    end, function()
      return time(fresh, loop)
    end)
  end
end }

suites[#suites + 1] = { "require", function()
  for _, kind in ipairs { { "gameplay", gameplay, 20 }, { "data", config, 60 } } do
    local text = kind[2](kind[3], 0)
    for i = 1, 2000 do write(kind[1] .. i, text) end
    local memory = {}
    local function load_all(reloadable)
      return function()
        collectgarbage()
        local state = new_state(folder, reloadable)
        local before = state "return memory_in_use()"
        local taken = time(state, ("for i = 1, 2000 do require('%s' .. i) end"):format(kind[1]))
        memory[reloadable] = state "collectgarbage() collectgarbage() return memory_in_use()" - before
        return taken
      end
    end
    compare(("require of 2,000 %s modules against plain Lua"):format(kind[1]), 1.5, 5, load_all(true), load_all(false))
    local extra = (memory[true] - memory[false]) / 2000
    local row = "Their extra memory against their source\t%f\t2\t%.0f bytes each against %d"
    print(row:format(extra / #text, extra, #text))
  end
end }

suites[#suites + 1] = { "penlight", function()
  local texts, names = {}, "class compat lexer List Map pretty Set stringx tablex types utils xml"
  for name in names:gmatch "%S+" do
    local file = assert(io.open("/usr/share/lua/5.3/pl/" .. name .. ".lua"), "this needs Debian's lua-penlight")
    texts[name] = file:read("a"):gsub("(['\"])pl%.", "%1pl_")
    file:close()
  end
  local function save(edit)
    for name, text in pairs(texts) do
      write("pl_" .. name, (text:gsub("(\nfunction [%w_.:]+ ?%b())", "%1 local _ = " .. edit .. ";")))
    end
  end
  local load_all = ("for name in ('%s'):gmatch '%%S+' do require('pl_' .. name) end"):format(names)
  local function load(reloadable)
    return function() return time(new_state(folder, reloadable), load_all) end
  end
  save(0)
  compare("require of 12 Penlight modules against plain Lua", 1.5, 25, load(true), load(false))
  local state = new_state(folder, true)
  state(load_all)
  compare("Reloading all their functions against that plain require", nil, 25, function(round)
    save(round)
    return time(state, "assert(#assert(require('luahotfix').reload()).modules == 12)")
  end, load(false))
end }

write("util", "return { clamp = function(x, low, high) return math.max(low, math.min(high, x)) end }")
for _, suite in ipairs(suites) do
  if only == nil or only == suite[1] then suite[2]() end
end
