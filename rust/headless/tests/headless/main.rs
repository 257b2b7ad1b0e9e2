//! Tests of the `luahotfix-headless` program, from outside.

mod automation;
mod hotfix;
mod program;
