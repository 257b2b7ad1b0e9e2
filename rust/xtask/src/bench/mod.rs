//! `cargo xtask bench [SUITE]`. Each suite is one module that builds what it needs in release.

mod calls;
mod corpus;
mod delivery;
mod pak;
mod pause;
mod plugin;
mod reload;
mod table;

use anyhow::{Result, ensure};

pub use table::{Table, Target, median};

type Suite = fn(&mut Table) -> Result<()>;

const SUITES: &[(&str, Suite)] = &[
    ("pause", pause::run),
    ("calls", calls::run),
    ("reload", reload::run),
    ("plugin", plugin::run),
    // Before `pak`, whose memory would count towards that of the programs which this one starts.
    ("delivery", delivery::run),
    ("pak", pak::run),
];

#[derive(clap::Args)]
pub struct Args {
    /// Run only this suite.
    #[arg(value_parser = SUITES.iter().map(|suite| suite.0).collect::<Vec<_>>())]
    suite: Option<String>,
    /// Fail if a ratio misses its target.
    #[arg(long)]
    strict: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut table = Table::default();
    for (name, suite) in SUITES {
        if args.suite.as_deref().is_none_or(|wanted| wanted == *name) {
            println!("\n{name}");
            suite(&mut table)?;
        }
    }
    let missed = table.missed();
    println!("\nTargets missed: {missed}");
    ensure!(!args.strict || missed == 0, "some targets were missed");
    Ok(())
}
