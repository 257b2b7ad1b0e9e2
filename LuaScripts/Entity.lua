-- The script of BP_Entity. Edit and save it while the game runs: the code changes and the state stays.
-- Key 1 calls PrintString, key 3 calls TestString, and key 5 hurts the entity.

---@class Entity
---@field Health integer
---@field Inventory any A live TArray of strings.
---@field OnHurt any
---@field Overridden table<string, function>
---@field presses integer
local Entity = UnLua.Class()

local FULL_HEALTH = 100
local HEALING_PER_SECOND = 5
local RESPAWN_SECONDS = 2

function Entity:Initialize()
    self.presses = 0
end

function Entity:ReceiveBeginPlay()
    self.Inventory:Add("potion")
    self.OnHurt:Add(self, self.OnDamage)
    UE.UKismetSystemLibrary.K2_SetTimerDelegate({ self, self.Recover }, 1, true)
end

-- Overrides the Blueprint's function. Delete it, and the Blueprint's own body runs again.
function Entity:PrintString()
    self.presses = self.presses + 1
    self:Say("PrintString from Lua, press " .. self.presses)
end

-- Take the comment marks away to override the C++ function too.
-- function Entity:TestString()
--     self:Say("TestString from Lua")
--     self.Overridden.TestString(self)
-- end

---@param damage integer
function Entity:OnDamage(damage)
    self:Say(("Lost %d health, %d left"):format(damage, self.Health))
    if self.Health > 0 or damage == 0 then
        return
    end
    local potion = self.Inventory:Find("potion")
    if potion > 0 then
        self.Inventory:Remove(potion)
        self.Health = FULL_HEALTH // 2
        self:Say("Drank a potion")
    else
        coroutine.wrap(self.Respawn)(self)
    end
end

function Entity:Recover()
    if self.Health > 0 then
        self.Health = math.min(self.Health + HEALING_PER_SECOND, FULL_HEALTH)
    end
end

function Entity:Respawn()
    self:Say("Down")
    UE.UKismetSystemLibrary.Delay(self, RESPAWN_SECONDS)
    self.Health = FULL_HEALTH
    self.Inventory:Add("potion")
    self:Say("Up again")
end

---@param text string
function Entity:Say(text)
    UE.UKismetSystemLibrary.PrintString(self, text)
end

return Entity
