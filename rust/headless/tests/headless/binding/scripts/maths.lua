local check = require("check")
local case, equal, fails = check.case, check.equal, check.fails
local V, R, Q, T = UE.FVector, UE.FRotator, UE.FQuat, UE.FTransform

local function near(actual, expected)
    local function rounded(value)
        return (tostring(value):gsub("%-0%.000", "0.000"))
    end
    equal(rounded(actual), rounded(expected))
end

case("constructors take the counts that UnLua's do", function()
    equal({ V(), V(2), V(V(1, 2, 3)) }, { V(0, 0, 0), V(2, 2, 2), V(1, 2, 3) })
    equal({ R(1, 2, 3).Pitch, R(1, 2, 3).Yaw, R(5).Roll, Q().W }, { 1.0, 2.0, 5.0, 1.0 })
    equal({ UE.FLinearColor(1, 0, 0).A, UE.FColor(1, 2, 3).A, UE.FVector4().W }, { 1.0, 255, 1.0 })
    equal(UE.FColor(0x80112233), UE.FColor(0x11, 0x22, 0x33, 0x80))
    equal(T(), T(Q(), V(), V(1)))
    fails("FVector: no constructor takes 2 arguments", V, 1, 2)
    fails("expected double, got string", V, 1, 2, "3")
end)

case("operators make new values, and methods change their own", function()
    local v = V(1, 2, 3)
    equal({ v + v, v - 1, 2 * v, v / V(1, 2, 3), -v }, { V(2, 4, 6), V(0, 1, 2), V(2, 4, 6), V(1), V(-1, -2, -3) })
    v:Add(V(1))
    v:Mul(2)
    v:Set(0)
    equal(v, V(0, 6, 8))
    equal({ v:Size(), v:Normalize(), v:IsNormalized(), V():Normalize() }, { 10.0, true, true, false })
    equal(UE.FIntPoint(7, -7) / 2, UE.FIntPoint(3, -3))
    equal(UE.FColor(200, 0, 0) + UE.FColor(200, 1, 0), UE.FColor(255, 1, 0))
end)

case("vectors have products and distances", function()
    equal({ V(1, 2, 3):Dot(V(4, 5, 6)), V.Dist(V(1, 1, 1), V(1, 4, 5)), V(3, 4, 9):Size2D() }, { 32.0, 5.0, 5.0 })
    equal(V(1, 0, 0):Cross(V(0, 1, 0)), V(0, 0, 1))
    equal({ UE.FVector2D(1, 0):Cross(UE.FVector2D(0, 2)), V(2, 0, 5):CosineAngle2D(V(0, 3, 1)) }, { 2.0, 0.0 })
    near(V(1, 0, 0):RotateAngleAxis(90, V(0, 0, 1)), V(0, 1, 0))
    near(V(0, 1, 1):ToRotator(), R(45, 90, 0))
end)

case("rotations follow the engine's axes", function()
    near(R(0, 90, 0):GetForwardVector(), V(0, 1, 0))
    near(R(90, 0, 0):GetForwardVector(), V(0, 0, 1))
    near(R(0, 0, 90):GetUpVector(), V(0, 1, 0))
    near(R(0, 370, -190):GetNormalized(), R(0, 10, 170))
    near(Q.Slerp(Q(), R(0, 90, 0):ToQuat(), 0.5):ToRotator(), R(0, 45, 0))
end)

case("a rotation survives the way to a quaternion and back", function()
    for _, rotation in ipairs({ R(10, 20, 30), R(-80, 170, -120), R(90, 40, 10), R(-90, 40, 10) }) do
        local v = V(1, 2, 3)
        near(rotation:ToQuat():ToRotator():RotateVector(v), rotation:RotateVector(v))
        near(rotation:Inverse():RotateVector(rotation:RotateVector(v)), v)
    end
end)

case("transforms compose from the left, and invert", function()
    local first, second, v = T(R(0, 90, 0), V(10, 0, 0), V(2)), T(R(30, 0, 15), V(0, 5, 1)), V(1, 2, 3)
    near(first:TransformPosition(V(1, 0, 0)), V(10, 2, 0))
    near((first * second):TransformPosition(v), second:TransformPosition(first:TransformPosition(v)))
    near(first:InverseTransformPosition(first:TransformPosition(v)), v)
    near(first * first:Inverse(), T())
    first:BlendWith(T(), 0.5)
    near(first, T(R(0, 45, 0), V(5, 0, 0), V(1.5)))
end)

case("colours convert", function()
    equal(UE.FLinearColor(0.5, 2, -1):ToFColor(true), UE.FColor(188, 255, 0))
    equal(UE.FColor(255, 0, 0):ToLinearColor(), UE.FLinearColor(1, 0, 0))
end)
