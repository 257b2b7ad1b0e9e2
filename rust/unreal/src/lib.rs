//! The Rust half of the LuaHotfix plugin. Rust decides; the plugin's C++ carries out.

mod bridge;
mod guard;
