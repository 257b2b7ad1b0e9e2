//! Development tasks that need more than `cargo test` does. Each subcommand is one module.

mod bench;
mod generate;
mod library;
mod shell;

use clap::Parser;

/// Development tasks for LuaHotfix.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the benchmarks and compare each ratio with its target.
    Bench(bench::Args),
    /// Write the C++ half of the bridge between the plugin and its Rust library.
    Generate(generate::Args),
    /// Build the static library that the plugin links.
    Library(library::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
        Task::Generate(args) => generate::run(&args),
        Task::Library(args) => library::run(&args),
    }
}
