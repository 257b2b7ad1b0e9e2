-- Runs in the headless game, and prints one row for each figure.

local hotfix = require("luahotfix")
local Timings = UE.UProbeTimings

local TURNS = 15
local CALLS = 200000
local MODULE = "local M = UnLua.Class()\nfunction M:Greet() return '%s' end\nfunction M:Ping() end\nreturn M\n"

---@param sample fun(turn: integer): number
---@return number
local function median(sample)
    local samples = {}
    for turn = 1, TURNS do
        samples[turn] = sample(turn)
    end
    table.sort(samples)
    return samples[TURNS // 2 + 1]
end

---@param action function
---@return number microseconds
local function time(action)
    local start = Timings.Seconds()
    action()
    return (Timings.Seconds() - start) * 1e6
end

---@param measure string
---@param figure number
---@param most number?
---@param detail string
local function row(measure, figure, most, detail)
    print(("ROW|%s|%f|%s|%s"):format(measure, figure, most or "", detail))
end

---@param measure string
---@param ours number
---@param theirs number
---@param unit string
---@param most number?
local function ratio(measure, ours, theirs, unit, most)
    row(measure, ours / theirs, most, ("%.0f %s against %.0f %s"):format(ours, unit, theirs, unit))
end

---@param path string
---@param text string
local function save(path, text)
    local file = assert(io.open(path, "w"))
    assert(file:write(text))
    assert(file:close())
end

---@param object any
---@param name string
---@return number nanoseconds
local function event(object, name)
    return median(function()
        return Timings.TimeEvent(object, name, CALLS)
    end)
end

local function marked_function()
    local plain, marked = math.huge, math.huge
    for _ = 1, TURNS do
        plain = math.min(plain, Timings.TimeDirectCall(false, CALLS * 50))
        marked = math.min(marked, Timings.TimeDirectCall(true, CALLS * 50))
    end
    local detail = ("%.2f ns against %.2f ns"):format(marked, plain)
    row("Nanoseconds that LUAHOTFIX_PATCHABLE adds, unpatched", marked - plain, 1, detail)

    hotfix.patch("ProbeTimings", "Marked", function(_, total, step)
        return (total ~ step) & 0xffff
    end)
    local patched = median(function()
        return Timings.TimeDirectCall(true, CALLS)
    end)
    row("Nanoseconds for a patched C++ function", patched, nil, "two integers in, one out")
end

---@param world any
local function hooked_function(world)
    local named, bystander = world:SpawnActor(UE.ANativeProbe), world:SpawnActor(UE.AProbe)
    local unhooked = event(bystander, "Twice")
    hotfix.patch(UE.ANativeProbe, "Twice", function(original, self, value)
        return original(self, value)
    end)
    ratio("A patch that calls its original, against no patch", event(named, "Twice"), unhooked, "ns")
    ratio("An object that the patch does not cover, against no patch", event(bystander, "Twice"), unhooked, "ns")
    hotfix.unpatch(UE.ANativeProbe, "Twice")
end

---@param world any
local function new_objects(world)
    local function make(class, count)
        return time(function()
            for _ = 1, count do
                world:SpawnActor(class)
            end
        end) * 1000 / count
    end
    local few, plain = make(UE.ANativeProbe, 2000), make(UE.AActor, 2000)
    ratio("Spawning a bound actor, against a plain one", few, plain, "ns")
    ratio("Spawning each of 20,000 bound actors, against each of 2,000", make(UE.ANativeProbe, 20000), few, "ns", 1.2)
end

---@param folder string
---@param world any
local function many_scripts(folder, world)
    local bound = 0
    local function reload_among(count)
        for index = bound + 1, count do
            save(("%s/Script%d.lua"):format(folder, index), MODULE:format("first"))
            world:SpawnActorEx(UE.AProbe, nil, nil, "Script" .. index)
        end
        bound = count
        return median(function(turn)
            save(folder .. "/Thing.lua", MODULE:format(turn))
            return time(function()
                assert(hotfix.reload("Thing"))
            end)
        end)
    end
    local few = reload_among(10)
    ratio("Reloading one module among 1,000 bound, against among 10", reload_among(1000), few, "us")
end

local function many_patches()
    local function add(count)
        collectgarbage()
        return time(function()
            for _ = 1, count do
                hotfix.patch(UE.AProbe, "Mix", print)
            end
        end)
    end
    local few = add(200)
    ratio("Making 2,000 patches, against 200", add(2000), few, "us", 12)
end

---@param folder string
return function(folder)
    save(folder .. "/Thing.lua", MODULE:format("first"))
    local world = UE.UProbeLibrary.GameWorld()
    marked_function()
    hooked_function(world)
    new_objects(world)
    many_scripts(folder, world)
    many_patches()
end
