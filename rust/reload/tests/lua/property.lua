-- Plays a chain of random edits, failures and rollbacks on a random module. After each, the live
-- module and all that is held from it must behave as a fresh load of the same text does.
local t, program, seed, rounds = ...
math.randomseed(seed)

local history = { program.new() }
local live = t.load("m", program.source(history[1]))
local played, functions, closures, tasks = 0, {}, {}, {}

local function hold(model)
  for _, item in ipairs(model.functions) do
    local name = item.name
    functions[name] = functions[name] or live[name]
    if item.kind == "task" then
      local task = { steps = item.steps, done = 0, sum = 0, thread = coroutine.create(live[name]) }
      assert(coroutine.resume(task.thread))
      tasks[math.random(8)] = task
    elseif item.kind ~= "f" then
      local a, b = math.random(50), math.random(50)
      closures[math.random(12)] = { name = name, a = a, b = b, closure = live[name](a, b) }
    end
  end
end

local function compare(model)
  local fresh = assert(load(program.source(model), "@m.lua"))()
  fresh.play(played)
  for name in pairs(live) do t.eq(type(fresh[name]), "function") end
  for _, item in ipairs(model.functions) do
    local name = item.name
    t.eq(live[name], functions[name] or live[name])
    t.eq(debug.getinfo(live[name], "S").linedefined, debug.getinfo(fresh[name], "S").linedefined)
    if item.kind == "f" then
      t.eq(live[name](), fresh[name]())
    elseif item.kind ~= "task" then
      t.eq(live[name](3, 4)(), fresh[name](3, 4)())
    end
  end
  for _, held in pairs(closures) do
    if fresh[held.name] then t.eq(held.closure(), fresh[held.name](held.a, held.b)()) end
  end
  for slot = 1, 8 do
    local task = tasks[slot]
    if task and math.random(3) == 1 then
      task.done = task.done + 1
      local step = task.steps[task.done]
      task.sum = task.sum + step.add + (fresh[step.call] and fresh[step.call]() or 0)
      local _, result = assert(coroutine.resume(task.thread))
      if task.done == #task.steps then t.eq(result, task.sum); tasks[slot] = nil end
    end
  end
end

for _ = 1, rounds do
  local model, action = history[#history], math.random(10)
  hold(model)
  played = played + 1; live.play(1)
  if action <= 2 and #history > 1 then
    t.rollback()
    history[#history] = nil
    -- A name must not be handed out again, to a function that is not the same.
    history[#history].serial = model.serial
  elseif action == 3 then
    t.write("m", (program.source(program.edit(model)):gsub("return M$", "error('late')\nreturn M")))
    t.has(t.refused("m"), "late")
  else
    local edited = program.edit(model)
    t.write("m", program.source(edited))
    local report = t.reload("m")
    t.eq(t.warnings(report), "")
    if #report.modules > 0 then history[#history + 1] = edited end
  end
  compare(history[#history])
end
