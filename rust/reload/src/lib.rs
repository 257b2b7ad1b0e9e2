//! Changes the code of a running Lua state in place and keeps its data.
//!
//! Data moves one way:
//!
//! 1. `syntax` and `outline` read a text into functions, statements and the places that they assign.
//! 2. `plan` pairs two outlines and derives the steps between them. None of this needs a Lua state.
//! 3. `live` applies a plan to a loaded module, inside a transaction.
//! 4. `vm` swaps prototypes and tracks threads. It holds all the `unsafe` code.
//!
//! [`Reloader`] is the way in.

#![deny(unsafe_code)]

mod batch;
mod failure;
mod hash;
mod host;
mod instrument;
mod library;
mod live;
mod outline;
mod plan;
mod planner;
mod reloader;
mod report;
mod searcher;
mod syntax;
mod text;
mod version;
#[allow(unsafe_code)]
mod vm;

pub use failure::Failure;
pub use host::{Host, LoadError, Source};
pub use library::{answer, module_names};
pub use live::Origin;
pub use planner::{Batch, Planner, check, plan};
pub use reloader::{HISTORY, Reloader};
pub use report::{
    Action, Binding, BindingAction, Change, FunctionChange, Kind, ModuleReport, Note, Outcome,
    Report,
};
pub use text::{MAX_SOURCE_BYTES, compile};
