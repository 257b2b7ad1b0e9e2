//! The plugin from end to end: scripts on disk, the running program, and its log.

mod cells;
mod commands;
pub(crate) mod game;
mod lifetime;
mod packaged;
mod patches;
mod sample;
mod soak;
