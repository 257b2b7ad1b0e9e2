//! Every access to Lua's internals, and every difference between its versions.
//!
//! All closures of a function share one prototype, so exchanging that prototype's body gives them
//! all new code at once. What stays true throughout:
//!
//! - A prototype's upvalue descriptors never change. They belong to the closures that exist, and
//!   to the parent code that makes more.
//! - A frame runs the body that it started in: its closure is swapped for one over that body.
//! - The interpreter keeps the running closure in a C local, and reads children through it. While
//!   such a frame lives, its prototype keeps the old children at their old indices.
//! - Objects are allocated here without running the collector, are anchored before Lua runs
//!   again, and get Lua's own write barrier.
//!
//! A state is used by one thread, and the pointers here belong to the state that is passed in.

mod body;
mod cell;
mod check;
mod digest;
mod exchange;
mod forward;
mod heap;
mod prototype;
mod tracker;
mod watchdog;
mod workshop;

#[cfg_attr(feature = "lua53", path = "lua53/mod.rs")]
#[cfg_attr(not(feature = "lua53"), path = "lua54/mod.rs")]
mod version;

pub use body::Body;
pub use cell::Cell;
pub use digest::digest;
pub use exchange::Swap;
pub use forward::Supply;
pub use prototype::{Descriptor, Prototype, shelve};
pub use tracker::{Tracker, WeakPrototype};
pub use version::MISS_PREFIX;
pub use watchdog::Watchdog;
pub use workshop::Workshop;

/// Compiles Lua of our own, without the line numbers that would put it into a script's messages.
pub fn load_own(lua: &mlua::Lua, text: &str) -> mlua::Result<mlua::Function> {
    load_compiled(lua, &lua.load(text).into_function()?.dump(true))
}

/// Loads what this process dumped. Bytecode from anywhere else is never trusted.
pub fn load_compiled(lua: &mlua::Lua, dump: &[u8]) -> mlua::Result<mlua::Function> {
    lua.load(dump)
        .set_mode(mlua::chunk::ChunkMode::Binary)
        .into_function()
}
