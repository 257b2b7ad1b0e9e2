//! Engine objects and engine memory behind checked types. With `lua`, this holds the binding's `unsafe`.
//!
//! Two rules make the rest safe. An [`Object`] is used only within the call that received it, since the engine
//! collects between frames; what is kept is a [`Weak`]. A [`Slot`] is used only until the next time that a script or
//! the engine's own code runs, since either may move or free a container's elements.

mod arguments;
mod buffer;
mod object;
mod shared;
mod signature;
mod slot;
mod types;

pub use arguments::{Arguments, PendingResult};
pub(super) use buffer::{Frame, Kept, Temporary};
pub use object::Object;
pub(super) use object::{Pinned, Weak};
pub use shared::GameThread;
pub use signature::{Declared, Role, Signature};
pub(super) use signature::{Flow, Parameter, flags as function_flags};
pub(super) use slot::Slot;
pub(super) use types::{Field, Type};

/// Drops what was cached about an object that the engine has deleted.
pub(super) fn forget(address: usize) {
    signature::forget(address);
}

/// Drops what was cached about the members of every class.
pub(super) fn forget_classes() {
    signature::forget_all();
    types::next_epoch();
}

/// Lets go of Blueprint structs, which the editor may change once no script runs.
pub(super) fn forget_assets() {
    forget_classes();
    types::retire_assets();
}

pub(super) use types::epoch;
