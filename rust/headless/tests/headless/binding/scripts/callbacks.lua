local check = require("check")
local case, equal, fails, spawn = check.case, check.equal, check.fails, check.spawn
local System = UE.UKismetSystemLibrary

local function proxies()
    return UE.UBindingRig.CountObjects("LuaHotfixCallback")
end

local function recorder()
    local calls = {}
    return calls, function(_, ...)
        calls[#calls + 1] = { ... }
    end
end

case("a single-cast delegate is bound, executed and unbound", function()
    local actor = spawn()
    actor.Question:Bind(actor, function(self, number) return self.Health + number end)
    equal({ actor:Ask(1), actor.Question:Execute(2), actor.Question:IsBound() }, { 101, 102, true })
    actor.Question = { actor, function() return 5 end }
    equal(actor:Ask(1), 5)
    actor.Question:Unbind()
    equal({ actor:Ask(1), actor.Question:Execute(1) }, { -1, 0 })
    fails("the owner: expected an object, got table", actor.Question.Bind, actor.Question, {}, print)
    fails("expected a function, got nil", actor.Question.Bind, actor.Question, actor)
end)

case("a listener is added once, and removed by its function", function()
    local actor, calls, record = spawn(), recorder()
    actor.OnScored:Add(actor, record)
    actor.OnScored:Add(actor, record)
    actor:Score(1, "C++")
    actor.OnScored:Broadcast(2, "Lua")
    actor.OnScored:Remove(actor, record)
    actor:Score(3, "too late")
    equal({ calls, actor.OnScored:IsBound() }, { { { 1, "C++" }, { 2, "Lua" } }, false })
end)

case("one function serves delegates of two signatures", function()
    local actor, calls, record = spawn(), recorder()
    actor.OnScored:Add(actor, record)
    actor.OnMoved:Add(actor, record)
    actor:Score(1, "a")
    actor.OnScored:Remove(actor, record)
    actor:Score(2, "b")
    actor.OnMoved:Broadcast(UE.FVector(1, 2, 3))
    equal(calls, { { 1, "a" }, { UE.FVector(1, 2, 3) } })
end)

case("a listener may remove itself, and one that fails does not stop the rest", function()
    local actor, calls, record = spawn(), recorder()
    local function once()
        actor.OnScored:Remove(actor, once)
        error("the listener failed")
    end
    actor.OnScored:Add(actor, once)
    actor.OnScored:Add(actor, record)
    actor:Score(1, "")
    actor:Score(2, "")
    check.logged("the listener failed")
    equal(#calls, 2)
end)

case("callbacks die with their owner, or when they have left every delegate", function()
    local before, source, owner, calls, record = proxies(), spawn(), spawn(), recorder()
    source.OnScored:Add(owner, record)
    owner.OnScored:Add(source, record)
    for number = 1, 20 do
        source.Question:Bind(source, function() return number end)
        source.OnMoved:Add(source, function() return number end)
    end
    source.OnMoved:Clear()
    source.Question:Unbind()
    equal(proxies(), before + 2)
    owner:K2_DestroyActor()
    source:Score(1, "")
    check.collect()
    equal({ #calls, proxies(), source.OnScored:IsBound() }, { 0, before, false })
end)

case("a delegate added before a reload runs the new code, and can still be removed", function()
    local module, edit = check.module("function M:Scored(points) self.Health = points end")
    local actor = spawn(module)
    actor.OnScored:Add(actor, actor.Scored)
    edit("function M:Scored(points) self.Health = -points end")
    actor:Score(4, "")
    actor.OnScored:Remove(actor, actor.Scored)
    actor:Score(5, "")
    equal(actor.Health, -4)
end)

case("a timer runs a function until it is cleared", function()
    local actor, calls, record = spawn(), recorder()
    System.K2_SetTimerDelegate({ actor, record }, 1, true)
    check.command("tick 130")
    System.K2_ClearTimerDelegate({ actor, record })
    check.command("tick 130")
    equal(#calls, 2)
end)

case("a latent call sleeps and resumes by itself", function()
    local actor, steps = spawn(), {}
    for _, seconds in ipairs({ 1, 0.5 }) do
        coroutine.wrap(function()
            System.Delay(actor, seconds)
            steps[#steps + 1] = seconds
            assert(pcall(System.Delay, actor, 1))
            steps[#steps + 1] = actor:Fetch()
        end)()
    end
    equal(steps, {})
    check.command("tick 70")
    equal(steps, { 0.5, 1 })
    check.command("tick 70")
    equal(steps, { 0.5, 1, 42, 42 })
end)

case("a latent call outside a coroutine or a world says so", function()
    local actor = spawn()
    actor.OnScored:Add(actor, function() System.Delay(actor, 1) end)
    actor:Score(1, "")
    check.logged("Delay is latent: call it in a coroutine")
    fails("needs an object that is in a world", System.Delay, nil, 1)
end)

case("a cancelled or orphaned latent call never resumes, and is released", function()
    local waiting, resumed = setmetatable({}, { __mode = "k" }), false
    for _, stop in ipairs({ "CancelLatentActions", "K2_DestroyActor" }) do
        local actor = spawn()
        coroutine.wrap(function()
            waiting[coroutine.running()] = true
            System.Delay(actor, 0.5)
            resumed = true
        end)()
        actor[stop](actor)
    end
    check.command("tick 60")
    collectgarbage()
    equal({ resumed, next(waiting) }, { false })
end)

case("a coroutine that was woken or closed by hand is left alone", function()
    local actor, steps = spawn(), 0
    local function body()
        System.Delay(actor, 0.1)
        steps = steps + 1
        coroutine.yield()
        steps = steps + 100
    end
    local woken, closed = coroutine.create(body), coroutine.create(body)
    for _, thread in ipairs({ woken, woken, closed }) do
        assert(coroutine.resume(thread))
    end
    coroutine.close(closed)
    check.command("tick 20")
    equal(steps, 1)
end)

case("an error after a latent call is logged with its traceback", function()
    coroutine.wrap(function()
        System.Delay(spawn(), 0.1)
        error("after the delay")
    end)()
    check.command("tick 20")
    check.logged("after the delay")
    check.logged("stack traceback")
end)

case("a latent call resumes after a reload, into the new code", function()
    local start = "function M:Start() UE.UKismetSystemLibrary.Delay(self, 0.5) self:Finish() end\n"
    local module, edit = check.module(start .. "function M:Finish() self.Health = 1 end")
    local actor = spawn(module)
    coroutine.wrap(actor.Start)(actor)
    edit(start .. "function M:Finish() self.Health = 2 end")
    check.command("tick 40")
    equal(actor.Health, 2)
end)
