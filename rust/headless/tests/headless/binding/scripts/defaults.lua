local check = require("check")

check.case("arguments that are left out get the exported defaults", function()
    local Stroll = UE.ABindingActor.Stroll
    check.equal({ Stroll(), Stroll(1), Stroll(nil, false), Stroll(1, nil, 0) }, { "3 1 7", "1 1 7", "3 0 7", "1 1 0" })
end)
