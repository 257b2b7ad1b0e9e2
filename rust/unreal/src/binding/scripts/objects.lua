-- Helpers of objects, classes and worlds, and the functions that load, make and pin objects.
---@type table<string, any>
local native = ...

local UObject, UClass, UWorld = UE.UObject, UE.UClass, UE.UWorld

for _, name in ipairs({ "Load", "IsValid", "GetName", "GetOuter", "GetClass", "GetWorld", "IsA" }) do
    UObject[name] = native[name]
end

---@param class any
---@return any
function UObject:Cast(class)
    return native.IsValid(self) and native.IsA(self, class) and self or nil
end

-- The engine's own would never get to answer, since a destroyed object is refused as an argument.
UE.UKismetSystemLibrary.IsValid = native.IsValid

-- Lua holds no reference that these could give up. In UnLua too, neither destroys the object.
function UObject.Release() end
UObject.Destroy = UObject.Release

UClass.IsChildOf, UClass.GetDefaultObject = native.IsChildOf, native.GetDefaultObject

---@param path string
---@return userdata?
function UClass.Load(path)
    if type(path) ~= "string" then
        error("Load: expected a path, got " .. type(path), 2)
    end
    -- A copied reference names the Blueprint asset, whose class has a suffix.
    path = path:match("'(.*)'") or path
    if not path:find("^/Script/") then
        path = path:find(".", 1, true) and path or path .. "." .. path:match("[^/]*$")
        path = path:find("_C$") and path or path .. "_C"
    end
    return UObject.Cast(native.Load(path), UClass)
end

UWorld.SpawnActor, UWorld.GetTimeSeconds = native.SpawnActor, native.GetTimeSeconds

---@param class any
---@param transform? userdata
---@param initial? any
---@param module? string
---@param options? table
---@return any
function UWorld:SpawnActorEx(class, transform, initial, module, options)
    options = options or {}
    return native.SpawnActor(self, class, transform, options.SpawnCollisionHandlingOverride, options.Owner,
        options.Instigator, module, initial, options.OverrideLevel, options.Name)
end

--- The engine's struct is not reflected, so a table with the same fields takes its place.
---@return table
function UE.FActorSpawnParameters()
    local known = { SpawnCollisionHandlingOverride = true, Owner = true, Instigator = true, OverrideLevel = true }
    return setmetatable({}, {
        __newindex = function(options, name, value)
            if not known[name] and name ~= "Name" then
                error(("FActorSpawnParameters.%s is not supported yet"):format(name), 2)
            end
            rawset(options, name, value)
        end,
    })
end

for name, value in pairs({ LoadObject = UObject.Load, LoadClass = UClass.Load, NewObject = native.NewObject }) do
    UE[name] = value
    rawset(_G, name, value)
end

-- The pins of each object. A pin that is being finalized has already left this table.
local pins = setmetatable({}, { __mode = "v" })
local pin_metatable = {
    __gc = function(pin)
        if pins[pin.object] == nil then
            native.pin(pin.object, false)
        end
    end,
}

---@param object any
---@return any
local function handle_of(object)
    return type(object) == "table" and rawget(object, "Object") or object
end

--- Keeps the object alive for as long as the result is.
---@param object any
---@return table
function UnLua.Ref(object)
    object = handle_of(object)
    native.pin(object, true)
    local pin = pins[object] or setmetatable({ object = object }, pin_metatable)
    pins[object] = pin
    return pin
end

---@param object any
function UnLua.Unref(object)
    native.pin(object, false)
end
