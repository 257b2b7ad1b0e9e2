local check = require("check")
local luahotfix = require("luahotfix")
local case, equal, fails = check.case, check.equal, check.fails

local Kinds = UE.UClass.Load("/Game/Binding/BP_Kinds")
local first, second = NewObject(Kinds), NewObject(Kinds)
check.pins = { UnLua.Ref(Kinds), UnLua.Ref(first), UnLua.Ref(second) }

local function filled(container, ...)
    for _, entry in ipairs({ ... }) do
        container:Add(table.unpack(entry))
    end
    return container
end

local function question(answer)
    first.DelegateValue = { first, function() return answer end }
    return first:EchoDelegate(first.DelegateValue)
end

local samples = {
    Bool = { true, false },
    Int8 = { -128, 127 },
    Int16 = { -32768, 32767 },
    Int32 = { -2147483648, 2147483647 },
    Int64 = { math.mininteger, (1 << 53) + 1 },
    Byte = { 255, 1 },
    UInt16 = { 65535, 1 },
    UInt32 = { 4294967295, 1 },
    UInt64 = { 0xFFFFFFFFFFFFFFFF, math.maxinteger },
    Float = { 0.5, -2 ^ 100 },
    Double = { 0.1, 1e300 },
    Enum = { UE.EBindingMood.Angry, UE.EBindingMood.Calm },
    OldEnum = { UE.EBindingSize.BS_Large, UE.EBindingSize.BS_Small },
    String = { "naïve 热更新 🎮", ("长"):rep(5000) },
    Name = { "名字", "Another_7" },
    Text = { "Grüße 🎮", "" },
    Object = { first, second },
    Class = { UE.ABindingActor.StaticClass(), UE.AActor.StaticClass() },
    Weak = { first, second },
    Soft = { "/Game/Not/Loaded.Loaded", "/Game/Other.Other" },
    SoftClass = { "/Game/Not/BP_Loaded.BP_Loaded_C", "/Script/Engine.Actor" },
    Interface = { first, second },
    Struct = { UE.FBindingRecord({ Label = "一", Numbers = { 1, 2 } }), UE.FBindingRecord({ Friend = first }) },
    Transform = { UE.FTransform(UE.FVector(1, 2, 3)), UE.FTransform(UE.FRotator(10, 20, 30)) },
    Array = { filled(UE.TArray(""), { "a" }, { "б" }), filled(UE.TArray(""), { "c" }) },
    Map = { first:EchoMap({ One = 1, Two = 2 }), (first:EchoMap({ Three = 3 })) },
    Set = { filled(UE.TSet(0), { 1 }, { 2 }), filled(UE.TSet(0), { 3 }) },
    Delegate = { question(1), (question(2)) },
}

for kind, sample in pairs(samples) do
    local one, other = sample[1], sample[2]
    local value, output, echo = kind .. "Value", kind .. "Output", "Echo" .. kind

    case(kind .. " crosses as a property", function()
        local object = NewObject(Kinds)
        for _, each in ipairs({ one, other }) do
            object[value] = each
            equal(object[value], each)
        end
    end)

    case(kind .. " crosses as a parameter, output and result of an engine function", function()
        for _, each in ipairs({ one, other }) do
            local result, out = first[echo](first, each)
            equal(result, each)
            equal(out, each)
        end
    end)

    for path, call in pairs({
        ProcessEvent = function(object) object:SendEcho(kind) end,
        bytecode = function(object) object["Run" .. kind](object) end,
    }) do
        case(("%s crosses into Lua and back from %s"):format(kind, path), function()
            local object, seen = NewObject(Kinds), nil
            luahotfix.patch(UE.UBindingKinds, echo, function(_, _, given)
                seen = given
                return other, given
            end)
            object[value], object[output] = one, other
            call(object)
            luahotfix.unpatch(UE.UBindingKinds, echo)
            equal(seen, one)
            equal(object[value], other)
            equal(object[output], one)
        end)

        case(("%s passes through the original from %s"):format(kind, path), function()
            local object = NewObject(Kinds)
            luahotfix.patch(UE.UBindingKinds, echo, function(original, ...)
                return original(...)
            end)
            object[value], object[output] = one, other
            call(object)
            luahotfix.unpatch(UE.UBindingKinds, echo)
            equal(object[value], one)
            equal(object[output], one)
        end)
    end
end

case("bits of one byte are set apart", function()
    first.bFirstBit, first.bSecondBit = false, true
    equal({ first.bFirstBit, first.bSecondBit }, { false, true })
    first.bFirstBit = true
    first.bSecondBit = false
    equal({ first.bFirstBit, first.bSecondBit }, { true, false })
end)

case("a wrong type names the function, the parameter and what was expected", function()
    fails("UBindingKinds.EchoInt32: parameter 'In': expected int32, got string", first.EchoInt32, first, "1")
    fails("expected bool, got number", first.EchoBool, first, 1)
    fails("expected FString, got table", first.EchoString, first, {})
    fails("expected UBindingKinds, got ABindingActor", first.EchoObject, first, check.spawn())
    fails("expected subclass of AActor, got class UObject", first.EchoClass, first, UE.UObject)
    fails("expected UBindingGreeter, got ABindingActor", first.EchoInterface, first, check.spawn())
    fails("expected FBindingRecord, got FVector", first.EchoStruct, first, UE.FVector())
    fails("element 2: expected FString, got boolean", first.EchoArray, first, { "a", true })
    fails("FBindingRecord has no field 'Lable'", first.EchoStruct, first, { Lable = "" })
    fails("self: expected UBindingKinds, got number (a method is called with a colon)", first.EchoInt32, 1)
end)

case("a number out of range is refused", function()
    fails("expected int8, got 128, which is out of range", first.EchoInt8, first, 128)
    fails("expected uint32, got -1, which is out of range", first.EchoUInt32, first, -1)
    fails("which is out of range", first.EchoInt64, first, 1e19)
    fails("expected float, got 1e+300, which is out of range", first.EchoFloat, first, 1e300)
    fails("got 1.5, which is not a whole number", first.EchoInt32, first, 1.5)
    equal(first:EchoInt32(2.0), 2)
end)

case("text that the engine cannot hold exactly is refused", function()
    fails("not UTF-8", first.EchoString, first, "\xC4\xE3\xBA\xC3")
    fails("zero byte", first.EchoString, first, "a\0b")
    fails("more than 1023 bytes", first.EchoName, first, ("n"):rep(1024))
    equal(first[("n"):rep(5000)], nil)
end)

case("an error points at the script's line", function()
    fails("values.lua:", function() first.Int32Value = "x" end)
    fails("values.lua:", function() return UE.FVector() + UE.FQuat() end)
end)

case("a failed assignment changes nothing", function()
    first.ArrayValue, first.Int8Value = { "kept" }, 5
    fails("ArrayValue: element 2", function() first.ArrayValue = { "new", {} } end)
    fails("out of range", function() first.Int8Value = 500 end)
    equal(first.ArrayValue:ToTable(), { "kept" })
    equal(first.Int8Value, 5)
end)

case("a soft pointer also takes an object", function()
    first.SoftClassValue = UE.AActor
    equal(first.SoftClassValue, "/Script/Engine.Actor")
    first.SoftClassValue = nil
    equal(first.SoftClassValue, "")
end)
