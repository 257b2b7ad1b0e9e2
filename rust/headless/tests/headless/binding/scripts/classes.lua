local check = require("check")
local case, equal, fails, spawn = check.case, check.equal, check.fails, check.spawn

local function blueprint()
    return UE.UClass.Load("/Game/Binding/BP_Actor.BP_Actor_C")
end

case("the namespace loads native types by their prefixed names", function()
    equal(UE4, UE)
    equal(require("UnLua"), UnLua)
    equal(UE.AActor.StaticClass():GetName(), "Actor")
    blueprint()
    equal({ UE.UActor, UE.Actor, UE.ABP_Actor_C, UE.FNothing, UE[1], UE[""], UnLua.Nothing }, {})
end)

case("classes and objects load by path, and a miss is nil", function()
    local class = blueprint()
    equal(LoadClass("/Game/Binding/BP_Actor"), class)
    equal(UE.LoadClass("Blueprint'/Game/Binding/BP_Actor.BP_Actor'"), class)
    equal(LoadObject("/Game/Binding/BP_Actor.BP_Actor_C"), class)
    equal({ UE.UObject.Load("/Game/No.No"), UE.UClass.Load("/Game//No"), LoadObject("") }, {})
    check.logged("Failed to find object")
    equal(class:GetDefaultObject().Level, 3)
    equal({ class:IsChildOf(UE.AActor), UE.AActor.StaticClass():IsChildOf(class) }, { true, false })
end)

case("objects have their helpers", function()
    local actor = spawn()
    equal({ actor:IsValid(), actor:IsA(UE.AActor), actor:IsA(UE.UWorld) }, { true, true, false })
    equal({ actor:Cast(UE.AActor) == actor, actor:Cast(UE.UWorld) }, { true })
    equal(actor:GetClass(), actor:StaticClass())
    equal(actor:GetWorld(), UE.UBindingRig.GameWorld())
    equal(NewObject(UE.UBindingKinds, actor, "Part"):GetOuter(), actor)
    actor:Release()
    actor:Destroy()
    equal(tostring(actor), actor:GetName())
    fails("no such property", function() actor.Helth = 1 end)
end)

case("self finds its own fields, then the module, its parents, and reflection", function()
    local base = check.module("M.Shared = 'base'\nM.Deep = 'base'")
    local actor = spawn((check.module("M.Shared = 'child'", base)))
    equal({ actor.Shared, actor.Deep, actor.Health, actor.Missing }, { "child", "base", 100 })
    actor.Shared, actor.Health = "own", 7
    equal({ actor.Shared, rawget(actor, "Health"), actor.Object.Health }, { "own", nil, 7 })
    equal(actor.Super, require(base))
    equal({ type(actor), type(actor.Object) }, { "table", "userdata" })
end)

case("a dynamic bind runs Initialize with its table, and then BeginPlay", function()
    local module = check.module([[
        function M:Initialize(initial) self.steps = { initial.word } end
        function M:ReceiveBeginPlay() table.insert(self.steps, "begun") end]])
    local world = UE.UBindingRig.GameWorld()
    equal(spawn(module, blueprint(), { word = "a" }).steps, { "a", "begun" })
    local options = UE.FActorSpawnParameters()
    options.Name = "Chosen"
    local named = world:SpawnActorEx(blueprint(), UE.FTransform(), { word = "b" }, module, options)
    equal({ named:GetName(), named.steps }, { "Chosen", { "b", "begun" } })
    equal(NewObject(UE.UBindingKinds, nil, nil, module, { word = "c" }).steps, { "c" })
end)

case("a class that names a module is bound when a script first sees it", function()
    check.write("Things.Static", "local M = Class()\nfunction M:Initialize(it) self.word = it end\nreturn M")
    equal(spawn(nil, LoadClass("/Game/Binding/BP_Static"), "given").word, "given")
end)

