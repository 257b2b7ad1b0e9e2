//! Development tasks that need more than `cargo test` does. Each subcommand is one module.

mod bench;
mod dist;
mod engine_test;
mod generate;
mod interop;
mod layouts;
mod library;
mod link;
mod module;
mod repak;
mod shell;

use clap::Parser;

/// Development tasks for LuaHotfix.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the benchmarks and compare each ratio with its target.
    Bench(bench::Args),
    /// Build the plugin with a real engine, and run its automation tests there.
    EngineTest(engine_test::Args),
    /// Check our paks against those of UnrealPak and of repak.
    Interop,
    /// Write the C++ half of the bridge between the plugin and its Rust library.
    Generate(generate::Args),
    /// Build the static library that the plugin links.
    Library(library::Args),
    /// Link the plugin with clang and libc++, and report its stripped size.
    LinkCheck,
    /// Build the release archive in target/dist.
    Dist(dist::Args),
    /// Build the reload core as a loadable module for Lua 5.4 and 5.3.
    Module,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
        Task::EngineTest(args) => engine_test::run(&args),
        Task::Interop => interop::run(),
        Task::Generate(args) => generate::run(&args),
        Task::Library(args) => library::run(&args),
        Task::LinkCheck => link::run(),
        Task::Dist(args) => dist::run(&args),
        Task::Module => module::run(),
    }
}
