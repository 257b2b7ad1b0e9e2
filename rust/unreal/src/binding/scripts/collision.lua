-- The names that a project gives its collision channels. A packaged game has them in its collision profile alone.
---@type table<string, any>, table<string, any>
local _, hooks = ...

-- The engine's own channels, in the order of ECollisionChannel.
local BUILT_IN =
    { "WorldStatic", "WorldDynamic", "Pawn", "Visibility", "Camera", "PhysicsBody", "Vehicle", "Destructible" }

---@return { name: string, value: integer, is_trace: boolean }[]
local function channels()
    local found = {}
    for index, name in ipairs(BUILT_IN) do
        found[index] = { name = name, value = index - 1, is_trace = name == "Visibility" or name == "Camera" }
    end
    for _, custom in pairs(UE.UCollisionProfile.StaticClass():GetDefaultObject().DefaultChannelResponses) do
        found[#found + 1] = { name = custom.Name, value = custom.Channel, is_trace = custom.bTraceType }
    end
    table.sort(found, function(first, second)
        return first.value < second.value
    end)
    return found
end

--- Adds the channels to an enum, if it is one of the three that list them.
---@param enum_name string
---@param values table<string, integer>
function hooks.name_channels(enum_name, values)
    local is_query = enum_name == "EObjectTypeQuery" or enum_name == "ETraceTypeQuery"
    if not is_query and enum_name ~= "ECollisionChannel" then
        return
    end
    -- A query counts only the channels of its own kind.
    local count = 0
    for _, channel in ipairs(channels()) do
        if not is_query or channel.is_trace == (enum_name == "ETraceTypeQuery") then
            values[channel.name] = is_query and count or channel.value
            count = count + 1
        end
    end
end
