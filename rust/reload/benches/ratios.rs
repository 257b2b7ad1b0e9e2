//! Runs `ratios.lua` for `cargo xtask bench reload`, giving it Lua states with and without a reloader.

use luahotfix_reload::{Host, LoadError, Reloader, Source};
use mlua::{Lua, LuaString, Variadic};

/// Reads scripts from one folder, as Lua's own searcher does in a plain state.
struct Folder(String);

impl Host for Folder {
    fn load(&self, _: &Lua, module: &str) -> Result<Source, LoadError> {
        let file = format!("{}/{}.lua", self.0, module.replace('.', "/"));
        let text = std::fs::read(&file).map_err(|_| LoadError::Missing(Vec::new()))?;
        Ok(Source {
            text: text.into(),
            file,
        })
    }
}

/// The bytes that malloc has handed out, to Lua and to Rust alike.
#[cfg(target_env = "gnu")]
fn memory_in_use() -> usize {
    // SAFETY: it only reads the allocator's counters.
    let counters = unsafe { libc::mallinfo2() };
    counters.uordblks + counters.hblkhd
}

#[cfg(not(target_env = "gnu"))]
fn memory_in_use() -> usize {
    panic!("measuring memory needs glibc")
}

/// A function that runs code in one new state, and returns the numbers that it gives.
fn new_state(outer: &Lua, (folder, reloadable): (String, bool)) -> mlua::Result<mlua::Function> {
    // SAFETY: the scripts load no C module, and Penlight only asks the debug library questions.
    let lua = unsafe { Lua::unsafe_new() };
    lua.load("package.path = ... .. '/?.lua'")
        .call::<()>(&*folder)?;
    lua.globals().set(
        "memory_in_use",
        lua.create_function(|_, ()| Ok(memory_in_use()))?,
    )?;
    if reloadable {
        Reloader::install(&lua, Folder(folder))?;
    }
    outer.create_function(move |_, code: LuaString| {
        lua.load(&*code.as_bytes()).call::<Variadic<f64>>(())
    })
}

fn main() -> mlua::Result<()> {
    let (lua, folder) = (Lua::new(), tempfile::tempdir()?);
    let script = lua.load(include_str!("ratios.lua")).set_name("@ratios.lua");
    let only = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    script.call((lua.create_function(new_state)?, folder.path(), only))
}
