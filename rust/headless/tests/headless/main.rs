//! Tests of the `luahotfix-headless` program, from outside.

mod automation;
mod binding;
mod hotfix;
mod program;
