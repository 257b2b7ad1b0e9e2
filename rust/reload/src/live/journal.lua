-- Assignments to tables that can be taken back. This is Lua so that a log costs no handles.

local getmetatable, next, pcall, rawequal, rawget, rawset, setmetatable, type =
  getmetatable, next, pcall, rawequal, rawget, rawset, setmetatable, type
local error, rawlen, tostring = error, rawlen, tostring

-- `set` is a chunk of its own, because strict modes let only a main chunk declare a global.
---@type fun(table: any, key: any, value: any), (fun(of: function): any[]), table, integer
local set, upvalues, METATABLE, MOST_WRITES = ...

-- A log is a flat list of: table, key, old value, new value, and how the table was written.
-- `lengths` has the lists that gained or lost rows, each with the length that it was left with.
---@alias Log { n: integer, lengths: table<table, integer>?, [integer]: any }
local WIDTH = 5
local RAW, PRESENT, ABSENT = 1, 2, 3

local journal = {}

---@param table any
---@param key any
---@return any
local function index(table, key)
  return table[key]
end
journal.index = index

--- Unlike `rawequal`, this tells 1 from 1.0, and takes NaN to be itself.
---@param one any
---@param other any
---@return boolean
local function same(one, other)
  if type(one) == "number" and type(other) == "number" then
    return (one == other or one ~= one) and tostring(one) == tostring(other)
  end
  return rawequal(one, other)
end
journal.same = same

--- A field of a class that can be written but not read, from where its `__newindex` keeps it.
---@param class table
---@param key any
---@param writer any
---@return any
local function hidden(class, key, writer)
  for _, store in next, type(writer) == "function" and upvalues(writer) or { writer } do
    if type(store) == "table" and rawget(store, "_G") ~= store then
      local own = rawget(store, class)
      local value = rawget(type(own) == "table" and own or store, key)
      if value ~= nil then
        return value
      end
    end
  end
end

---@param table any
---@param key any
---@return any
function journal.peek(table, key)
  if type(table) ~= "table" then
    return nil
  end
  local own, meta = rawget(table, key), getmetatable(table)
  if own == nil and type(meta) == "table" then
    return hidden(table, key, rawget(meta, "__newindex"))
  end
  return own
end

--- What an assignment would replace. A class library may keep that outside the table.
---@param table any
---@param key any
---@param raw boolean?
---@return any
local function read(table, key, raw)
  local meta = getmetatable(table)
  if rawequal(key, METATABLE) then
    return meta
  elseif type(table) == "table" then
    local own = rawget(table, key)
    if raw or own ~= nil or meta == nil or type(meta) == "table" and rawget(meta, "__newindex") == nil then
      return own
    elseif type(meta) == "table" and rawget(meta, "__index") == nil then
      return hidden(table, key, rawget(meta, "__newindex"))
    end
  end
  local ok, value = pcall(index, table, key)
  if ok then
    return value
  end
end
journal.read = read

---@param table any
---@param key any
---@param value any
---@param raw boolean?
local function write(table, key, value, raw)
  if rawequal(key, METATABLE) then
    setmetatable(table, value)
  elseif raw then
    rawset(table, key, value)
  else
    set(table, key, value)
  end
end

--- Makes a field what it was, by the way in which it was changed.
---@param table any
---@param key any
---@param old any
---@param how integer
local function restore(table, key, old, how)
  local raw = how == RAW
  if how == ABSENT and not same(read(table, key), old) then
    pcall(write, table, key, nil)
  end
  if not same(read(table, key, raw), old) and not pcall(write, table, key, old, raw) and how == PRESENT then
    rawset(table, key, old)
  end
end

--- Logs a change around `change`, which gets the table, the key and the other two arguments.
---@param log Log
---@param table any
---@param key any
---@param raw boolean?
---@param change function
---@param value any
---@param extra any
local function logged(log, table, key, raw, change, value, extra)
  local n = log.n
  if n >= MOST_WRITES * WIDTH then
    error("this makes more than " .. MOST_WRITES .. " assignments, too many to undo; is it an endless loop?", 0)
  end
  local present = type(table) == "table" and rawget(table, key) ~= nil
  log[n + 1], log[n + 2], log[n + 3], log[n + 4] = table, key, read(table, key, raw), false
  log[n + 5] = raw and RAW or present and PRESENT or ABSENT
  log.n = n + WIDTH
  change(table, key, value, extra)
  log[n + 4] = read(table, key, raw)
  if raw and type(key) == "number" and (log[n + 3] == nil) ~= (log[n + 4] == nil) then
    log.lengths = log.lengths or {}
    log.lengths[table] = rawlen(table)
  end
end

---@param log Log
---@param table any
---@param key any
---@param value any
---@param raw boolean?
function journal.assign(log, table, key, value, raw)
  logged(log, table, key, raw, write, value, raw)
end

--- A function that wraps a table, so that an assignment to the wrapper is logged.
---@param log Log
---@return fun(table: any): any
function journal.watcher(log)
  local wrapper = {
    __newindex = function(self, key, value)
      logged(log, rawget(self, METATABLE), key, false, write, value)
    end,
  }
  return function(table)
    local kind = type(table)
    if kind ~= "table" and kind ~= "userdata" then
      return table
    end
    return setmetatable({ [METATABLE] = table }, wrapper)
  end
end

---@param log Log
function journal.undo(log)
  for n = log.n - WIDTH, 0, -WIDTH do
    pcall(restore, log[n + 1], log[n + 2], log[n + 3], log[n + 5])
  end
end

--- Takes back the net changes of `earlier` that still stand, and logs that.
---@param log Log
---@param earlier Log
function journal.revert(log, earlier)
  local firsts, resized = {}, {}
  for n = earlier.n - WIDTH, 0, -WIDTH do
    local table = earlier[n + 1]
    firsts[table] = firsts[table] or {}
    firsts[table][earlier[n + 2]] = n
  end
  for list, length in next, earlier.lengths or {} do
    resized[list] = rawlen(list) ~= length
  end
  for n = earlier.n - WIDTH, 0, -WIDTH do
    local table, key = earlier[n + 1], earlier[n + 2]
    local first = firsts[table][key]
    firsts[table][key] = nil
    local is_row = resized[table] and type(key) == "number"
    if first and not is_row and same(read(table, key, earlier[n + 5] == RAW), earlier[n + 4]) then
      local how = earlier[first + 5]
      logged(log, table, key, how == RAW, restore, earlier[first + 3], how)
    end
  end
end

--- A function that gives `table` back the fields that it has now.
---@param table table
---@return function
function journal.snapshot(table)
  local copy = {}
  for key, value in next, table do
    copy[key] = value
  end
  return function()
    for key in next, table do
      rawset(table, key, copy[key])
    end
    for key, value in next, copy do
      rawset(table, key, value)
    end
  end
end

-- The tables that files have put in globals: each has a number, and each number its table.
local made, last = setmetatable({}, { __mode = "kv" }), 0

---@param value any
---@return integer?
function journal.made(value)
  if type(value) == "table" and not made[value] then
    last = last + 1
    made[value], made[last] = last, value
  end
  return type(value) == "table" and made[value] or nil
end

--- One that has been collected is stood in for, so that edits to it go nowhere.
---@param number integer
---@param live any
---@return table?
function journal.displaced(number, live)
  if type(live) == "table" and made[live] and made[live] ~= number then
    return made[number] or {}
  end
end

return journal
