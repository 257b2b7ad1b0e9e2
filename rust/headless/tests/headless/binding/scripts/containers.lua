local check = require("check")
local case, equal, fails, spawn = check.case, check.equal, check.fails, check.spawn

case("an array counts from one", function()
    local array = UE.TArray(0)
    equal({ array:Add(10), array:Add(20), array:AddUnique(10), array:AddUnique(30) }, { 1, 2, 1, 3 })
    equal({ array:Find(20), array:Find(99), array:Contains(30), array:LastIndex(), #array }, { 2, 0, true, 3, 3 })
    equal({ array:IsValidIndex(0), array:IsValidIndex(3), array[0], array[4] }, { false, true })
    array:Insert(5, 1)
    array:Insert(5, 5)
    array:Remove(2)
    array:Remove(array:Find(99))
    array:Swap(2, 3)
    array[1] = 6
    array:Set(2, 31)
    equal(array:ToTable(), { 6, 31, 20, 5 })
    array:Append(array)
    equal(array:RemoveItem(31), 2)
    array:Resize(7)
    equal(array:ToTable(), { 6, 20, 5, 6, 20, 5, 0 })
    array:Clear()
    equal({ array:Num(), array:Reserve(10) }, { 0, true })
end)

case("pairs and ipairs walk an array, and Shuffle keeps its elements", function()
    local array, seen = UE.TArray(""), {}
    array:Append({ "a", "b", "c" })
    for _, walk in ipairs({ pairs, ipairs }) do
        for index, item in walk(array) do
            seen[#seen + 1] = index .. item
        end
    end
    equal(table.concat(seen), "1a2b3c1a2b3c")
    array:Shuffle()
    local items = array:ToTable()
    table.sort(items)
    equal(items, { "a", "b", "c" })
end)

case("an array refuses what would not fit", function()
    local array = UE.TArray(0)
    fails("index 1 is out of range for a length of 0", array.Set, array, 1, 0)
    fails("out of range", array.Insert, array, 0, 2)
    fails("out of range", array.Swap, array, math.mininteger, 1)
    fails("holds at most", array.Resize, array, 1 << 40)
    fails("zero or more", array.Resize, array, -1)
    fails("TArray:Add: expected int32, got string", array.Add, array, "x")
    fails("expected a TArray, got FVector", array.Add, UE.FVector(), 1)
    fails("cannot hold", UE.TArray, array)
    fails("it has no hash", UE.TSet, UE.FBindingRecord)
    equal(#array, 0)
end)

case("Get copies, and GetRef and brackets do not", function()
    local array = UE.TArray(UE.FVector)
    array:Add(UE.FVector())
    array:Get(1).X = 1
    array:GetRef(1).Y = 2
    array[1].Z = 3
    equal(array[1], UE.FVector(0, 2, 3))
end)

case("properties are live, and results are copies", function()
    local actor = spawn()
    actor.Record.Place.X = 4
    actor.Record.Numbers:Add(1)
    actor.Records:Add(actor.Record)
    actor.Records[1].Numbers[1] = 2
    local copy = actor.Record:Copy()
    copy.Place.X = 5
    equal({ actor.Record.Place.X, actor.Record.Numbers[1], actor.Records[1].Numbers[1] }, { 4.0, 1, 2 })
    actor.Record:CopyFrom(copy)
    equal(actor.Record.Place.X, 5)
    actor.Records = { actor.Records[1], actor.Records[1] }
    equal(actor.Records[2].Numbers:ToTable(), { 2 })
end)

case("a map with holes is walked whole", function()
    local map, seen = UE.TMap(0, ""), {}
    for key = 1, 6 do
        map:Add(key, "old")
    end
    map:Add(6, "new")
    equal({ map:Remove(1), map:Remove(1), map:Remove(3), map:Length() }, { true, false, true, 4 })
    equal({ map:Find(6), map:Find(1) }, { "new" })
    for key, value in pairs(map) do
        seen[key] = value
        map:Remove(5)
    end
    equal(seen, { [2] = "old", [4] = "old", [6] = "new" })
    equal(map:ToTable(), seen)
    equal({ map:Keys():ToTable(), map:Values():Get(3) }, { { 2, 4, 6 }, "new" })
    map:Clear()
    equal(map:Num(), 0)
end)

case("FindRef reaches into a map, and Find copies", function()
    local places = spawn().Places
    places:Add("home", UE.FVector())
    places:FindRef("home").X = 1
    places:Find("home").Y = 1
    equal(places:Find("home"), UE.FVector(1, 0, 0))
end)

case("a set holds each element once", function()
    local badges = spawn().Badges
    for _, name in ipairs({ "Gold", "Silver", "GOLD", "Bronze" }) do
        badges:Add(name)
    end
    equal({ badges:Remove("Silver"), badges:Contains("gold"), badges:Contains("Silver") }, { true, true, false })
    equal({ badges:ToTable(), badges:ToArray():Length() }, { { "Gold", "Bronze" }, 2 })
end)

case("a container of another element type is converted", function()
    local numbers, actors, actor = UE.TArray(0), UE.TArray(UE.AActor), spawn()
    numbers:Append({ 1, 2 })
    equal(UE.ABindingActor.Total(numbers), 3)
    actors:Add(actor)
    actor.Kept = actors
    equal(actor.Kept[1], actor)
    fails("element 1: expected int64, got ABindingActor", UE.ABindingActor.Total, actors)
    fails("expected a list", UE.ABindingActor.Total, { total = 1 })
end)

case("a large container is filled and read whole", function()
    local array, map, sum = UE.TArray(0), UE.TMap(0, 0), 0
    for number = 1, 20000 do
        array:Add(number % 2)
        map:Add(number, number)
    end
    for _, value in pairs(map) do
        sum = sum + value
    end
    equal({ array:RemoveItem(0), sum }, { 10000, 20000 * 20001 // 2 })
end)

case("a sort that would copy one struct over another changes nothing", function()
    local array = UE.TArray(UE.FVector)
    array:Add(UE.FVector(2))
    array:Add(UE.FVector(1))
    fails("use Swap or Set", table.sort, array, function(a, b) return a.X < b.X end)
    equal({ array[1].X, array[2].X }, { 2.0, 1.0 })
end)
