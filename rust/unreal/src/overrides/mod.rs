//! Which engine functions go to Lua, and what runs when one is called.
//!
//! `classify` says what a name is to a class and where it must be hooked. `hooks` is the one table of those places
//! that all sessions share. A session's `scripts` and `patches` hold the hooks that they need, and a hook comes out
//! when its last holder lets go. So a change first takes every new hook, which may fail, and only then drops the old.

mod call;
mod classify;
mod hooks;
mod link;
pub mod patch_point;
mod patches;
mod rebind;
mod script;
mod scripts;

pub use call::{Call, Target};
pub use hooks::route;
pub use patches::Patches;
pub use script::Script;
pub use scripts::Scripts;
