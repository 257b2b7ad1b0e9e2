-- Fits Lua's standard library to the mounts. It runs once, before any script.

---@class Options
---@field read fun(name: string): string?, string the text and name of a file in the mounts, or nil and a message
---@field path string the first value of package.path
---@field restricted boolean
---@field outside_files boolean

---@type Options
local options = ...

local error, type, tostring = error, type, tostring
local plain_load, plain_loadfile = load, loadfile
local LUA_SEARCHER, C_SEARCHER, C_ROOT_SEARCHER = 2, 3, 4

---@param mode string?
---@return string?
local function allowed(mode)
  if not options.restricted then
    return mode
  end
  return (tostring(mode or "t"):gsub("b", ""))
end

-- Lua skips a byte order mark and a first line that starts with `#` in files, but not in strings.
---@param text string
---@return string
local function code_of(text)
  return (text:gsub("^\239\187\191", ""):gsub("^#[^\n]*", ""))
end

---@param name string?
---@param mode string?
---@return function?, string?
local function load_file(name, mode, ...)
  local text, file = nil, "cannot read standard input"
  if type(name) == "string" then
    text, file = options.read(name)
  end
  if text then
    return plain_load(code_of(text), "@" .. file, allowed(mode), ...)
  elseif options.outside_files then
    return plain_loadfile(name, allowed(mode), ...)
  end
  return nil, file
end

---@param name string?
local function do_file(name)
  local chunk, message = load_file(name)
  return (chunk or error(message, 2))()
end

rawset(_G, "loadfile", load_file)
rawset(_G, "dofile", do_file)

if options.restricted then
  rawset(_G, "load", function(chunk, name, mode, ...)
    return plain_load(chunk, name, allowed(mode), ...)
  end)
  rawset(os, "execute", nil)
  rawset(io, "popen", nil)
  rawset(package, "loadlib", nil)
  package.cpath = ""
  table.remove(package.searchers, C_ROOT_SEARCHER)
  table.remove(package.searchers, C_SEARCHER)
end

if not options.outside_files then
  package.path = options.path
  table.remove(package.searchers, LUA_SEARCHER)
end
