//! What the program around the Lua state supplies.

use std::sync::Arc;

use mlua::{Lua, Value};

use crate::Report;

/// The text of a module, byte for byte as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Lua source in any ASCII-compatible encoding.
    pub text: Arc<[u8]>,
    /// The name that messages give for it, without Lua's leading `@`.
    pub file: String,
}

/// Why a host has no text for a module.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// There is no such module. Holds one line per place tried; `require` goes on to Lua's own searchers.
    Missing(Vec<String>),
    /// The module exists but cannot be used.
    Unreadable(String),
}

/// The program that owns the Lua state.
pub trait Host: 'static {
    /// The current text of `module`.
    fn load(&self, lua: &Lua, module: &str) -> Result<Source, LoadError>;

    /// The last step of every reload and rollback, with the new code in place.
    ///
    /// The host brings its bindings up to date and records them in `report`. On an error it must
    /// leave its bindings as they were; the code then goes back too.
    fn rebind(&self, _lua: &Lua, _report: &mut Report) -> Result<(), String> {
        Ok(())
    }

    /// Told when `require` has run a module for the first time.
    fn loaded(&self, _lua: &Lua, _module: &str, _value: &Value) {}
}
