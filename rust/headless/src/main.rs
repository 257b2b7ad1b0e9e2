//! The `luahotfix-headless` program.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    luahotfix_headless::run(&luahotfix_headless::Options::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
