-- Makes the `t` that a case is given. Scripts live in memory, so this works in any host.
-- `disturb` is called before and after every reload, to put the collector in an awkward spot.
local disturb = ... or function() end
local luahotfix = require "luahotfix"

local sources = {}
local t = { disturb = disturb }
luahotfix.set_loader(function(name) return sources[name], name .. ".lua" end)

function t.write(name, source) sources[name] = source end

function t.load(name, source)
  t.write(name, source)
  return (require(name))
end

function t.edit(name, from, to)
  local first, last = sources[name]:find(from, 1, true)
  assert(first, "the case edits text that is not there: " .. from)
  t.write(name, sources[name]:sub(1, first - 1) .. to .. sources[name]:sub(last + 1))
end

function t.eq(got, want)
  if not rawequal(got, want) then error(("got %s, want %s"):format(tostring(got), tostring(want)), 2) end
end

function t.has(text, part)
  if not tostring(text):find(part, 1, true) then error(("no %q in:\n%s"):format(part, tostring(text)), 2) end
end

local function disturbed(action, ...)
  disturb()
  local report, message = action(...)
  disturb()
  return report, message
end

function t.reload(...) return (assert(disturbed(luahotfix.reload, ...))) end
function t.rollback() return (assert(disturbed(luahotfix.rollback))) end

-- Returns the message.
function t.refused(...)
  local report, message = disturbed(luahotfix.reload, ...)
  if report or type(message) ~= "string" then error("the reload should have been refused with a message", 2) end
  return message
end

-- Makes each pair of edits to module "m", and reloads it.
function t.change(...)
  local edits = { ... }
  for i = 1, #edits, 2 do t.edit("m", edits[i], edits[i + 1]) end
  return t.reload("m")
end

-- The notes of a report that say that something was not applied, as "outcome subject".
function t.warnings(report)
  local found = {}
  for _, module in ipairs(report.modules) do
    for _, note in ipairs(module.notes) do
      if note.reason then found[#found + 1] = note.outcome .. " " .. note.subject end
    end
  end
  return table.concat(found, "; ")
end

return t
