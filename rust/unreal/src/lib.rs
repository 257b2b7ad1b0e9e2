//! The Rust half of the LuaHotfix plugin. Rust decides; the plugin's C++ carries out.

pub mod binding;
mod bridge;
mod guard;
