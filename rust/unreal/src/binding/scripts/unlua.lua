-- The UnLua table, classes and logging.
---@type table<string, any>, table<string, any>
local native, hooks = ...

local UnLua = { FTextEnabled = false }

---@param level string
---@return fun(...: any)
local function logger(level)
    return function(...)
        local parts = table.pack(...)
        for index = 1, parts.n do
            parts[index] = tostring(parts[index])
        end
        native.log(level, table.concat(parts, "\t"))
    end
end

UnLua.Log, UnLua.LogWarn, UnLua.LogError = logger("info"), logger("warning"), logger("error")

-- `Super` is read at each look-up, so a reload may change it.
local inherits = {
    __index = function(module, key)
        local super = rawget(module, "Super")
        return super and super[key]
    end,
}

---@param name string
---@return table
function hooks.load_module(name)
    local module = require(name)
    if type(module) ~= "table" then
        error(("module '%s' must return a table"):format(name), 0)
    end
    return module
end

---@type table<string, boolean> The parents that are being loaded.
local awaited = {}

---@param super_name? string the module to inherit from
---@return table
function UnLua.Class(super_name)
    if super_name ~= nil and type(super_name) ~= "string" then
        error("Class: expected the name of a module, got " .. type(super_name), 2)
    end
    if super_name == nil then
        return setmetatable({}, inherits)
    elseif awaited[super_name] then
        error(("Class: '%s' inherits from itself"):format(super_name), 2)
    end
    awaited[super_name] = true
    local loaded, super = pcall(hooks.load_module, super_name)
    awaited[super_name] = nil
    if not loaded then
        error((tostring(super):gsub("^UnLua/unlua:%d+: ", "")), 2)
    end
    return setmetatable({ Super = super }, inherits)
end

--- The module and its parents, nearest first. The limit ends a chain that loops.
---@param module table
---@return table[]
function hooks.lineage(module)
    local lineage = {}
    while type(module) == "table" and #lineage < 64 do
        lineage[#lineage + 1] = module
        module = rawget(module, "Super")
    end
    return lineage
end

---@param module table
---@param self table
---@param initial any
function hooks.initialize(module, self, initial)
    for _, level in ipairs(hooks.lineage(module)) do
        local initialize = rawget(level, "Initialize")
        if initialize then
            return initialize(self, initial)
        end
    end
end

---@param container any
---@param key any
---@return any
function hooks.index(container, key)
    return container[key]
end

---@param feature string
---@return fun()
function hooks.unsupported(feature)
    return function()
        error(feature .. " is not supported yet", 2)
    end
end

--- Whether `require` would find the module.
---@param name string
---@return boolean
function hooks.has_module(name)
    if package.loaded[name] ~= nil then
        return true
    end
    for _, searcher in ipairs(package.searchers) do
        if type(searcher(name)) == "function" then
            return true
        end
    end
    return false
end

setmetatable(UnLua, {
    __index = function(_, name)
        if type(name) == "string" and hooks.has_module("UnLua." .. name) then
            return (require("UnLua." .. name))
        end
    end,
})

package.loaded.UnLua = UnLua
for name, value in pairs({ UnLua = UnLua, Class = UnLua.Class, print = UnLua.Log, UEPrint = UnLua.Log }) do
    rawset(_G, name, value)
end
