-- Which input handlers a module has: those that are named for an input, and those given to UnLua.Input.
---@type table<string, any>, table<string, any>
local native, hooks = ...

-- The engine's EInputEvent.
local EVENTS = { Pressed = 0, Released = 1, Repeat = 2, DoubleClick = 3 }

---@class InputHandler
---@field kind string
---@field name string
---@field event? integer
---@field handler function
---@field statement? any the file-level statement that made it, which a reload may take away
---@field [string] any

---@type table<table, InputHandler[]>
local declared = setmetatable({}, { __mode = "k" })

---@param kind string
---@param module table
---@param name string
---@param event? string
---@param handler function
---@param options? table
local function declare(kind, module, name, event, handler, options)
    if type(module) ~= "table" or type(name) ~= "string" or type(handler) ~= "function" then
        error(("expected a module, the name of the %s, and a function to handle it"):format(kind), 3)
    elseif kind ~= "axis" and not EVENTS[event] then
        error(("expected Pressed, Released, Repeat or DoubleClick, got %s"):format(tostring(event)), 3)
    elseif kind == "key" and not native.is_input_name(kind, name) then
        error(("there is no key called '%s'"):format(name), 3)
    end
    local entry = { kind = kind, name = name, event = EVENTS[event], handler = handler, statement = native.origin() }
    entry.ConsumeInput, entry.OverrideParentBinding = true, true
    for option, value in pairs(options or {}) do
        if option:find("^%u") then
            entry[option] = value
        end
    end
    local kept = {}
    for _, other in ipairs(declared[module] or {}) do
        if not (other.statement and other.statement:is_gone()) then
            kept[#kept + 1] = other
        end
    end
    kept[#kept + 1] = entry
    declared[module] = kept
    native.input_changed()
end

local Input = {}

---@param module table
---@param key string
---@param event string
---@param handler fun(self: table, key: userdata)
---@param options? table
function Input.BindKey(module, key, event, handler, options)
    declare("key", module, key, event, handler, options)
end

---@param module table
---@param action string
---@param event string
---@param handler fun(self: table, key: userdata)
---@param options? table
function Input.BindAction(module, action, event, handler, options)
    declare("action", module, action, event, handler, options)
end

---@param module table
---@param axis string
---@param handler fun(self: table, value: number)
---@param options? table
function Input.BindAxis(module, axis, handler, options)
    declare("axis", module, axis, nil, handler, options)
end

---@param field string
---@return string? kind, string? name, integer? event
local function input_named(field)
    local name, event = field:match("^(.+)_(%a+)$")
    if not EVENTS[event] then
        return native.is_input_name("axis", field) and "axis" or nil, field
    end
    for _, kind in ipairs({ "touch", "action", "key" }) do
        if native.is_input_name(kind, name) then
            return kind, name, EVENTS[event]
        end
    end
    return nil
end

---@param module table
---@return InputHandler[]
local function own_handlers(module)
    local found = {}
    for field, handler in next, module do
        if type(field) == "string" and type(handler) == "function" then
            local kind, name, event = input_named(field)
            found[#found + 1] = kind and {
                kind = kind, name = name, event = event, handler = handler,
                ConsumeInput = true, OverrideParentBinding = true,
            }
        end
    end
    for _, entry in ipairs(declared[module] or {}) do
        if not entry.statement or entry.statement:is_live() then
            found[#found + 1] = entry
        end
    end
    return found
end

---@param entry InputHandler
---@return string
local function chord(entry)
    return ("%s %s %s %s %s %s %s"):format(entry.kind, entry.name:lower(), entry.event, not entry.Ctrl, not entry.Alt,
        not entry.Shift, not entry.Cmd)
end

---@param module table
---@return InputHandler[]
function hooks.input_handlers(module)
    local handlers, overridden_at = {}, {}
    for depth, level in ipairs(hooks.lineage(module)) do
        for _, entry in ipairs(own_handlers(level)) do
            local key = chord(entry)
            if (overridden_at[key] or depth) == depth then
                handlers[#handlers + 1] = entry
                overridden_at[key] = entry.OverrideParentBinding and depth or overridden_at[key]
            end
        end
    end
    return handlers
end

UE.EKeys = setmetatable({}, {
    __index = function(_, name)
        return native.is_input_name("key", name) and UE.FKey({ KeyName = name }) or nil
    end,
})

package.loaded["UnLua.Input"] = Input
package.loaded["UnLua.EnhancedInput"] = setmetatable({}, {
    __index = function()
        return hooks.unsupported("Enhanced Input")
    end,
})
UE.UUnLuaLatentAction = setmetatable({}, {
    __index = function()
        return hooks.unsupported("UUnLuaLatentAction")
    end,
})
