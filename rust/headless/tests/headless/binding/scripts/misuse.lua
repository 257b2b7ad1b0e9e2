local check = require("check")

local function pool()
    local actor, bound, kinds = check.spawn(), check.spawn((check.module(""))), NewObject(UE.UBindingKinds)
    local looped = {}
    looped[1], looped.Place = looped, looped
    actor.Records:Resize(2)
    return {
        actor, bound, bound.Object, kinds, actor.Record, actor.Records, actor.Records[1], actor.Scores, actor.Kept,
        actor.Places, actor.Badges, actor.Question, actor.OnScored, actor.OnMoved, kinds.MapValue, kinds.ArrayValue,
        UE.TArray(UE.UObject), UE.TSet(UE.AActor), UE.TMap(UE.UObject, UE.FBindingRecord), UE.TArray(true),
        UE.FBindingRecord(), UE.FVector(1), UE.FQuat(), UE.FTransform(), UE.FColor(), UE.ABindingActor, UE.FVector,
        0, 1, 2, 3, -1, 0.5, 0 / 0, math.mininteger, math.maxinteger, true, false, "", "a", "\xFF", "/Script/Engine",
        {}, { 1, 2 }, { Label = "x" }, { actor, type }, { actor }, { Object = bound.Object }, looped, type,
        UE.UClass, UE.UClass:GetDefaultObject(), coroutine.running(), (actor.Scores:GetData()),
    }
end

local function sorted_keys(...)
    local keys = {}
    for _, source in ipairs({ ... }) do
        for key in pairs(source) do
            keys[#keys + 1] = key
        end
    end
    table.sort(keys)
    return keys
end

local NAMES = sorted_keys(UE.TArray, UE.TMap, UE.TSet, UE.FVector, UE.FTransform)
for name in ([[Bind Unbind Execute Broadcast IsBound Copy CopyFrom IsValid IsA Cast GetOuter GetClass GetName Health
    Record Records Scores Kept Places Badges Question OnScored Label Place Numbers Friend X Measure Bump Total Ask
    EchoStruct EchoArray EchoMap EchoSet EchoObject EchoWeak EchoSoft EchoClass EchoInterface EchoDelegate EchoName
    StructValue SetValue WeakValue K2_DestroyActor Fetch GetDefaultObject IsChildOf]]):gmatch("%S+") do
    NAMES[#NAMES + 1] = name
end

check.case("any method with any arguments works, or is an error that is a string", function()
    math.randomseed(4)
    local successes = 0
    for _ = 1, 20 do
        local values = pool()
        local function any()
            return values[math.random(#values + 4)]
        end
        local uses = {
            function(target, name) return target[name](target, any(), any(), any()) end,
            function(target, name) return target[name](target, any()) end,
            function(target, name) return target[name](any(), any()) end,
            function(target, name) return target[name] end,
            function(target, name) target[name] = any() end,
            function(target) return target[any()], target == any() end,
            function(target) target[any()] = any() end,
            function(target)
                local step, state, key = pairs(target)
                key = step(state, key)
                target:Add(any(), any())
                return step(state, key)
            end,
        }
        for step = 1, 6000 do
            local target = any()
            if type(target) == "userdata" then
                -- In a coroutine of its own, since a latent function yields.
                local use = coroutine.create(uses[math.random(#uses)])
                local worked, result = coroutine.resume(use, target, NAMES[math.random(#NAMES)])
                assert(worked or type(result) == "string" and not result:find("internal error"), result)
                successes = successes + (worked and 1 or 0)
                values[#values + 1] = worked and type(result) == "userdata" and result or nil
            end
            if step == 4000 then
                check.collect()
            end
        end
    end
    assert(successes > 5000, successes)
end)
