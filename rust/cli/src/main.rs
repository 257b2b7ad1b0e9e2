//! The `luahotfix` tool. Each subcommand is one module.

mod inspect;
mod install;
mod keygen;
mod keys;
mod pack;
mod plan;
mod progress;
mod publish;
mod run;
mod serve;

use std::process::ExitCode;

use clap::Parser;

/// After a large collection, glibc's allocator sorts the freed blocks during later allocations,
/// which would make a reload's pause depend on the size of the heap.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Change a running game's Lua without a restart and without losing its state.
#[derive(Parser)]
#[command(name = "luahotfix", version)]
enum Command {
    /// Run a script with the reloader. Its folder is the script root.
    Run(run::Args),
    /// Show what reloading a script, or a folder of them, would do.
    Plan(plan::Args),
    /// Make a key pair for signing patches.
    Keygen(keygen::Args),
    /// Make a signed patch from a script folder.
    Pack(pack::Args),
    /// List and verify a pak.
    Inspect(inspect::Args),
    /// Write patches and withdrawals into a folder for a CDN or web server.
    Publish(publish::Args),
    /// Offer a script folder to devices, and send them each save.
    Serve(serve::Args),
    /// Put the plugin into an Unreal project, or update it there.
    Install(install::Args),
}

fn main() -> ExitCode {
    let command = Command::parse();
    let log = tracing_subscriber::fmt().with_writer(std::io::stderr);
    log.without_time()
        .with_target(false)
        .with_level(false)
        .init();
    let result = match command {
        Command::Run(args) => run::run(args),
        Command::Plan(args) => plan::run(args),
        Command::Keygen(args) => keygen::run(args),
        Command::Pack(args) => pack::run(args),
        Command::Inspect(args) => inspect::run(args),
        Command::Publish(args) => publish::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Install(args) => install::run(args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
