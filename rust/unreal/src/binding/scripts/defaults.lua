-- Default arguments. The engine keeps them as editor metadata, which a packaged game does not have, so they come from
-- the module that `LuaHotfix.ExportDefaults` writes.
---@type table<string, any>, table<string, any>
local native, hooks = ...

local EXPORTED = "UnLua.Defaults"

-- Enough for a project that has not exported its own to print.
local PRINT = { bPrintToScreen = "true", bPrintToLog = "true", TextColor = "(R=0,G=0.66,B=1,A=1)", Duration = "2" }
local BUILT_IN = { ["UKismetSystemLibrary.PrintString"] = PRINT, ["UKismetSystemLibrary.PrintText"] = PRINT }

---@param struct table
---@param text string either `1,2,3` or `(X=1,Y=2)`
---@return userdata?
local function parse_struct(struct, text)
    if text:find("^%(") then
        local value = struct()
        for field, number in text:gmatch("(%w+)=([-+.%deE]+)") do
            value[field] = tonumber(number)
        end
        return value
    end
    local numbers = {}
    for number in text:gmatch("[^,]+") do
        numbers[#numbers + 1] = tonumber(number)
    end
    return #numbers == 3 and struct(table.unpack(numbers)) or nil
end

---@param text string
---@param type_name string
---@param of? userdata the enum, struct or class
---@return any
local function parse(text, type_name, of)
    if type_name == "bool" then
        return text:lower() == "true"
    elseif type_name == "FText" then
        return text:match('"([^"]*)"%)$') or text
    elseif type_name == "FString" or type_name == "FName" then
        return text
    elseif not of then
        return tonumber(text)
    elseif type_name:find("^u?int%d") then
        return native.type_table(of)[text:match("[^:]*$")]
    elseif type_name:find("^F") then
        return parse_struct(native.type_table(of), text)
    end
    return nil
end

---@param name string the class and function
---@param parameter string
---@param type_name string
---@param metadata string empty outside the editor
---@param of? userdata
---@return any
function hooks.default_argument(name, parameter, type_name, metadata, of)
    local listed = hooks.has_module(EXPORTED) and require(EXPORTED)[name] or BUILT_IN[name]
    local text = listed and listed[parameter]
    local value = text and parse(text, type_name, of)
    if metadata == "" or metadata == text then
        return value
    end
    local actual = parse(metadata, type_name, of)
    local is_zero = not actual or actual == 0 or metadata == "None"
    if actual ~= value and (text or not is_zero) and listed ~= PRINT then
        UnLua.LogWarn(("%s: a packaged game will not know that '%s' defaults to %s. Run LuaHotfix.ExportDefaults.")
            :format(name, parameter, metadata))
    end
    return actual
end
