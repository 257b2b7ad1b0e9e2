//! `require "luahotfix"` for a host that has its own Lua.

use luahotfix_reload::{Host, LoadError, Reloader, Source};
use mlua::{Function, Lua, LuaString, Table};

/// Finds scripts where Lua's own searcher would.
struct PackagePath {
    package: Table,
}

impl Host for PackagePath {
    fn load(&self, _: &Lua, module: &str) -> Result<Source, LoadError> {
        let found = self.package.get("searchpath").and_then(|search: Function| {
            search.call::<Option<String>>((module, self.package.get::<LuaString>("path")?))
        });
        // Lua's own searcher comes next, and lists the places that were tried.
        let file = found.ok().flatten().ok_or(LoadError::Missing(Vec::new()))?;
        match std::fs::read(&file) {
            Ok(text) => Ok(Source {
                text: text.into(),
                file,
            }),
            Err(error) => Err(LoadError::Unreadable(format!(
                "cannot read {file}: {error}"
            ))),
        }
    }
}

#[mlua::lua_module]
fn luahotfix(lua: &Lua) -> mlua::Result<Table> {
    // A script may clear `package.loaded`, and the state must still have only one reloader.
    const LIBRARY: &str = "luahotfix.library";
    if let Some(library) = lua.named_registry_value(LIBRARY)? {
        return Ok(library);
    }
    let package = lua
        .named_registry_value::<Table>("_LOADED")?
        .get("package")?;
    let library = Reloader::install(lua, PackagePath { package })?.library(lua)?;
    lua.set_named_registry_value(LIBRARY, &library)?;
    Ok(library)
}
