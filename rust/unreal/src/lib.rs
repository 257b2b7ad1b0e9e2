//! The Rust half of the LuaHotfix plugin. Rust decides; the plugin's C++ carries out.
//!
//! `bridge` declares the border, `entry` is where C++ comes in and `engine` is where Rust goes out. `game` holds
//! what the process shares, and one `session` per game instance, each with a Lua state. `overrides` decides which
//! engine functions go to Lua, and `binding` carries values across.

pub mod binding;
mod bridge;
mod config;
mod engine;
mod entry;
mod files;
mod game;
mod guard;
mod library;
mod log;
mod overrides;
mod report;
mod session;
mod transport;
