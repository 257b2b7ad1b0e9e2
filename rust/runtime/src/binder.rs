//! What the owner of a Lua state is told.

use luahotfix_reload::{Failure, Report};
use mlua::{Lua, Value};

/// Who started a reload, rollback, mount or unmount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// A call to the `luahotfix` table, which also gets the result.
    Script,
    /// A call to the [`crate::Runtime`].
    Host,
    /// A saved file.
    Watcher,
    /// A download.
    Server,
}

/// Keeps a host's bindings in step with one Lua state.
pub trait Binder: 'static {
    /// See [`luahotfix_reload::Host::rebind`].
    fn rebind(&self, _lua: &Lua, _report: &mut Report) -> Result<(), String> {
        Ok(())
    }

    /// See [`luahotfix_reload::Host::loaded`].
    fn loaded(&self, _lua: &Lua, _module: &str, _value: &Value) {}

    /// The final result of an action. Saves and downloads that change nothing have none.
    fn finished(&self, _lua: &Lua, _trigger: Trigger, _result: &Result<Report, Failure>) {}

    /// An action has succeeded, so a script that failed to load may have been mended.
    fn sources_changed(&self) {}
}

impl Binder for () {}
