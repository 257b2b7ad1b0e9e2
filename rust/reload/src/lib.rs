//! Changes the code of a running Lua state in place and keeps its data.

mod failure;
mod host;
mod report;

pub use failure::Failure;
pub use host::{Host, LoadError, Source};
pub use report::{
    Action, Binding, BindingAction, Change, FunctionChange, Kind, ModuleReport, Note, Outcome,
    Report,
};
