//! Tests of the `luahotfix-headless` program, from outside.

mod automation;
mod binding;
#[cfg(with_editor)]
mod editor;
mod hotfix;
mod program;
