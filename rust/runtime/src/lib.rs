//! Joins script sources and the reloader to Lua states, for the plugin and for `luahotfix run`.
//!
//! One [`Runtime`] per process owns the mounts. Each [`State`] that it opens loads through them.
//! Every action covers all states or none. Watchers and downloads read, compile and plan on their
//! own threads, and [`Runtime::tick`] applies what they prepared.

mod actions;
mod binder;
mod config;
mod library;
mod loader;
mod modules;
mod runtime;
mod state;
mod status;
mod transaction;
mod workers;

pub use binder::{Binder, Trigger};
pub use config::{Config, Library, Mode};
pub use luahotfix_reload::{Failure, Reloader, Report, Source};
#[cfg(feature = "http-client")]
pub use luahotfix_scripts::remote::HttpClient;
pub use luahotfix_scripts::remote::{Reply, Request, Response, Transport};
pub use luahotfix_scripts::{Disk, Entry, Error, Files, Mount, PakMount, SetAside};
pub use modules::is_patch_file;
pub use runtime::Runtime;
pub use state::State;
pub use status::{PatchStatus, Status};

/// For `map_err`, from the errors of script sources.
fn failure(error: impl std::fmt::Display) -> Failure {
    Failure::new(error.to_string())
}
