//! The plugin's own part of the Lua library: `luahotfix.patch`, `UE.OnModuleHotfixed` and the older reload calls.

use luahotfix_runtime::State;
use mlua::{Function, Lua, Value};

use crate::session::{self, Handle};

const LIBRARY: &str = include_str!("../lua/library.lua");
const LOAD_HOOK: &str = "luahotfix.module_loaded";

pub fn install(state: &State, handle: &Handle) -> mlua::Result<()> {
    let lua = state.lua();
    let native = lua.create_table()?;

    // Each of these answers nil and a message, which the Lua half raises as a string with the caller's line.
    let it = handle.clone();
    let patch = lua.create_function(
        move |_, (class, name, function): (Value, String, Function)| {
            Ok(it
                .get()
                .and_then(|session| session.patches.add(&session, &class, &name, function)))
        },
    )?;
    native.set("patch", patch)?;

    let it = handle.clone();
    let unpatch = lua.create_function(move |_, (class, name): (Value, String)| {
        Ok(it
            .get()
            .and_then(|session| session.patches.remove(&session, &class, &name)))
    })?;
    native.set("unpatch", unpatch)?;

    let it = handle.clone();
    let rebind = lua.create_function(move |lua, module: Option<String>| {
        let session = it.get().map_err(mlua::Error::runtime)?;
        luahotfix_reload::answer(lua, session.module_hotfixed(module.as_slice()))
    })?;
    native.set("rebind", rebind)?;

    let it = handle.clone();
    let has_module = lua.create_function(move |_, module: String| {
        Ok(it
            .get()
            .is_ok_and(|session| session.state.has_module(&module)))
    })?;
    native.set("has_module", has_module)?;

    let chunk = lua.load(LIBRARY).set_name("=LuaHotfix");
    let hook: Function = chunk.call((state.reloader().library(lua)?, native))?;
    lua.set_named_registry_value(LOAD_HOOK, hook)
}

/// Calls `UnLua.HotReload`'s `hook.module_loaded`, if a script has set it.
pub fn module_loaded(lua: &Lua, module: &str, value: Value, is_reload: bool) {
    if let Ok(hook) = lua.named_registry_value::<Function>(LOAD_HOOK)
        && let Err(error) = hook.call::<()>((value, module, is_reload))
    {
        tracing::error!(target: "lua", "hook.module_loaded: {}", session::message(&error));
    }
}
