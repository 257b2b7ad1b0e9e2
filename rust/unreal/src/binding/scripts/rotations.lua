-- Rotators, quaternions and transforms, in the engine's axes: X forward, Y right, Z up.
---@type table<string, any>, table<string, any>
local native, hooks = ...

local sin, cos, atan, rad, deg = math.sin, math.cos, math.atan, math.rad, math.deg
local FVector = UE.FVector
local vector, xyz = native.components(FVector, "X", "Y", "Z")

local FRotator, rotator, angles, set_angles =
    hooks.define_numbers("FRotator", { fields = { "Pitch", "Yaw", "Roll" }, complete = hooks.uniform })

local FQuat, quat, xyzw, set_xyzw = hooks.define_numbers("FQuat", {
    fields = { "X", "Y", "Z", "W" },
    complete = function(count)
        return count == 0 and 0 or nil, 0, 0, 1
    end,
})
hooks.add_lengths(FQuat, xyzw, set_xyzw)

--- The same angle, above -180 and up to 180.
---@param angle number
---@return number
local function unwind(angle)
    return 180 - (180 - angle) % 360
end

local scale_quat = FQuat.__mul

function FQuat.__mul(left, right)
    if type(left) == "number" or type(right) == "number" then
        return scale_quat(left, right)
    elseif getmetatable(right) == "FVector" then
        return FQuat.RotateVector(left, right)
    end
    local a, b, c, d = xyzw(left)
    local x, y, z, w = xyzw(right)
    return quat(d * x + a * w + b * z - c * y, d * y - a * z + b * w + c * x, d * z + a * y - b * x + c * w,
        d * w - a * x - b * y - c * z)
end

function FQuat:Mul(other)
    set_xyzw(self, xyzw(self * other))
end

local normalize_quat = FQuat.Normalize

function FQuat:Normalize(tolerance)
    if not normalize_quat(self, tolerance) then
        set_xyzw(self, 0, 0, 0, 1)
    end
end

function FQuat:GetNormalized(tolerance)
    local copy = quat(xyzw(self))
    copy:Normalize(tolerance)
    return copy
end

function FQuat.FromAxisAndAngle(axis, radians, into)
    local x, y, z = xyz(axis)
    local half = sin(radians / 2)
    return quat(x * half, y * half, z * half, cos(radians / 2)):Copy(into)
end

--- Gives the axis and the angle in radians. With a vector to fill, gives the angle alone.
function FQuat:ToAxisAndAngle(into)
    local x, y, z, w = xyzw(self)
    local axis, angle = vector(x, y, z), 2 * math.acos(math.min(math.max(w, -1), 1))
    if not axis:Normalize() then
        axis:Set(1, 0, 0)
    end
    if into then
        axis:Copy(into)
        return angle
    end
    return axis, angle
end

function FQuat:Inverse()
    local x, y, z, w = xyzw(self)
    return quat(-x, -y, -z, w)
end

function FQuat:RotateVector(value)
    local a, b, c, w = xyzw(self)
    local x, y, z = xyz(value)
    local i, j, k = 2 * (b * z - c * y), 2 * (c * x - a * z), 2 * (a * y - b * x)
    return vector(x + w * i + b * k - c * j, y + w * j + c * i - a * k, z + w * k + a * j - b * i)
end

function FQuat:UnrotateVector(value)
    return FQuat.Inverse(self):RotateVector(value)
end

--- The dot product, which is negative when the short way leads to the opposite of `to`.
local function alignment(from, to)
    local a, b, c, d = xyzw(from)
    local x, y, z, w = xyzw(to)
    return a * x + b * y + c * z + d * w
end

function FQuat.Slerp(from, to, alpha)
    local cosine = alignment(from, to)
    local first, second = 1 - alpha, alpha
    if math.abs(cosine) < 0.9999 then
        local angle = math.acos(math.abs(cosine))
        first, second = sin(first * angle) / sin(angle), sin(second * angle) / sin(angle)
    end
    return (from * first + to * (cosine < 0 and -second or second)):GetNormalized()
end

function FQuat:ToRotator()
    local x, y, z, w = xyzw(self)
    local rise = 2 * (z * x - w * y)
    if math.abs(rise) > 0.999999 then
        -- Looking straight up or down, yaw and roll turn about the same axis.
        local sign = rise > 0 and 1 or -1
        return rotator(90 * sign, unwind(sign * 2 * deg(atan(x, w))), 0)
    end
    return rotator(deg(math.asin(rise)), deg(atan(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))),
        deg(atan(-2 * (w * x + y * z), 1 - 2 * (x * x + y * y))))
end

function FQuat:ToEuler()
    return FQuat.ToRotator(self):ToEuler()
end

function FRotator:ToQuat()
    local pitch, yaw, roll = angles(self)
    pitch, yaw, roll = rad(pitch) / 2, rad(yaw) / 2, rad(roll) / 2
    return quat(0, 0, sin(yaw), cos(yaw)) * quat(0, -sin(pitch), 0, cos(pitch)) * quat(-sin(roll), 0, 0, cos(roll))
