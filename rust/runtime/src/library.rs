//! What scripts can call: the standard library, and our part of the `luahotfix` table.

use std::path::Path;
use std::rc::Rc;

use luahotfix_reload::{Failure, LoadError, Report, answer, module_names};
use mlua::{IntoLuaMulti, Lua, LuaSerdeExt, LuaString, MultiValue, Table, Value};

use crate::loader::{DEFAULT_PATH, Loader};
use crate::{Config, Library, Runtime, Trigger};

type Action = fn(&Runtime, MultiValue) -> Result<Report, Failure>;

const ACTIONS: [(&str, Action); 5] = [
    ("reload", |runtime, names| {
        runtime.reload_for(Trigger::Script, &module_names(names)?)
    }),
    ("plan", |runtime, names| runtime.plan(&module_names(names)?)),
    ("rollback", |runtime, _| {
        runtime.rollback_for(Trigger::Script)
    }),
    ("mount", |runtime, arguments| {
        let path = text(&arguments, "mount takes the path of a pak")?;
        runtime.mount_for(Trigger::Script, Some(Path::new(&path)))
    }),
    ("unmount", |runtime, arguments| {
        let patch = text(&arguments, "unmount takes a patch's file name or serial")?;
        runtime.unmount_for(Trigger::Script, &patch)
    }),
];

fn text(arguments: &MultiValue, usage: &str) -> Result<String, Failure> {
    match arguments.front() {
        Some(Value::String(text)) => Ok(text.to_string_lossy()),
        Some(Value::Integer(number)) => Ok(number.to_string()),
        _ => Err(Failure::new(usage)),
    }
}

pub fn fit_standard(lua: &Lua, config: &Config, loader: Rc<Loader>) -> mlua::Result<()> {
    let read = lua.create_function(move |lua, name: LuaString| {
        let name = name.to_string_lossy();
        let cause = match loader.file(&name) {
            Ok(it) => return (lua.create_string(&*it.text)?, it.name.as_str()).into_lua_multi(lua),
            Err(LoadError::Missing(tried)) => tried.join("\n\t"),
            Err(LoadError::Unreadable(cause)) => cause,
        };
        (Value::Nil, format!("cannot open {name}:\n\t{cause}")).into_lua_multi(lua)
    })?;
    let options = lua.create_table()?;
    options.set("read", read)?;
    options.set("path", DEFAULT_PATH)?;
    options.set("restricted", config.library == Library::Restricted)?;
    options.set("outside_files", config.outside_files)?;
    let chunk = lua.load(include_str!("standard.lua"));
    chunk.set_name("=luahotfix").call(options)
}

/// Replaces the reloader's own actions with ones that cover every state and know about patches.
pub fn fill(lua: &Lua, library: &Table, runtime: &Runtime) -> mlua::Result<()> {
    library.set("mode", runtime.config().mode.to_string())?;
    for (name, action) in ACTIONS {
        let runtime = runtime.downgrade();
        let call = move |lua: &Lua, arguments| {
            answer(lua, runtime().and_then(|it| action(&it, arguments)))
        };
        library.set(name, lua.create_function(call)?)?;
    }
    let own = runtime.downgrade();
    let healthy = move |_: &Lua, ()| Ok(own().map(|runtime| runtime.healthy()).is_ok());
    library.set("healthy", lua.create_function(healthy)?)?;

    let own = runtime.downgrade();
    let status = move |lua: &Lua, ()| {
        let Ok(status) = own().map(|runtime| runtime.status()) else {
            return Ok(Value::Nil);
        };
        let options = mlua::serde::SerializeOptions::new().set_array_metatable(false);
        let value = lua.to_value_with(&status, options)?;
        let print = lua.create_function(move |_, ()| Ok(status.to_string()))?;
        if let Value::Table(table) = &value {
            table.set_metatable(Some(lua.create_table_from([("__tostring", print)])?))?;
        }
        Ok(value)
    };
    library.set("status", lua.create_function(status)?)
}
