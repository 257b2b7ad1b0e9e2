//! The border with the plugin's C++.

#[cxx::bridge(namespace = "LuaHotfix")]
mod ffi {}
