-- The UE table, and the table of each class, struct and enum.
---@type table<string, any>, table<string, any>
local native, hooks = ...

local UE = setmetatable({}, {
    __index = function(namespace, name)
        local found = native.find_type(name)
        if found then
            namespace[name] = found
        end
        return found
    end,
})

---@param of userdata
---@param key any
---@return any
local function inherited(of, key)
    local parent = native.IsValid(of) and native.parent_type(of) or nil
    return parent and native.type_table(parent)[key]
end

---@param of userdata
---@param metatable table
---@return table
local function new_type(of, metatable)
    local name = native.type_name(of)
    metatable.__tostring = function()
        return name
    end
    return setmetatable({
        StaticClass = function()
            return of
        end,
    }, metatable)
end

---@param class userdata
---@return table
function hooks.new_class(class)
    return new_type(class, {
        __index = function(members, name)
            local found = native.class_function(class, name)
            if found then
                rawset(members, name, found)
            end
            return found or inherited(class, name)
        end,
        -- A script is adding a method, which objects may remember not having.
        __newindex = function(members, name, value)
            rawset(members, name, value)
            native.forget_members()
        end,
    })
end

---@param struct userdata
---@return table
function hooks.new_struct(struct)
    return new_type(struct, {
        __index = function(_, name)
            return inherited(struct, name) or native.Struct[name]
        end,
        __call = native.new_struct,
    })
end

---@param enum userdata
---@return table
function hooks.new_enum(enum)
    local entries, is_native = native.enum_entries(enum)
    local values, names, display_names, highest = new_type(enum, {}), {}, {}, 0
    for index = #entries - 2, 1, -3 do
        local name, display_name, value = table.unpack(entries, index, index + 2)
        -- The entries of a Blueprint enum are called NewEnumerator0 and so on, and are known by their display names.
        if not is_native then
            values[display_name] = value
        end
        values[name], names[value], display_names[value] = value, is_native and name or display_name, display_name
        highest = math.max(highest, value)
    end

    -- Scripts call these with a colon and with a dot, so the value is the last argument.
    local methods = {}
    function methods.GetMaxValue()
        return highest
    end
    function methods.GetNameStringByValue(...)
        return names[select(-1, ...)] or ""
    end
    function methods.GetDisplayNameTextByValue(...)
        return display_names[select(-1, ...)] or ""
    end

    getmetatable(values).__index = methods
    hooks.name_channels(native.type_name(enum), values)
    return values
end

--- Calls a type that was loaded by path.
---@param handle userdata
---@return any
function hooks.construct(handle, ...)
    return native.type_table(handle)(...)
end

--- What a name means on an object when it is no property or function. False if nothing.
---@param class table
---@param name string
---@return any
function hooks.member(class, name)
    if name ~= "Overridden" then
        return class[name] or false
    end
    return setmetatable({}, {
        __index = function(originals, function_name)
            local found = native.class_function(class, function_name, true)
            if found then
                originals[function_name] = found
            end
            return found
        end,
    })
end

rawset(_G, "UE", UE)
rawset(_G, "UE4", UE)