end

function FRotator:ToEuler()
    local pitch, yaw, roll = angles(self)
    return vector(roll, pitch, yaw)
end

function FRotator:Normalize()
    local pitch, yaw, roll = angles(self)
    set_angles(self, unwind(pitch), unwind(yaw), unwind(roll))
end

function FRotator:GetNormalized()
    local pitch, yaw, roll = angles(self)
    return rotator(unwind(pitch), unwind(yaw), unwind(roll))
end

function FRotator:Clamp()
    local pitch, yaw, roll = angles(self)
    return rotator(pitch % 360, yaw % 360, roll % 360)
end

function FRotator:Inverse()
    return FRotator.ToQuat(self):Inverse():ToRotator()
end

function FRotator:RotateVector(value)
    return FRotator.ToQuat(self):RotateVector(value)
end

function FRotator:UnrotateVector(value)
    return FRotator.ToQuat(self):UnrotateVector(value)
end

local AXES = {
    { "GetForwardVector", "GetAxisX", 1, 0, 0 },
    { "GetRightVector", "GetAxisY", 0, 1, 0 },
    { "GetUpVector", "GetAxisZ", 0, 0, 1 },
}
for _, axis in ipairs(AXES) do
    local function direction(self)
        return self:RotateVector(vector(table.unpack(axis, 3)))
    end
    FRotator[axis[1]], FQuat[axis[1]], FQuat[axis[2]] = direction, direction, direction
end
FRotator.ToVector = FRotator.GetForwardVector

---@param axis integer an EAxis
function FRotator:GetUnitAxis(axis)
    return self[assert(AXES[axis], "GetUnitAxis: expected EAxis.X, Y or Z")[1]](self)
end

local FTransform = UE.FTransform

local function transform(rotation, translation, scale)
    local result = native.new_struct(FTransform)
    result.Rotation = getmetatable(rotation) == "FRotator" and rotation:ToQuat() or rotation or quat(0, 0, 0, 1)
    result.Translation = translation or vector(0, 0, 0)
    result.Scale3D = scale or vector(1, 1, 1)
    return result
end

getmetatable(FTransform).__call = function(_, first, ...)
    if getmetatable(first) == "FVector" and select("#", ...) == 0 then
        return transform(nil, first)
    end
    return transform(first, ...)
end

--- One over each part of the scale. A part that is zero stays zero.
local function shrink(scale)
    local parts = { xyz(scale) }
    for index, part in ipairs(parts) do
        parts[index] = math.abs(part) > 1e-8 and 1 / part or 0
    end
    return vector(table.unpack(parts))
end

function FTransform:TransformVectorNoScale(value)
    return self.Rotation:RotateVector(value)
end

function FTransform:TransformVector(value)
    return self.Rotation:RotateVector(self.Scale3D * value)
end

function FTransform:TransformPositionNoScale(value)
    return self:TransformVectorNoScale(value) + self.Translation
end

function FTransform:TransformPosition(value)
    return self:TransformVector(value) + self.Translation
end

function FTransform:InverseTransformVectorNoScale(value)
    return self.Rotation:UnrotateVector(value)
end

function FTransform:InverseTransformVector(value)
    return self.Rotation:UnrotateVector(value) * shrink(self.Scale3D)
end

function FTransform:InverseTransformPositionNoScale(value)
    return self:InverseTransformVectorNoScale(value - self.Translation)
end

function FTransform:InverseTransformPosition(value)
    return self:InverseTransformVector(value - self.Translation)
end

function FTransform:TransformRotation(rotation)
    return self.Rotation * rotation
end

function FTransform:InverseTransformRotation(rotation)
    return self.Rotation:Inverse() * rotation
end

function FTransform:Inverse()
    local rotation, scale = self.Rotation:Inverse(), shrink(self.Scale3D)
    return transform(rotation, rotation:RotateVector(scale * -self.Translation), scale)
end

--- Applies this transform first, and then the other.
function FTransform:__mul(other)
    local translation = other:TransformPosition(self.Translation)
    return transform(other.Rotation * self.Rotation, translation, self.Scale3D * other.Scale3D)
end

function FTransform:__add(other)
    local translation = self.Translation + other.Translation
    return transform(self.Rotation + other.Rotation, translation, self.Scale3D + other.Scale3D)
end

function FTransform:Mul(other)
    self:CopyFrom(self * other)
end

function FTransform:Add(other)
    self:CopyFrom(self + other)
end

function FTransform:Blend(from, to, alpha)
    local function mix(field, sign)
        return from[field] * (1 - alpha) + to[field] * (alpha * sign)
    end
    local rotation = mix("Rotation", alignment(from.Rotation, to.Rotation) < 0 and -1 or 1):GetNormalized()
    self:CopyFrom(transform(rotation, mix("Translation", 1), mix("Scale3D", 1)))
end

function FTransform:BlendWith(other, alpha)
    self:Blend(self, other, alpha)
end

function FTransform:__tostring()
    return ("%s | %s | %s"):format(self.Translation, self.Rotation:ToRotator(), self.Scale3D)
end
