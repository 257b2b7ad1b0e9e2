-- Edits every function of an installed library while objects made from it are held.
-- The reloaded library must then be what a fresh load of the edited text is, and after a
-- rollback what the original is.
local t, name, kind = ...
local FOLDER = "/usr/share/lua/5.3/"

local WORKLOADS = {}

function WORKLOADS.dkjson(need)
  local json = need "dkjson"
  local encode, decode = json.encode, json.decode
  return function()
    local text = encode({ 1, 2.5, "é\n", { a = json.null }, true }, { indent = true })
    return text .. encode((decode(text))) .. select(3, decode("[1, }"))
  end
end

function WORKLOADS.inspect(need)
  local inspect = need "inspect"
  local value = setmetatable({ 1, "two", { x = 1 }, [5.5] = print }, { __name = "m" })
  value.self = value
  return function() return inspect(value, { process = function(item) return item end }) .. inspect("a\n'") end
end

function WORKLOADS.argparse(need)
  local parser = need "argparse"("tool", "Does things.")
  parser:argument("input", "A file."):args "+"
  parser:option("-n --count", "How many.", "3"):convert(tonumber)
  parser:mutex(parser:flag "-q", parser:flag("-v"):count "*")
  return function()
    local parsed = parser:parse { "a", "b", "-vv", "--count=7" }
    return parser:get_help() .. parsed.input[2] .. parsed.count .. parsed.v .. select(2, parser:pparse { "--cuont" })
  end
end

function WORKLOADS.penlight(need)
  for module in ([[app array2d Date config comprehension data dir file func input lapp luabalanced MultiMap
    operator path permute seq sip stringio test text types url xml]]):gmatch "%S+" do need("pl." .. module) end
  local List, pretty, tablex, stringx = need "pl.List", need "pl.pretty", need "pl.tablex", need "pl.stringx"
  local Animal = need "pl.class"()
  function Animal:_init(legs) self.legs = legs end
  local Dog = need "pl.class"(Animal)
  local dog, list, set = Dog(4), List { 3, 1, 2 }, need "pl.Set" { "a" }
  local ordered, template, xml = need "pl.OrderedMap" { { z = 1 }, { a = 2 } }, need "pl.template", need "pl.xml"
  local document = xml.parse("<a x='1'><b>text</b></a>", false, true)
  local add = need("pl.utils").bind1(need("pl.operator").add, 1)
  return function()
    return table.concat({
      tostring(list:sorted():map(add) .. list), tostring(set + set), tostring(ordered), tostring(document),
      pretty.write(tablex.deepcopy { 1, { 2 } }), stringx.center(stringx.split("a,b", ",")[2], 5),
      tostring(dog:is_a(Animal)), Dog(2).legs, template.substitute("$(x)!", { x = 1 }),
      need "pl.seq" { 1, 2, 3 }:map(add):sum(), need("pl.path").basename "/a/b.c", need("pl.url").quote "a b",
    }, "|")
  end
end

local function read(module)
  local file = io.open(FOLDER .. module:gsub("%.", "/") .. ".lua", "rb")
  if not file then return nil end
  local text = file:read "a"
  file:close()
  return text
end

