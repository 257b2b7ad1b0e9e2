-- Runs every case in a stock Lua that can require the loadable module: lua run.lua CASES_FILE...
-- Each case gets a process of its own, started as: lua run.lua --case CASES_FILE INDEX COLLECTOR
local folder = arg[0]:match("^(.*/)") or ""

if arg[1] == "--case" then
  local disturb = dofile(folder .. "collector.lua")[arg[4]]()
  dofile(arg[2])[tonumber(arg[3])].body(assert(loadfile(folder .. "driver.lua"))(disturb))
  return
end

local function quote(word) return "'" .. tostring(word):gsub("'", "'\\''") .. "'" end

local collectors = { "untouched", "incremental", _VERSION ~= "Lua 5.3" and "generational" or nil }
local passed, failed, skipped = 0, 0, 0
for _, file in ipairs(arg) do
  for index, case in ipairs(dofile(file)) do
    local ok = case.needs == nil or case.needs == _VERSION
    if ok then
      for _, collector in ipairs(collectors) do
        ok = ok and os.execute(table.concat({ quote(arg[-1]), quote(arg[0]), "--case", quote(file), index, collector }, " "))
      end
      passed, failed = passed + (ok and 1 or 0), failed + (ok and 0 or 1)
      if not ok then print("FAIL " .. case.name) end
    else
      skipped = skipped + 1
      print(("%s needs %s"):format(case.name, case.needs))
    end
  end
end
print(("%d passed, %d failed, %d skipped"):format(passed, failed, skipped))
os.exit(failed == 0 and passed > 0)
