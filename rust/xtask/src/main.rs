//! Development tasks that need more than `cargo test` does. Each subcommand is one module.

mod bench;
mod shell;

use clap::Parser;

/// Development tasks for LuaHotfix.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the benchmarks and compare each ratio with its target.
    Bench(bench::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
    }
}