case("nothing is made from bad arguments", function()
    local before = UE.UBindingRig.CountObjects("BindingActor")
    check.write("NoTable", "return 5")
    fails("module 'Absent' not found", spawn, "Absent")
    fails("must return a table", spawn, "NoTable")
    fails("not a class of actor", spawn, nil, UE.UBindingKinds)
    fails("use SpawnActor", NewObject, UE.ABindingActor)
    fails("is abstract", NewObject, UE.UBindingGreeter)
    NewObject(UE.UBindingKinds, nil, "Taken")
    fails("already has an object so named", NewObject, UE.UBindingRig, nil, "Taken")
    equal(UE.UBindingRig.CountObjects("BindingActor"), before)
end)

case("three levels of Super each run once, also after the base is reloaded", function()
    local base, edit = check.module("function M:Who() return 'base' end")
    local middle = check.module("function M:Who() return M.Super.Who(self) .. ' middle' end", base)
    local actor = spawn((check.module("function M:Who() return M.Super.Who(self) .. ' top' end", middle)))
    equal(actor:Who(), "base middle top")
    edit("function M:Who() return 'new' end\nfunction M:Added() return 1 end")
    equal({ actor:Who(), actor:Added() }, { "new middle top", 1 })
end)

case("self.Super in a middle level is a Lua error", function()
    local base = check.module("function M:Who() return 'base' end")
    local middle = check.module("function M:Who() return self.Super.Who(self) .. '!' end", base)
    local actor = spawn((check.module("", middle)))
    fails("stack overflow", actor.Who, actor)
end)

case("a Super that loops ends", function()
    local actor = spawn((check.module("M.Super = M")))
    equal(actor.Health, 100)
end)

case("Overridden calls the replaced body", function()
    local actor = spawn(check.module([[
        function M:Twice(number)
            local result, note = self.Overridden.Twice(self, number)
            return result + 1, note .. " and Lua"
        end
        M["Say Hello"] = function(self) return self.Overridden["Say Hello"](self) .. "!" end
        function M:Describe(subject) return self.Overridden.Describe(self, subject) .. "?" end]]), blueprint())
    actor:RunTwice()
    equal({ actor.Level, actor.Log }, { 7, "from Blueprint and Lua" })
    equal(actor.Object["Say Hello"](actor), "hello!")
    equal(actor:CallDescribe("a"), "a(C++ a?)a")
end)

case("the result comes first, and an output that was passed in is filled in place", function()
    local actor, spot, trail = spawn(), UE.FVector(), UE.TArray(0)
    equal({ actor:Measure(4, spot, nil, trail) }, { true, 8 })
    equal({ spot.X, trail:ToTable() }, { 4.0, { 4 } })
    local result, made, size, list = actor:Measure(5)
    equal({ result, made.X, size, list:ToTable() }, { true, 5.0, 10, { 5 } })
end)

case("an extra struct receives the result", function()
    local into = UE.FBindingRecord()
    local result = NewObject(UE.UBindingKinds):EchoStruct({ Label = "here" }, nil, into)
    equal({ into.Label, rawequal(result, into) }, { "here", true })
end)

case("an override returns its result and then its outputs", function()
    local function measured(body)
        return spawn((check.module("function M:Measure(seed, spot, size, trail) " .. body .. " end"))):CallMeasure(3)
    end
    equal(measured("return true, UE.FVector(seed), 5"), "1 x=3 size=5 trail=1")
    equal(measured("return false"), "0 x=-1 size=-1 trail=1")
    equal(measured("spot.X = 8 trail:Add(1) return true"), "1 x=8 size=-1 trail=2")
    equal(measured("return self.Overridden.Measure(self, seed, spot, size, trail)"), "1 x=3 size=6 trail=2")
    equal(measured(""), "0 x=-1 size=-1 trail=1")
    check.logged("Measure: the Lua function returned nothing")
    measured("return true, nil, 'big'")
    check.logged("parameter 'Size': expected int32, got string")
end)

case("a reference takes no place among the results, unless they came from the original", function()
    local function bumped(body)
        return spawn((check.module("function M:Bump(...) " .. body .. " end"))):CallBump(5)
    end
    equal(bumped("return 9"), "5 after 9")
    equal(bumped("return self.Overridden.Bump(self, ...)"), "6 after 5")
end)

