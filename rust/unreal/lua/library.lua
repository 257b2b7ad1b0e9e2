-- The Lua half of the plugin's library. It returns the function that is told of each loaded module.

---@type table, table<string, function>
local luahotfix, native = ...

---Raises at the script's own line unless `value` has the type `expected`.
---@param caller string
---@param position integer
---@param value any
---@param expected string
local function expect(caller, position, value, expected)
    if type(value) ~= expected then
        error(("bad argument #%d to '%s' (%s expected, got %s)"):format(position, caller, expected, type(value)), 3)
    end
end

---Replaces a function for every object of a class and its subclasses.
---@param class any A class such as `UE.AActor`, a class's path, or the C++ scope of a marked function.
---@param name string
---@param replacement fun(original: function, ...: any): ...
function luahotfix.patch(class, name, replacement)
    expect("patch", 2, name, "string")
    expect("patch", 3, replacement, "function")
    local _, refusal = native.patch(class, name, replacement)
    if refusal then
        error(refusal, 2)
    end
end

---Takes off the newest patch of that function on that class.
---@param class any
---@param name string
---@return boolean found
function luahotfix.unpatch(class, name)
    expect("unpatch", 2, name, "string")
    local found, refusal = native.unpatch(class, name)
    if refusal then
        error(refusal, 2)
    end
    return found
end

rawset(UE, "OnModuleHotfixed", native.rebind)

---Reloads those of `names` that are loaded. Unlike `luahotfix.reload`, it takes no names to mean nothing.
---@param names string[]
---@return table? report
---@return string? message
local function reload_only(names)
    local loaded = {}
    for _, name in ipairs(names) do
        if package.loaded[name] ~= nil then
            loaded[#loaded + 1] = name
        elseif not native.has_module(name) then
            UnLua.LogWarn(("'%s' is listed for reloading, but there is no such module"):format(name))
        end
    end
    if #loaded == 0 then
        return { action = "reload", modules = {} }
    end
    return luahotfix.reload(table.unpack(loaded))
end

local HotReload = { config = { ignore_modules = {} }, hook = {} }

---@param names? string[] The default is every changed module that `config.ignore_modules` does not name.
---@return table? report
---@return string? message
function HotReload.reload(names)
    if names then
        return reload_only(names)
    end
    local ignored = {}
    for key, value in pairs(HotReload.config.ignore_modules) do
        ignored[value == true and key or value] = true
    end
    local plan = next(ignored) and luahotfix.plan()
    if not plan then
        return luahotfix.reload()
    end
    local wanted = {}
    for _, module in ipairs(plan.modules) do
        if not ignored[module.name] then
            wanted[#wanted + 1] = module.name
        end
    end
    return reload_only(wanted)
end

package.loaded["UnLua.HotReload"] = HotReload
rawset(UnLua, "HotReload", HotReload.reload)

local manager = {}

---Reloading needs no set-up. Older scripts call this all the same.
function manager.Init() end

---Reloads the modules that `hotupdatelist.lua` names, which is read afresh each time, or else all that changed.
---@return table? report
---@return string? message
function manager.Update()
    local names = native.has_module("hotupdatelist") and dofile("hotupdatelist.lua") or "_ALL_"
    if type(names) ~= "table" then
        names = { names }
    end
    for _, name in ipairs(names) do
        if name == "_ALL_" then
            return luahotfix.reload()
        end
    end
    return reload_only(names)
end

package.loaded.luahotmanager = manager

---@param module any
---@param name string
---@param is_reload boolean
return function(module, name, is_reload)
    if HotReload.hook.module_loaded then
        HotReload.hook.module_loaded(module, name, is_reload)
    end
end
