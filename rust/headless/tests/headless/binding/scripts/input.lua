local check = require("check")
local case, equal, fails = check.case, check.equal, check.fails

local NOTE = "function M:Note(text) self.log = (self.log or '') .. text .. ' ' end\n"
local player

local function play(body, super)
    if player then
        player:K2_DestroyActor()
    end
    local module, edit = check.module(NOTE .. body, super)
    player = check.spawn(module)
    player:TakeInput()
    check.command("tick 1")
    return function(lines)
        edit(NOTE .. lines)
    end
end

local function press(...)
    player.log = ""
    for _, key in ipairs({ ... }) do
        check.command("key " .. key)
    end
    return player.log
end

case("handlers are found by the names of keys, also when made in a loop", function()
    play([[for _, name in ipairs({ "A", "B" }) do
            M[name .. "_Pressed"] = function(self, key) self:Note(key.KeyName) end
        end
        function M:B_Released() self:Note("up") end]])
    equal(press("A", "B", "C"), "A B up ")
end)

case("handlers are found by the names of actions and axes", function()
    play([[function M:Jump_Pressed(key) self:Note(key.KeyName) end
        function M:MoveForward(value) if value ~= 0 then self:Note(value) end end]])
    equal(press("SpaceBar", "W"), "SpaceBar 1.0 ")
end)

case("UnLua.Input binds keys with modifiers, actions and axes", function()
    play([[UnLua.Input.BindKey(M, "S", "Pressed", function(self) self:Note("save") end, { Ctrl = true })
        UnLua.Input.BindAction(M, "Jump", "Released", function(self) self:Note("land") end)
        UnLua.Input.BindAxis(M, "MoveForward", function(self, value) if value > 0 then self:Note("go") end end)]])
    equal(press("S", "Ctrl+S", "SpaceBar", "W"), "save land go ")
    fails("there is no key called 'Nope'", UnLua.Input.BindKey, {}, "Nope", "Pressed", print)
    fails("expected Pressed", UnLua.Input.BindKey, {}, "A", "Down", print)
end)

case("a child's handler replaces its parent's, unless it says otherwise", function()
    local base = check.module([[function M:A_Pressed() self:Note("base") end
        function M:B_Pressed() self:Note("base") end]])
    play([[function M:A_Pressed() self:Note("child") end
        UnLua.Input.BindKey(M, "B", "Pressed", function(self) self:Note("child") end,
            { OverrideParentBinding = false, ConsumeInput = false })]], base)
    equal(press("A", "B"), "child child base ")
end)

case("a reload adds and removes handlers, and never doubles them", function()
    local function bind(key, word)
        return ("UnLua.Input.BindKey(M, %q, 'Pressed', function(self) self:Note(%q) end)\n"):format(key, word)
    end
    local edit = play(bind("A", "one") .. "function M:B_Pressed() self:Note('b') end")
    for round = 1, 3 do
        edit(bind("A", "one") .. ("function M:B_Pressed() self:Note('b%d') end"):format(round))
    end
    equal(press("A", "B"), "one b3 ")
    edit(bind("A", "two") .. "function M:C_Pressed() self:Note('c') end")
    equal(press("A", "B", "C"), "two c ")
    edit(bind("D", "d"))
    equal(press("A", "B", "C", "D"), "d ")
    assert(require("luahotfix").rollback())
    equal(press("A", "B", "C", "D"), "two c ")
end)

case("a touch gives its finger and place", function()
    play("function M:Touch_Pressed(finger, place) self:Note(finger .. ' at ' .. place.Y) end")
    player:Touch(UE.FVector(3, 4, 0))
    equal(player.log, "1 at 4.0 ")
end)
