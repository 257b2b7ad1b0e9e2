//! Calls between Lua and the engine stand-in, beside a binding of the same functions that is written by hand.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail, ensure};

use super::{Table, Target};
use crate::shell;

pub fn run(table: &mut Table) -> Result<()> {
    let game = shell::release_game()?;
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    fs::write(folder.join("calls.lua"), include_str!("calls.lua"))?;
    fs::write(
        folder.join("input"),
        format!("LuaHotfix.Do require('calls')([[{}]])\n", folder.display()),
    )?;
    measure(table, &mut Command::new(&game), folder)?;

    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        fs::write(folder.join("count.c"), include_str!("count.c"))?;
        let arguments = ["-O2", "-shared", "-fPIC", "count.c", "-o", "count.so"];
        shell::run(Command::new("cc").args(arguments).current_dir(folder))?;
        measure(
            table,
            Command::new(&game).env("LD_PRELOAD", folder.join("count.so")),
            folder,
        )?;
    } else {
        println!("  Allocations are counted only on Linux with glibc.");
    }
    Ok(())
}

fn measure(table: &mut Table, game: &mut Command, folder: &Path) -> Result<()> {
    game.args(["--step", "--set", "bReloadOnSave=False"])
        .arg("--scripts")
        .arg(folder)
        .arg("--saved")
        .arg(folder.join("Saved"));
    let log = shell::output(
        game.arg("--scripts")
            .arg(shell::root().join("LuaScripts"))
            .stdin(File::open(folder.join("input"))?),
    )?;
    ensure!(
        log.contains("BENCH|") && !log.contains("Error: "),
        "the benchmark failed:\n{log}"
    );
    for (_, row) in log.lines().filter_map(|line| line.split_once("BENCH|")) {
        let [kind, name, ours, theirs] = row.split('|').collect::<Vec<_>>()[..] else {
            bail!("a row that cannot be read: {row}");
        };
        let (ours, theirs): (f64, f64) = (ours.parse()?, theirs.parse()?);
        let (name, most, detail) = match kind {
            "call" => (
                name.into(),
                2.0,
                format!("{ours:.1} ns, by hand {theirs:.1} ns"),
            ),
            "rebind" => (
                name.into(),
                1.5,
                format!("{ours:.0} us against {theirs:.0} us"),
            ),
            _ => (
                format!("Allocations per call. {name}"),
                0.0,
                format!("{ours} in {theirs} calls"),
            ),
        };
        table.row(&name, ours / theirs, Target::AtMost(most), &detail);
    }
    Ok(())
}
