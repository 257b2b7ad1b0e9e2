//! The `luahotfix-headless` program.

use std::process::ExitCode;

use clap::Parser;

fn main() -> anyhow::Result<ExitCode> {
    luahotfix_headless::run(&luahotfix_headless::Options::parse())
}
