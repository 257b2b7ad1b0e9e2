-- A reload that does one of everything, for running with too little memory.
-- Returns a function that describes the module, so that a mixture of versions would show.
local t = ...
local m = t.load("m", [[
local M = { gone = 1, rows = { { id = 1, n = 0 } } }
local step, calls = 1, 0
function M.make(n) return function() return n end end
function M.task() coroutine.yield() return 'first' end
function M.old() calls = calls + 1 return step end
return M]])
local held, task = m.make(5), coroutine.wrap(m.task)
task()
t.write("m", [[
local M = { rows = { { id = 0, n = 0 }, { id = 1, n = 0 } }, new = math.max(1, 2) }
local step, calls = 2, 0
local bonus = step * 10
function M.make(n) return function() return n + bonus end end
function M.task() return 'second' end
function M.fresh() return step end
for i = 1, 2 do M[i] = function() return i end end
function M.__reload() M.migrated = true end
return M]])

local function describe()
  local step = (m.old or m.fresh)()
  return ("%s %s %s %s %s %s %s"):format(held(), m.make(1)(), step, m.gone, m.new, #m.rows, m[2] and m[2]())
end

return describe, function()
  collectgarbage()
  t.eq(task(), "first")
end