case("static functions take a dot, and interfaces take the object", function()
    equal(UE.ABindingActor.Total({ 1 << 40, 2 }), (1 << 40) + 2)
    equal(UE.UBindingGreeter.Greet(NewObject(UE.UBindingKinds), "you"), "Hello, you")
    fails("expected UBindingGreeter", UE.UBindingGreeter.Greet, spawn(), "you")
    UE.UKismetSystemLibrary.PrintString(spawn(), "with its defaults")
    check.logged("with its defaults")
end)

case("enums have values and names", function()
    local Mood = UE.EBindingMood
    equal({ Mood.Angry, Mood:GetNameStringByValue(7), Mood.GetDisplayNameTextByValue(0) }, { 7, "Angry", "Calm" })
    equal(Mood:GetMaxValue(), 8)
    equal(LoadObject("/Script/BindingTests.EBindingMood").Angry, 7)
    equal({ UE.EKeys.SpaceBar.KeyName, UE.EKeys.Nonsense }, { "SpaceBar" })
end)

case("what is not supported yet says so", function()
    local actor = spawn()
    fails("network RPCs are not supported yet", actor.ServerJump, actor)
    fails("Enhanced Input is not supported yet", UnLua.EnhancedInput.BindAction, {}, "/Game/IA", "Started", print)
    spawn((check.module("function M:ServerJump_RPC() end\nfunction M:AnimNotify_Step() end")))
    check.logged("network RPCs are not supported yet")
    check.logged("animation notifies are not supported yet")
end)

case("logging reaches the engine's log", function()
    print("printed", 1, nil, UE.FIntPoint(1, 2))
    check.logged("printed\t1\tnil\tX=1 Y=2")
    UnLua.LogWarn("careful")
    check.logged("Warning: careful")
    UnLua.LogError("broken")
    check.logged("Error: broken")
end)

case("collision channels have the names that the project gave them", function()
    UE.UCollisionProfile.StaticClass():GetDefaultObject().DefaultChannelResponses = {
        { Name = "Boat", Channel = 16 },
        { Name = "Player", Channel = 14 },
        { Name = "Weapon", Channel = 15, bTraceType = true },
    }
    local channels, objects, traces = UE.ECollisionChannel, UE.EObjectTypeQuery, UE.ETraceTypeQuery
    equal({ channels.Pawn, channels.Weapon, channels.ECC_WorldStatic }, { 2, 15, 0 })
    equal({ objects.PhysicsBody, objects.Player, objects.Boat, objects.Weapon }, { 3, 6, 7 })
    equal({ traces.Camera, traces.Weapon, traces.Player }, { 1, 2 })
end)

case("a method that a reload adds to an engine type reaches objects that lacked it", function()
    local module, edit = check.module("")
    local actor = spawn(module)
    equal({ actor.Wave, UE.FVector().Wave }, {})
    edit("function UE.AActor:Wave() return self.Health end\nfunction UE.FVector:Wave() return self.X end")
    equal({ actor:Wave(), UE.FVector(2):Wave() }, { 100, 2.0 })
end)

case("a slip between a colon and a dot, or in a parent's name, is pointed out", function()
    local actor = spawn((check.module("")))
    fails("with a dot", function() actor.Overridden:Ask(1) end)
    fails("static function is called with a dot", function() UE.UKismetSystemLibrary:PrintString(actor, "x") end)
    check.write("Loop", "return UnLua.Class('Loop')")
    fails("inherits from itself", require, "Loop")
    fails("classes.lua", function() UnLua.Class("Nowhere") end)
end)

case("what is a class or a world only in name makes nothing", function()
    fails("class", NewObject, UE.UClass.StaticClass():GetDefaultObject())
    fails("made only by the engine", NewObject, UE.ULevel)
    equal(UE.UWorld.StaticClass():GetDefaultObject():SpawnActor(UE.AActor), nil)
end)
