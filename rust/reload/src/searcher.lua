-- The entry in package.searchers. It is Lua so that errors stay strings and keep their tracebacks.

local error = error

-- `find` gives a chunk, its file and its callback; or nil and the places tried; or false and an error.
---@type (fun(name: string): function|false|nil, string, function), integer, integer
local find, BEGIN, FINISH = ...

---@param name string
---@return function|string, string?
return function(name)
  local chunk, text, callback = find(name)
  if chunk == false then
    error(text, 0)
  elseif chunk == nil then
    return text
  end
  return function(...)
    callback(BEGIN, 0, chunk)
    return callback(FINISH, 0, chunk(...))
  end, text
end
