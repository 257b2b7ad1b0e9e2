//! The functions of the `luahotfix` table.

use std::fmt::Display;

use mlua::{IntoLuaMulti, Lua, LuaSerdeExt, MultiValue, Table, Value};

use crate::{Failure, Reloader, Report};

type Action = fn(&Reloader, &Lua, &[String]) -> Result<Report, Failure>;

pub fn fill(lua: &Lua, reloader: &Reloader, library: &Table) -> mlua::Result<()> {
    let actions: [(_, Action); 3] = [
        ("reload", Reloader::reload),
        ("plan", Reloader::plan),
        ("rollback", |reloader, lua, _| reloader.rollback(lua)),
    ];
    for (name, action) in actions {
        let reloader = reloader.clone();
        let call = move |lua: &Lua, arguments| {
            answer(
                lua,
                module_names(arguments).and_then(|names| action(&reloader, lua, &names)),
            )
        };
        library.set(name, lua.create_function(call)?)?;
    }
    let reloader = reloader.clone();
    let set_loader = move |lua: &Lua, loader: Value| {
        if !loader.is_function() && !loader.is_nil() {
            return (
                Value::Nil,
                format!(
                    "set_loader takes a function or nil, not a {}",
                    loader.type_name()
                ),
            )
                .into_lua_multi(lua);
        }
        reloader
            .0
            .searcher
            .loader
            .replace(loader.as_function().cloned());
        true.into_lua_multi(lua)
    };
    library.set("set_loader", lua.create_function(set_loader)?)
}

/// The arguments of a Lua call as module names.
pub fn module_names(arguments: MultiValue) -> Result<Vec<String>, Failure> {
    let name = |(index, argument): (usize, &Value)| match argument {
        Value::String(name) => Ok(name.to_string_lossy()),
        other => Err(Failure::new(format!(
            "argument {} should be a module name, not a {}",
            index + 1,
            other.type_name()
        ))),
    };
    arguments.iter().enumerate().map(name).collect()
}

/// A result as scripts get it: a report table that `tostring` can print, or nil and a message.
pub fn answer(lua: &Lua, result: Result<Report, impl Display>) -> mlua::Result<MultiValue> {
    let report = match result {
        Ok(report) => report,
        Err(failure) => return (Value::Nil, failure.to_string()).into_lua_multi(lua),
    };
    let options = mlua::serde::SerializeOptions::new().set_array_metatable(false);
    let value = lua.to_value_with(&report, options)?;
    if let Value::Table(table) = &value {
        let print = lua.create_function(move |_, ()| Ok(report.to_string()))?;
        table.set_metatable(Some(lua.create_table_from([("__tostring", print)])?))?;
    }
    value.into_lua_multi(lua)
}
