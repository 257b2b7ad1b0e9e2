-- Random modules, kept as a model that can be edited and written out as source.
local program = {}

local function copy(value)
  if type(value) ~= "table" then return value end
  local result = {}
  for key, item in pairs(value) do result[key] = copy(item) end
  return result
end

local function pick(list) return list[math.random(#list)] end

-- A sum of up to three of `names` and a number. Sometimes it needs a global too.
local function expression(names)
  local terms = { tostring(math.random(99)) }
  for _ = 1, #names > 0 and math.random(0, 3) or 0 do
    table.insert(terms, math.random(#terms + 1), pick(names) .. " * " .. math.random(9))
  end
  local sum = table.concat(terms, " + ")
  return math.random(4) == 1 and "math.abs(" .. sum .. ")" or sum
end

local function constants(model, count)
  local names = { "cfg.a", "cfg.deep.b" }
  for i = 1, count or #model.constants do names[#names + 1] = model.constants[i].name end
  return names
end

local function everything(model, ...)
  local names = constants(model)
  for _, name in ipairs { "c1", "c2", "helper()", ... } do names[#names + 1] = name end
  return names
end

local function rewrite(model, item)
  item.value = expression(everything(model))
  item.inner = expression(everything(model, "a", "b"))
  item.order = pick { "a - b", "b - a" }
  item.padding = ("local _ = {} "):rep(math.random(0, 2))
  item.steps = {}
  for i = 1, math.random(3) do
    local pause = pick { "coroutine.yield()", "pcall(coroutine.yield)" }
    item.steps[i] = { pause = pause, add = math.random(99), call = "f" .. math.random(6) }
  end
  return item
end

local function add_function(model, kind)
  model.serial = model.serial + 1
  local item = rewrite(model, { kind = kind, name = kind .. model.serial, gap = "" })
  table.insert(model.functions, math.random(#model.functions + 1), item)
end

local function add_constant(model)
  model.serial = model.serial + 1
  local value = expression(constants(model))
  model.constants[#model.constants + 1] = { name = "K" .. model.serial, value = value, attribute = "" }
end

function program.new()
  local model = { serial = 0, constants = {}, functions = {}, a = 1, b = 2, helper = "0" }
  for _, kind in ipairs { "f", "f", "f", "f", "make", "make", "nest", "task", "task" } do
    add_function(model, kind)
    if math.random(3) == 1 then add_constant(model) end
  end
  return model
end

local edits = {
  function(model) rewrite(model, pick(model.functions)) end,
  function(model) for _, item in ipairs(model.functions) do rewrite(model, item) end end,
  function(model) add_function(model, pick { "f", "make", "nest", "task" }) end,
  function(model) if #model.functions > 3 then table.remove(model.functions, math.random(#model.functions)) end end,
  function(model)
    local item = table.remove(model.functions, math.random(#model.functions))
    table.insert(model.functions, math.random(#model.functions + 1), item)
  end,
  function(model) pick(model.functions).gap = pick { "", "\n\n", "-- note\r\n", "--[[\n]] ;" } end,
  function(model) model.helper = expression(constants(model)) .. " + c" .. math.random(2) end,
  function(model) model[pick { "a", "b" }] = math.random(99) end,
  add_constant,
  function(model)
    local index = math.random(0, #model.constants)
    if index > 0 then model.constants[index].value = expression(constants(model, index - 1)) end
  end,
  function(model)
    if #model.constants > 0 and _VERSION ~= "Lua 5.3" then pick(model.constants).attribute = pick { "", " <const>" } end
  end,
}

-- A copy with a few edits.
function program.edit(model)
  model = copy(model)
  for _ = 1, math.random(3) do pick(edits)(model) end
  return model
end

local function task(item)
  local lines = { "function M.$name()", "$padding local sum = 0" }
  for _, step in ipairs(item.steps) do
    lines[#lines + 1] = step.pause .. " sum = sum + (M.CALL and M.CALL() or 0) + " .. step.add
    lines[#lines] = lines[#lines]:gsub("CALL", step.call)
  end
  return table.concat(lines, "\n") .. "\nreturn sum\nend"
end

local SHAPES = {
  f = "function M.$name()\n$padding return $value\nend",
  make = "M.$name = function(a, b)\n$padding local _ = $value\nreturn function() return $inner + $order end\nend",
  nest = "function M.$name(a, b)\n$padding return (function()\n$padding local _ = $value\n"
    .. "return function() return $order + $inner end end)()\nend",
}

function program.source(model)
  local lines = {
    "local M = {}",
    "local c1, c2 = 0, 0",
    ("local cfg = { a = %d, deep = { b = %d } }"):format(model.a, model.b),
  }
  for _, constant in ipairs(model.constants) do
    lines[#lines + 1] = ("local %s%s = %s"):format(constant.name, constant.attribute, constant.value)
  end
  lines[#lines + 1] = "local function helper() return " .. model.helper .. " end"
  lines[#lines + 1] = "function M.play(n) c1, c2 = c1 + n, c2 - 2 * n end"
  for _, item in ipairs(model.functions) do
    lines[#lines + 1] = item.gap .. (SHAPES[item.kind] or task(item)):gsub("%$(%a+)", item)
  end
  return table.concat(lines, "\n") .. "\nreturn M"
end

return program
