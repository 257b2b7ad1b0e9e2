local check = require("check")

check.case("what a script kept from before a recompile finds the new function, or is an error", function()
    local class = LoadClass("/Game/Binding/BP_Actor")
    local actor = check.spawn(nil, class)
    local twice, scores, heard = actor.Twice, actor.Scores, nil
    local source = check.spawn()
    source.OnScored:Add(source, function(_, points) heard = points end)
    check.equal(actor.Level, 3)

    UE.UProbeLibrary.Recompile(class)
    local new = check.spawn(nil, class)
    check.collect()
    source:Score(6, "")
    check.equal({ new.Level, heard, twice(new, 4) }, { 3, 6, 8, "from Blueprint" })
    check.fails("no longer valid", scores.Add, scores, 1)
end)
