-- Ways to treat the collector. Each sets it up and returns what to do around every reload.
local ways = {}

local function steps(most)
  local turn = 0
  return function()
    turn = turn + 1
    for _ = 0, turn * 7 % most do collectgarbage("step", 0) end
  end
end

function ways.untouched() return function() end end

-- Tiny steps, so that reloads land in every phase of a cycle.
function ways.incremental()
  if _VERSION == "Lua 5.3" then
    collectgarbage("setpause", 100)
    collectgarbage("setstepmul", 50)
  else
    collectgarbage("incremental", 100, 50, 4)
  end
  return steps(97)
end

-- Enough young collections for old prototypes to be given young code. Lua 5.3 just takes steps.
function ways.generational()
  if _VERSION == "Lua 5.3" then return steps(4) end
  collectgarbage("generational", 5)
  return steps(4)
end

return ways
