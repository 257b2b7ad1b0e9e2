-- The module's own part: it finds scripts on package.path, and knows those that came before it.
local path = os.tmpname()
package.path = path .. "-?.lua"

local function write(name, text)
  local file = assert(io.open(path .. "-" .. name .. ".lua", "wb"))
  file:write(text)
  file:close()
end

write("early", "return {}")
write("late", "local n = 0\nreturn function() n = n + 1 return n end")
require "early"
local luahotfix = require "luahotfix"
local count = require "late"
count()

write("late", "local n = 0\nreturn function() n = n + 10 return n end")
assert(luahotfix.reload().modules[1].name == "late")
assert(count() == 11)
assert(select(2, luahotfix.reload "early"):find "loaded before luahotfix")
assert(select(2, pcall(require, "absent")):find(path .. "-absent.lua", 1, true))

package.loaded.luahotfix = nil
assert(require "luahotfix" == luahotfix)

for _, suffix in ipairs { "", "-early.lua", "-late.lua" } do assert(os.remove(path .. suffix)) end
print "1 passed, 0 failed"
