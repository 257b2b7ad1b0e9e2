//! Tests of the `luahotfix-headless` program, from outside.

mod automation;
mod program;
