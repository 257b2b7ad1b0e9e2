-- The soak's world: objects and coroutines, with a record of what each must hold.

local P = require("probe")
local Thing = require("Thing")

local soak = {}
local CLASSES = { "Parent", "Heir", "Derived" }
local objects, workers, calls = {}, {}, 0

local function spawn(index)
    objects[index] = { it = P.spawn(CLASSES[index % #CLASSES + 1]), count = 0 }
end

function soak.start(object_count, worker_count)
    math.randomseed(7)
    for index = 1, object_count do
        spawn(index)
    end
    for index = 1, worker_count do
        workers[index] = { resume = coroutine.wrap(Thing.Work), turns = 0 }
    end
end

function soak.replace_some()
    for _ = 1, 5 do
        local index = math.random(#objects)
        objects[index].it:K2_DestroyActor()
        spawn(index)
    end
    workers[math.random(#workers)] = { resume = coroutine.wrap(Thing.Work), turns = 0 }
end

function soak.collect(is_generational)
    collectgarbage(is_generational and "generational" or "incremental")
    collectgarbage("step")
end

local function check_object(entry)
    entry.it:RelaySpeak()
    entry.count, calls = entry.count + 1, calls + 1
    assert(entry.it.count == entry.count, "an object lost its state")
end

local function check_worker(worker, version)
    local turns, seen = worker.resume()
    worker.turns = worker.turns + 1
    assert(turns == worker.turns and seen == version, "a coroutine lost its state or runs old code")
end

function soak.check(version, overrides)
    for _ = 1, 5 do
        local entry = objects[math.random(#objects)]
        check_object(entry)
        assert((entry.it:CppGreet() == "Lua") == (overrides & 1 ~= 0), "Greet is bound wrongly")
        assert((entry.it:RelayLabel() == -1) == (overrides & 2 ~= 0), "Label is bound wrongly")
        check_worker(workers[math.random(#workers)], version)
    end
    local running, counted = Thing.Version()
    return running == version and counted == calls
end

function soak.check_all()
    for _, entry in ipairs(objects) do
        check_object(entry)
    end
    for _, worker in ipairs(workers) do
        check_worker(worker, (Thing.Version()))
    end
    return select(2, Thing.Version()) == calls
end

function soak.size()
    collectgarbage()
    collectgarbage()
    return math.floor(collectgarbage("count")), P.CountFunctions()
end

return soak
