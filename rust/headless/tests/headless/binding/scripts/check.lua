-- Runs the cases of one suite. Each is a coroutine, so it can wait while the test program types a command.
local check = {}

local cases, folder, running = {}, nil, nil

function check.case(name, body)
    cases[#cases + 1] = { name = name, body = body }
end

local function show(value)
    if type(value) ~= "table" or getmetatable(value) then
        return type(value) == "string" and ("%q"):format(value) or tostring(value)
    end
    local parts = {}
    for key, item in pairs(value) do
        parts[#parts + 1] = show(key) .. "=" .. show(item)
    end
    table.sort(parts)
    return "{" .. table.concat(parts, ", ") .. "}"
end

function check.equal(actual, expected)
    local plain = type(expected) == "table" and not getmetatable(expected)
    if actual ~= expected and not (plain and show(actual) == show(expected)) then
        error(("expected %s, got %s"):format(show(expected), show(actual)), 2)
    end
end

function check.fails(text, body, ...)
    local succeeded, message = pcall(body, ...)
    if succeeded or type(message) ~= "string" or not message:find(text, 1, true) then
        error(("expected an error with %q, got %s"):format(text, succeeded and "none" or show(message)), 2)
    end
end

--- Types a command, and goes on after it and one more frame.
function check.command(text)
    coroutine.yield("type " .. text)
end

--- Wants a line of the log with this text. Any error or warning that no case wants fails the suite.
function check.logged(text)
    coroutine.yield("logged " .. text)
end

function check.collect()
    for _ = 1, 2 do
        collectgarbage()
        check.command("obj gc")
    end
    collectgarbage()
end

function check.write(module, text)
    UE.UBindingRig.SaveFile(folder .. "/" .. module:gsub("%.", "/") .. ".lua", text)
end

function check.edit(module, text)
    check.write(module, text)
    assert(require("luahotfix").reload(module))
end

local modules = 0

--- Saves the body of a class as a new module, and gives its name and a function that edits it.
function check.module(body, super)
    modules = modules + 1
    local name = "Module" .. modules
    local function text(lines)
        return ("local M = UnLua.Class(%s)\n%s\nreturn M\n"):format(super and ("%q"):format(super) or "", lines)
    end
    check.write(name, text(body))
    return name, function(lines)
        check.edit(name, text(lines))
    end
end

function check.spawn(module, class, initial)
    return UE.UBindingRig.GameWorld():SpawnActor(class or UE.ABindingActor, nil, nil, nil, nil, module, initial)
end

function check.start(suite, scripts)
    folder = scripts
    require(suite)
    running = coroutine.wrap(function()
        for _, case in ipairs(cases) do
            local passed, message = xpcall(case.body, debug.traceback)
            coroutine.yield(passed and "passed " .. case.name or ("failed %s: %q"):format(case.name, message))
        end
        return "done"
    end)
    check.step()
end

function check.step()
    print("CHECK " .. running():gsub("\\\n", " | "))
end

return check
