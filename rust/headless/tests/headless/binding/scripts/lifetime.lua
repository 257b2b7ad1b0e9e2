local check = require("check")
local case, equal, fails, spawn = check.case, check.equal, check.fails, check.spawn
local Rig = UE.UBindingRig

case("a destroyed object is a Lua error, before and after it is collected", function()
    for _, actor in ipairs({ spawn(), spawn((check.module(""))) }) do
        actor:K2_DestroyActor()
        for _ = 1, 2 do
            equal({ actor:IsValid(), UE.UKismetSystemLibrary.IsValid(actor) }, { false, false })
            fails("released object", function() return actor.Health end)
            fails("released object", function() actor.Health = 1 end)
            fails("released object", function() actor:Ask(1) end)
            fails("released object", function() spawn().Record.Friend = actor end)
            check.collect()
        end
    end
end)

case("a handle never names the object that took its address", function()
    local old = {}
    for index = 1, 50 do
        old[index] = NewObject(UE.UBindingKinds)
    end
    check.collect()
    for index = 1, 50 do
        equal({ NewObject(UE.UBindingKinds):IsValid(), old[index]:IsValid() }, { true, false })
    end
end)

case("an object of an unloaded class still answers", function()
    local actor = spawn(nil, LoadClass("/Game/Binding/BP_Actor"))
    local twice = actor.Twice
    actor:K2_DestroyActor()
    check.collect()
    equal(actor:IsValid(), false)
    fails("has been unloaded", twice, spawn(), 1)
    equal(spawn(nil, LoadClass("/Game/Binding/BP_Actor")):Twice(2), 4)
end)

case("a struct or array kept past its owner is a Lua error", function()
    local actor = spawn()
    local place, scores = actor.Record.Place, actor.Scores
    place.X = 3
    scores:Add(1)
    equal({ actor.Record.Place.X, actor.Scores[1] }, { 3.0, 1 })
    actor:K2_DestroyActor()
    check.collect()
    fails("belongs to a released object", function() return place.X end)
    fails("belongs to a released object", scores.Add, scores, 1)
end)

case("a reference keeps the Lua value that it is part of", function()
    local numbers = UE.FBindingRecord({ Numbers = { 4 } }).Numbers
    collectgarbage()
    equal(numbers[1], 4)
end)

case("a reference into a container that grew is a Lua error", function()
    local actor = spawn()
    actor.Records:Add({ Label = "first" })
    actor.Places:Add("a", UE.FVector())
    local record, place = actor.Records[1], actor.Places:FindRef("a")
    actor.Records:Resize(1000)
    actor.Places:Clear()
    fails("has grown or shrunk", function() return record.Label end)
    fails("has grown or shrunk", function() place.X = 1 end)
end)

case("values in Lua neither keep objects nor point to dead ones", function()
    local object, array, set = NewObject(UE.UBindingKinds), UE.TArray(UE.UObject), UE.TSet(UE.UObject)
    local record = UE.FBindingRecord({ Friend = object })
    array:Add(object)
    set:Add(object)
    check.collect()
    NewObject(UE.UBindingKinds)
    equal({ object:IsValid(), #array, #set, array[1], record.Friend }, { false, 1, 0 })
end)

case("Ref pins an object until the pin is dropped or Unref is called", function()
    local dropped, released = NewObject(UE.UBindingKinds), NewObject(UE.UBindingKinds)
    local pins = { UnLua.Ref(dropped), UnLua.Ref(released) }
    check.collect()
    equal({ dropped:IsValid(), released:IsValid(), #pins }, { true, true, 2 })
    pins[1] = false
    UnLua.Unref(released)
    check.collect()
    equal({ dropped:IsValid(), released:IsValid() }, { false, false })
end)

case("self is let go with its object", function()
    local selves = setmetatable({ spawn((check.module(""))) }, { __mode = "v" })
    selves[1]:K2_DestroyActor()
    check.collect()
    equal(#selves, 0)
end)

local function destroys_all_it_constructs(body)
    local actor = spawn((check.module("function M:Describe(subject) return self.describe(subject) end")))
    check.collect()
    local before = Rig.LiveRecords()
    body(actor)
    actor.describe = nil
    collectgarbage()
    equal(Rig.LiveRecords(), before)
end

case("each level of a re-entrant call keeps its own arguments", function()
    destroys_all_it_constructs(function(actor)
        function actor.describe(subject)
            return (#subject.Label < 3 and actor:CallDescribe(subject.Label .. "x") or "") .. subject.Label
        end
        equal(actor:CallDescribe("a"), "a(ax(axx(axx)axxax)axa)a")
    end)
end)

case("an error through Lua, C++ and Lua is logged, and the next call works", function()
    destroys_all_it_constructs(function(actor)
        function actor.describe(subject)
            return assert(subject.Label == "good" and "fine", "raised inside")
        end
        equal(actor:CallDescribe("bad"), "bad()bad")
        check.logged("raised inside")
        check.logged("stack traceback")
        equal(actor:CallDescribe("good"), "good(fine)good")
    end)
end)

case("an error among the arguments destroys those already made", function()
    destroys_all_it_constructs(function(actor)
        fails("expected", function() actor.Records = { { Label = "a" }, { Label = "b" }, 3 } end)
        fails("expected", actor.Object.Describe, actor, { Label = "a", Numbers = { "x" } })
    end)
end)

case("runaway recursion through the engine is an error", function()
    destroys_all_it_constructs(function(actor)
        function actor.describe()
            return #actor:CallDescribe("again")
        end
        actor:CallDescribe("start")
        check.logged("runaway recursion")
    end)
end)

case("a yield inside an override is an error", function()
    destroys_all_it_constructs(function(actor)
        actor.describe = coroutine.yield
        equal(actor:CallDescribe("a"), "a()a")
        check.logged("attempt to yield")
    end)
end)

case("an argument may be kept after its call", function()
    destroys_all_it_constructs(function(actor)
        local kept
        function actor.describe(subject)
            kept = subject
            return ""
        end
        actor:CallDescribe("kept")
        equal(kept.Label, "kept")
    end)
end)

case("a finalizer cannot free what the binding is reading", function()
    local array, message = UE.TArray(0), nil
    array:Add(1)
    setmetatable({}, { __gc = function() message = select(2, pcall(array.Clear, array)) end })
    collectgarbage()
    equal({ #array, message:match("__gc") }, { 1, "__gc" })
end)

case("a metatable cannot be moved to another object", function()
    fails("protected metatable", setmetatable, spawn((check.module(""))), {})
    equal({ type(getmetatable(spawn())), getmetatable(UE.FVector()) }, { "string", "FVector" })
end)
