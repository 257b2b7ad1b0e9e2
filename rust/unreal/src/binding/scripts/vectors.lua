-- Vectors, points and colours.
---@type table<string, any>, table<string, any>
local native, hooks = ...

local sqrt, atan, deg = math.sqrt, math.atan, math.deg
local SMALL = 1e-8

---@type table<string, fun(a: number, b: number): number>
local operations = {
    Add = function(a, b) return a + b end,
    Sub = function(a, b) return a - b end,
    Mul = function(a, b) return a * b end,
    Div = function(a, b) return a / b end,
}

---@param value number
---@return number
local function truncate(value)
    return value < 0 and math.ceil(value) or math.floor(value)
end

---@class Shape
---@field fields string[]
---@field complete fun(count: integer, ...: any): ...: number the components for a constructor's arguments
---@field fit? fun(value: number): number

--- Gives a struct of up to four numbers its constructor, `Set` and arithmetic.
---@param name string
---@param shape Shape
---@return table type, function new, function get, function set
local function define(name, shape)
    local struct, fields, complete, fit = UE[name], shape.fields, shape.complete, shape.fit
    local new, get, set = native.components(struct, table.unpack(fields))
    local size = #fields

    getmetatable(struct).__call = function(_, ...)
        local count = select("#", ...)
        if count == size then
            return new(...)
        elseif count == 1 and type((...)) ~= "number" then
            return native.new_struct(struct, ...)
        end
        local a, b, c, d = complete(count, ...)
        if a == nil then
            error(("%s: no constructor takes %d arguments"):format(name, count), 2)
        end
        return new(a, b, c, d)
    end

    function struct:Set(e, f, g, h)
        local a, b, c, d = get(self)
        set(self, e or a, f or b, g or c, h or d)
    end

    local function operand(value)
        if type(value) == "number" then
            return value, value, value, value
        end
        return get(value)
    end

    for method, operation in pairs(operations) do
        local apply = fit and function(a, b) return fit(operation(a, b)) end or operation
        local function combine(left, right)
            local a, b, c, d = operand(left)
            local e, f, g, h = operand(right)
            return apply(a, e), apply(b, f), c and g and apply(c, g), d and h and apply(d, h)
        end
        struct["__" .. method:lower()] = function(left, right)
            return new(combine(left, right))
        end
        struct[method] = function(self, other)
            set(self, combine(self, other))
        end
    end

    function struct:__unm()
        return self * -1
    end

    local format = table.concat(fields, fit and "=%d " or "=%.3f ") .. (fit and "=%d" or "=%.3f")
    function struct:__tostring()
        return format:format(get(self))
    end

    return struct, new, get, set
end
hooks.define_numbers = define

--- Completes no arguments with zeros, and one number by repeating it.
---@param count integer
---@param value? number
---@return number?, number?, number?, number?
local function uniform(count, value)
    if count <= 1 then
        value = value or 0
        return value, value, value, value
    end
    return nil
end
hooks.uniform = uniform

---@param struct table
---@param get function
---@param set? function with this, the type can be normalized
local function add_lengths(struct, get, set)
    function struct:SizeSquared()
        local x, y, z, w = get(self)
        return x * x + y * y + (z and z * z or 0) + (w and w * w or 0)
    end
    function struct:Size()
        return sqrt(struct.SizeSquared(self))
    end
    function struct:DistSquared(other)
        local x, y, z = get(self)
        local i, j, k = get(other)
        return (x - i) ^ 2 + (y - j) ^ 2 + (z and (z - k) ^ 2 or 0)
    end
    function struct:Dist(other)
        return sqrt(struct.DistSquared(self, other))
    end
    if not set then
        return
    end
    function struct:IsNormalized()
        return math.abs(1 - struct.SizeSquared(self)) < 0.01
    end
    function struct:Normalize(tolerance)
        local squared = struct.SizeSquared(self)
        if squared > (tolerance or SMALL) then
            struct.Div(self, sqrt(squared))
        end
        return squared > (tolerance or SMALL)
    end
end
hooks.add_lengths = add_lengths

local FVector, vector, xyz, set_xyz = define("FVector", { fields = { "X", "Y", "Z" }, complete = uniform })
add_lengths(FVector, xyz, set_xyz)

