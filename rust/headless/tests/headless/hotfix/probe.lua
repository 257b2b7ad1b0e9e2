-- What every test can use in the game's console.

local probe = setmetatable({}, { __index = UE.UProbeLibrary })

function probe.class(name)
    return UE.UClass.Load(("/Game/Overrides/BP_%s.BP_%s_C"):format(name, name))
end

function probe.spawn(class)
    return probe.GameWorld():SpawnActor(type(class) == "string" and probe.class(class) or class)
end

return probe
