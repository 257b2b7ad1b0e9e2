//! Where script text comes from. This crate knows neither Unreal nor a Lua state.
//!
//! A [`View`] is one state of the script file system: mounts, with patches over them and a
//! development server's files over those. [`Scripts`] holds the current view and moves to the next
//! by a [`Change`], in step with the patch store on disk. [`Watcher`] and the clients in [`remote`]
//! find changes on their own threads.

#![forbid(unsafe_code)]

#[cfg(feature = "author")]
pub mod author;
mod digest;
mod error;
mod files;
mod folder;
mod manifest;
mod mount;
mod name;
mod overlay;
mod patch;
pub mod remote;
mod scripts;
mod store;
mod trust;
mod view;
mod watch;

pub use digest::Digest;
pub use error::{Error, Refusal};
pub use files::{Disk, Entry, Files, PakMount};
pub use luahotfix_pak::Key as PakKey;
pub use manifest::Manifest;
pub use mount::Mount;
pub use name::Name;
pub use overlay::{Overlay, Script};
pub use patch::{Patch, Verifier};
pub use scripts::{Change, Scripts, Settings};
pub use store::{SetAside, Stored};
pub use trust::Trust;
pub use view::View;
pub use watch::Watcher;

/// The result of anything here that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;
