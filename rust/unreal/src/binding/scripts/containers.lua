-- The constructors of containers, and those methods that need nothing of the engine.
---@type table<string, any>, table<string, any>
local native, hooks = ...

for _, name in ipairs({ "TArray", "TSet", "TMap" }) do
    UE[name] = setmetatable(hooks[name], {
        __call = function(_, ...)
            return native.new_container(name, ...)
        end,
    })
end

function UE.TArray:Shuffle()
    for last = self:Length(), 2, -1 do
        self:Swap(last, math.random(last))
    end
end

--- A hint that scripts give UnLua. An array grows by doubling, so nothing is set aside.
---@return boolean is_empty
function UE.TArray:Reserve()
    return self:Length() == 0
end