local FVector4, vector4, xyzw = define("FVector4", {
    fields = { "X", "Y", "Z", "W" },
    complete = function(count, x, y, z)
        return count < 4 and (x or 0) or nil, y or 0, z or 0, 1
    end,
})
add_lengths(FVector4, xyzw)

for struct, get in pairs({ [FVector] = xyz, [FVector4] = xyzw }) do
    local new = struct == FVector and vector or vector4
    function struct:Dot3(other)
        local x, y, z = get(self)
        local i, j, k = get(other)
        return x * i + y * j + z * k
    end
    function struct:Cross(other)
        local x, y, z = get(self)
        local i, j, k = get(other)
        return new(y * k - z * j, z * i - x * k, x * j - y * i, 0)
    end
    function struct:ToRotator()
        local x, y, z = get(self)
        return UE.FRotator(deg(atan(z, sqrt(x * x + y * y))), deg(atan(y, x)), 0)
    end
    function struct:ToQuat()
        return struct.ToRotator(self):ToQuat()
    end
end
FVector.Dot, FVector.Dot3 = FVector.Dot3, nil

function FVector4:SizeSquared3()
    return FVector4.Dot3(self, self)
end

function FVector4:Size3()
    return sqrt(FVector4.Dot3(self, self))
end

function FVector:SizeSquared2D()
    local x, y = xyz(self)
    return x * x + y * y
end

function FVector:Size2D()
    return sqrt(FVector.SizeSquared2D(self))
end

function FVector:DistSquared2D(other)
    return FVector.SizeSquared2D(self - other)
end

function FVector:Dist2D(other)
    return FVector.Size2D(self - other)
end

function FVector:CosineAngle2D(other)
    local x, y = xyz(self)
    local i, j = xyz(other)
    local first, second = x * x + y * y, i * i + j * j
    return math.min(first, second) > SMALL and (x * i + y * j) / sqrt(first * second) or 0
end

function FVector:RotateAngleAxis(degrees, axis)
    return UE.FQuat.FromAxisAndAngle(axis, math.rad(degrees)):RotateVector(self)
end

local FVector2D, _, xy, set_xy = define("FVector2D", { fields = { "X", "Y" }, complete = uniform })
add_lengths(FVector2D, xy, set_xy)

function FVector2D:Dot(other)
    local x, y = xy(self)
    local i, j = xy(other)
    return x * i + y * j
end

function FVector2D:Cross(other)
    local x, y = xy(self)
    local i, j = xy(other)
    return x * j - y * i
end

for name, fields in pairs({ FIntPoint = { "X", "Y" }, FIntVector = { "X", "Y", "Z" } }) do
    local struct, _, get = define(name, { fields = fields, complete = uniform, fit = truncate })
    add_lengths(struct, get)
    function struct:Size()
        return truncate(sqrt(struct.SizeSquared(self)))
    end
end

local CHANNELS = { "R", "G", "B", "A" }

local FLinearColor, linear_color, linear_channels = define("FLinearColor", {
    fields = CHANNELS,
    complete = function(count, r, g, b)
        if count == 0 then
            return 0, 0, 0, 0
        end
        return count == 3 and r or nil, g, b, 1
    end,
})

local FColor, color, channels = define("FColor", {
    fields = CHANNELS,
    fit = function(value)
        return math.min(math.max(truncate(value), 0), 255)
    end,
    complete = function(count, r, g, b)
        if count <= 1 then
            local packed = r or 0
            return packed >> 16 & 255, packed >> 8 & 255, packed & 255, packed >> 24 & 255
        end
        return count == 3 and r or nil, g, b, 255
    end,
})

function FLinearColor:Clamp(low, high)
    local parts = { linear_channels(self) }
    for index, part in ipairs(parts) do
        parts[index] = math.min(math.max(part, low or 0), high or 1)
    end
    return linear_color(table.unpack(parts))
end

function FLinearColor:ToFColor(srgb)
    local parts = { linear_channels(FLinearColor.Clamp(self)) }
    for index, part in ipairs(parts) do
        if srgb and index < 4 then
            part = part <= 0.0031308 and part * 12.92 or 1.055 * part ^ (1 / 2.4) - 0.055
        end
        parts[index] = math.floor(part * 255 + 0.5)
    end
    return color(table.unpack(parts))
end

function FColor:ToLinearColor()
    local r, g, b, a = channels(self)
    return linear_color(r / 255, g / 255, b / 255, a / 255)
end