-- Calls `insert` after the parameters of every function, outside strings and comments.
local function after_each_header(text, insert)
  local parts, at, copied = {}, 1, 1
  while at <= #text do
    local level = text:match("^%-%-%[(=*)%[", at) or text:match("^%[(=*)%[", at)
    local quote = text:match("^['\"]", at)
    if level then
      at = select(2, text:find("]" .. level .. "]", at, true)) + 1
    elseif quote then
      repeat at = at + (text:sub(at, at) == "\\" and 2 or 1) until text:sub(at, at) == quote
      at = at + 1
    elseif text:match("^function%f[^%w_]", at) then
      at = text:find(")", at, true) + 1
      parts[#parts + 1], copied = text:sub(copied, at - 1) .. insert(), at
    else
      at = text:match("^%-%-[^\n]*()", at) or text:match("^[%w_]+()", at) or at + 1
    end
  end
  return table.concat(parts) .. text:sub(copied)
end

local originals, edited, modules = {}, {}, {}
local calls, edits = {}, 0
function Probe(id) calls[id] = (calls[id] or 0) + 1 end

local EDITS = {}

-- Every function starts to use a new local of the file.
function EDITS.captures(module, text)
  local count = 0
  return "local probe__ = Probe\n" .. after_each_header(text, function()
    count, edits = count + 1, edits + 1
    return (" probe__(%q);"):format(module .. count)
  end)
end

-- Every function gets other registers, constants and lines, and captures what it did.
function EDITS.registers(_, text)
  return after_each_header(text, function()
    edits = edits + 1
    return "\ndo local _ = { 'edited' } end;"
  end)
end

-- A copy of the library that the reloader knows nothing of.
local function fresh(sources)
  local loaded = {}
  local env = setmetatable({}, { __index = _G })
  env._G = _G
  function env.require(module)
    if not sources[module] then return require(module) end
    if loaded[module] == nil then loaded[module] = assert(load(sources[module], "@" .. module .. ".lua", "t", env))(module) end
    return loaded[module]
  end
  local run = WORKLOADS[name](env.require)
  run()
  return run, loaded
end

local function observe(run)
  calls = {}
  local lines = { run() }
  for id, count in pairs(calls) do lines[#lines + 1] = id .. "=" .. count end
  table.sort(lines)
  return table.concat(lines, "\n"), #lines - 1
end

-- Walks both copies side by side, and compares the bytecode of the functions that they reach.
local function same_code(live, expected, seen)
  local compared = 0
  if seen[live] or rawequal(live, expected) or type(live) ~= type(expected) then
    return 0
  elseif type(live) == "function" and originals[debug.getinfo(live, "S").source:sub(2, -5)] then
    seen[live] = true
    local place = debug.getinfo(expected, "S")
    assert(string.dump(live) == string.dump(expected), place.short_src .. ":" .. place.linedefined .. " differs")
    compared = 1
    for i = 1, debug.getinfo(expected, "u").nups do
      local upvalue, value = debug.getupvalue(expected, i)
      if upvalue ~= "_ENV" then compared = compared + same_code(select(2, debug.getupvalue(live, i)), value, seen) end
    end
  elseif type(live) == "table" then
    seen[live] = true
    for key, value in next, expected do
      if type(key) == "string" then compared = compared + same_code(rawget(live, key), value, seen) end
    end
    if getmetatable(expected) then compared = compared + same_code(getmetatable(live), getmetatable(expected), seen) end
  end
  return compared
end

require("luahotfix").set_loader(function(module)
  originals[module] = originals[module] or read(module)
  return edited[module] or originals[module], module .. ".lua"
end)
-- Penlight's file modules want LuaFileSystem, which the workload never calls.
package.loaded.lfs = setmetatable({}, { __index = function() return error end })

local run = WORKLOADS[name](require)
run()
local before = observe(run)
for module, text in pairs(originals) do edited[module] = EDITS[kind](module, text) end
local report = t.reload()
local changed = 0
for _, module in ipairs(report.modules) do
  changed, modules[module.name] = changed + #module.functions, package.loaded[module.name]
  for _, entry in ipairs(module.functions) do t.eq(entry.change, "changed") end
  -- The only thing to warn of is a function that has already run.
  for _, note in ipairs(module.notes) do
    if note.reason then t.has(note.reason, "when the file was loaded") end
  end
end
t.eq(changed, edits)

local expected_run, expected = fresh(edited)
local want, probes = observe(expected_run)
t.eq(observe(run), want)
assert(kind == "captures" and probes > 5 or same_code(modules, expected, {}) > 10, "nothing was compared")

t.rollback()
t.eq(observe(run), before)
assert(same_code(modules, select(2, fresh(originals)), {}) > 10, "nothing was compared")
return edits
