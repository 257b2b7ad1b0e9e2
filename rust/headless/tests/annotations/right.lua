---@class Right : BP_Awkward_C
local M = UnLua.Class()

function M:ReceiveBeginPlay()
    self.Overridden.ReceiveBeginPlay(self)
    self.count = self.Health + self["Hit Points"] + self.private
    self:Hurt(self.count)
    self["Open Door"](self, true, 2)
    self.Inventory:Add(self.Inventory[1]:upper())
    self.OnHurt:Add(self, self.Wander)
    UE.UKismetSystemLibrary.K2_SetTimerDelegate({ self, self.Wander }, 1, true)
    UE.UKismetSystemLibrary.PrintString(self, self:GetName())
end

function M:Wander()
    local place = self:K2_GetActorLocation() + UE.FVector(1, 2, 3) * 2
    local found, total = self:Total({ 1, 2 })
    local other = self:GetWorld():SpawnActor(UE.AEntity, UE.FTransform())
    local entity = self:GetOwner():Cast(UE.AEntity)
    if entity and found and self:IsA(UE.AActor) then
        entity:Hurt(total + #self.Inventory + UE.EEndPlayReason.Quit)
    end
    UE.UKismetSystemLibrary.Delay(other, place:Size() + place.X)
    return self.Places:Find("home")
end

return M
