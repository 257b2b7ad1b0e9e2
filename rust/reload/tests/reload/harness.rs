//! Lua states for the tests, and the Lua files that they run.

use std::path::{Path, PathBuf};

use luahotfix_reload::{Host, LoadError, Reloader, Source};
use mlua::{Function, Lua, Table};

/// The ways of `collector.lua`.
pub const COLLECTORS: [&str; 3] = ["untouched", "incremental", "generational"];

/// Finds nothing, so that scripts come from the driver's loader.
pub struct NoFiles;

impl Host for NoFiles {
    fn load(&self, _: &Lua, module: &str) -> Result<Source, LoadError> {
        Err(LoadError::Missing(vec![format!("no script '{module}'")]))
    }
}

pub struct Game {
    pub lua: Lua,
    pub reloader: Reloader,
}

impl Game {
    pub fn new(host: impl Host) -> Self {
        // SAFETY: the cases use the debug library, and load no C modules.
        let lua = unsafe { Lua::unsafe_new() };
        let reloader = Reloader::install(&lua, host).unwrap();
        Self { lua, reloader }
    }

    pub fn driver(&self, collector: &str) -> Table {
        driver(&self.lua, collector)
    }
}

/// The `t` of `driver.lua`, with the collector treated in one of the [`COLLECTORS`] ways.
pub fn driver(lua: &Lua, collector: &str) -> Table {
    let ways: Table = script(lua, "collector.lua").call(()).unwrap();
    let disturb: Function = ways.get::<Function>(collector).unwrap().call(()).unwrap();
    script(lua, "driver.lua").call(disturb).unwrap()
}

impl Drop for Game {
    fn drop(&mut self) {
        self.reloader.close();
    }
}

pub fn scripts() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lua")
}

pub fn script(lua: &Lua, file: &str) -> Function {
    let text = std::fs::read(scripts().join(file)).unwrap();
    let chunk = lua.load(text).set_name(format!("@{file}"));
    chunk.into_function().unwrap()
}
