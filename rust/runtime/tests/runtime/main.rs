//! Games as the plugin runs them, on real files and a real Lua state.

mod crashes;
mod device;
mod formats;
mod fuzz;
mod mounts;
mod patch_files;
mod patches;
mod refusals;
mod releases;
mod rig;
mod states;
mod trial;
mod watcher;
