-- A module of generated data, edited again and again. Untouched by any game, it must equal a fresh load.
local t, seed = ...
math.randomseed(seed)

-- In each block, # is a number that edits change and @ is the block's own name.
local BLOCKS = {
  "M.@ = #",
  "M.@ = BASE * #",
  "M.@ = # M.@ = M.@ * # + BASE",
  "M.@ = M.@ or #",
  "M.@ = { v = # } local @ = M.@ @.v = M.@.v * # + BASE",
  "M.@ = { inner = { v = # } } M.@.was = M.@.inner.v M.@.inner.v = # + BASE",
  "local @, @b = #, BASE @, @b = @b + #, @ M.@ = { @, @b }",
  "M.@ = { x = #, y = FIRST } M.@.x, M.@.y = M.@.y, M.@.x * #",
  "local @ = # @ = @ + BASE M.@ = @ * #",
  "s = {} s.hp = # s.name = '@' M.@ = s",
  "s = { name = '@', hp = # } s.mp = BASE + # M.@ = s",
  "M.@ = { [E.A] = #, [E.B] = #, plain = # }",
  "M.@ = { { id = 'a', v = # }, { id = 'b', v = # } } local @ = M.@ M.@_sum = @[1].v + @[2].v",
  "@ = { v = # } @.w = @.v + # M.@ = @",
  "ITEM = { hp = # } ITEM.name = '@' function ITEM.f() return # end M.@ = ITEM",
  "function M.@() return # + BASE end",
  "local function @() return # end M.@ = @",
  "M.@ = require('other').n + #",
  "do local k = # function M.@() return k * # end end",
  "M.@ = { #, #, # }",
  "local @, @b = #, BASE + # M.@ = { sum = @ + @b, text = 'n' .. @ }",
  "M.@ = {} M.@.inner = { v = # } M.@.inner.w = M.@.inner.v * #",
  "do local s = { hp = # } s.f = function() return s.hp + # end M.@ = s end",
  "M.@ = { get = function() return # end, { function() return # + FIRST end } }",
  "local @ = require('other') M.@ = math.max(@.n, #)",
}

local serial = 0
local function block()
  serial = serial + 1
  return { text = BLOCKS[math.random(#BLOCKS)]:gsub("@", "x" .. serial), numbers = { 1, 2, 3 } }
end

local head = { text = "local M, BASE, FIRST, s = {}, #, #\nlocal E = { A = FIRST, B = FIRST + 1 }", numbers = { 1, 2 } }
local other = { text = "return { n = # }", numbers = { 1 } }
local blocks = { block(), block(), block(), block() }

local function render(part)
  local at = 0
  return (part.text:gsub("#", function() at = at + 1 return part.numbers[at] end))
end

local function source()
  local lines = { render(head) }
  for i, part in ipairs(blocks) do lines[i + 1] = render(part) end
  return table.concat(lines, "\n") .. "\nreturn M"
end

local function show(value)
  if type(value) == "function" then return "() " .. value() end
  if type(value) ~= "table" then return tostring(value) end
  local fields = {}
  for key, field in pairs(value) do fields[#fields + 1] = key .. "=" .. show(field) end
  table.sort(fields)
  return "{" .. table.concat(fields, " ") .. "}"
end

local function fresh()
  local env = { math = math, require = function() return load(render(other))() end }
  return show(assert(load(source(), "fresh", "t", env))())
end

local function edit()
  local choice = math.random(6)
  if choice == 1 then
    table.insert(blocks, math.random(#blocks + 1), block())
  elseif choice == 2 and #blocks > 1 then
    table.remove(blocks, math.random(#blocks))
  elseif choice == 3 then
    local moved = table.remove(blocks, math.random(#blocks))
    table.insert(blocks, math.random(#blocks + 1), moved)
  else
    for _ = 1, math.random(3) do
      local part = ({ head, other })[math.random(8)] or blocks[math.random(#blocks)]
      part.numbers[math.random(#part.numbers)] = math.random(5)
    end
  end
end

t.write("other", render(other))
local m = t.load("m", source())
local history = { source() }
for _ = 1, 12 do
  local shown = show(m)
  for _ = 1, math.random(2) do edit() end
  t.write("m", source()); t.write("other", render(other))
  local report = t.reload()
  if #report.modules > 0 and math.random(3) == 1 then
    t.rollback(); t.eq(show(m), shown)
    history[#history + 1] = "The next one was rolled back once."
    report = t.reload()
  end
  history[#history + 1] = source() .. "\n" .. tostring(report)
  if show(m) ~= fresh() then
    error(("got %s\nwant %s\n%s"):format(show(m), fresh(), table.concat(history, "\n\n")))
  end
end
