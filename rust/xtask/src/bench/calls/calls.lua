-- Times each kind of call through the binding and by hand, in turns, and prints one line for each.
local Subject = UE.UBindingSubject
local ROUNDS, TURNS = 5000, 201

---@type { [1]: string, [2]: string, plain: boolean?, on_self: boolean? }[]
local STATEMENTS = {
    { "Lua calls a UFunction: empty", "object:Nothing()", plain = true },
    { "Lua calls a UFunction: integers", "local _ = object:Sum(round, 2)", plain = true },
    { "Lua calls a UFunction: string", "local _ = object:SameString('a line of ordinary text')" },
    { "Lua calls a UFunction: vector", "local _ = object:SameVector(vector)" },
    { "Lua calls a UFunction: object", "local _ = object:SameObject(object)", plain = true },
    { "Lua calls a UFunction kept in a local: empty", "nothing(object)" },
    { "Lua calls a UFunction kept in a local: integers", "local _ = sum(object, round, 2)" },
    { "Lua calls a UFunction on self: integers", "local _ = object:Sum(round, 2)", on_self = true },
    { "Property read", "local _ = object.Count", plain = true },
    { "Property write", "object.Count = round", plain = true },
    { "Property read on self", "local _ = object.Count", on_self = true },
    { "Property write on self", "object.Count = round", on_self = true },
    { "Array element read", "local _ = items[3]", plain = true },
    { "Array element write", "items[3] = round", plain = true },
}

local LOOP = [[
local object, rounds, vector = ...
local items, nothing, sum = object.Items, object.Nothing, object.Sum
for round = 1, rounds do %s end]]

local MODULE = [[
local M = UnLua.Class()
function M:OnNothing() end
function M:OnSum(left, right) return left + right end
%s
return M]]

---@param body fun(rounds: integer)
---@return number seconds
local function time(body)
    local start = Subject.Seconds()
    body(ROUNDS)
    return Subject.Seconds() - start
end

---@param samples number[]
---@return number
local function median(samples)
    table.sort(samples)
    return samples[#samples // 2 + 1]
end

---@param name string
---@param ours function
---@param theirs function
---@param plain? boolean
local function compare(name, ours, theirs, plain)
    if Subject.Allocations() >= 0 then
        local function count(rounds)
            local before = Subject.Allocations()
            ours(rounds)
            return Subject.Allocations() - before
        end
        -- The first run fills caches. The difference leaves out what it takes to start a run.
        count(ROUNDS)
        local made = count(2 * ROUNDS) - count(ROUNDS)
        return plain and print(("BENCH|allocations|%s|%d|%d"):format(name, made, ROUNDS))
    end
    local first, second = {}, {}
    for turn = 1, TURNS do
        first[turn], second[turn] = time(ours), time(theirs)
    end
    print(("BENCH|call|%s|%f|%f"):format(name, median(first) / ROUNDS * 1e9, median(second) / ROUNDS * 1e9))
end

---@param folder string
---@param holder any
---@param module string
---@param objects integer
---@return number microseconds for a reload that adds or removes an override
local function time_rebinding(folder, holder, module, objects)
    for _ = #holder.Crowd + 1, objects do
        holder.Crowd:Add(NewObject(Subject, nil, nil, module))
    end
    collectgarbage()
    local samples = {}
    for turn = 1, 60 do
        local override = turn % 2 == 1 and "function M:HandNothing() end" or ""
        UE.UBindingRig.SaveFile(("%s/%s.lua"):format(folder, module), MODULE:format(override))
        samples[turn] = time(function()
            assert(require("luahotfix").reload(module))
        end)
    end
    return median(samples) * 1e6
end

---@param folder string
return function(folder)
    UE.UBindingRig.SaveFile(folder .. "/Subject.lua", MODULE:format(""))
    local bound = NewObject(Subject, nil, nil, "Subject")
    for _, case in ipairs(STATEMENTS) do
        local text, vector = LOOP:format(case[2]), UE.FVector(1, 2, 3)
        local object, loop = case.on_self and bound or bound.Object, assert(load(text))
        compare(case[1], function(rounds)
            loop(object, rounds, vector)
        end, function(rounds)
            bound:RunByHand(text, rounds)
        end, case.plain)
    end
    bound:RunByHand("", 0)
    for _, event in ipairs({ { "empty", "Nothing" }, { "integers", "Sum" } }) do
        compare("The engine calls a Lua override: " .. event[1], function(rounds)
            bound:Send("On" .. event[2], rounds)
        end, function(rounds)
            bound:Send("Hand" .. event[2], rounds)
        end, true)
    end
    if Subject.Allocations() < 0 then
        local few = time_rebinding(folder, bound, "Subject", 100)
        local many = time_rebinding(folder, bound, "Subject", 100000)
        print(("BENCH|rebind|Rebinding after a reload, 100,000 objects against 100|%f|%f"):format(many, few))
    end
end
