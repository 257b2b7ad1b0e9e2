---@class Wrong : AEntity
local M = UnLua.Class()

function M:ReceiveBeginPlay()
    self:Hurt("a lot") -- param-type-mismatch
    self:Hurt() -- missing-parameter
    self:Heal() -- undefined-field
    print(UE.ANoSuchActor) -- undefined-field
    print(UE.FVector(1, 2, 3).W) -- undefined-field
    print(UE.EEndPlayReason.Bored) -- undefined-field
    self:Hurt(self.Inventory[1]) -- param-type-mismatch
    self:Hurt(self:K2_GetActorLocation()) -- param-type-mismatch
    UE.UKismetSystemLibrary.Delay(self, 1, "LatentInfo") -- redundant-parameter
end

return M
