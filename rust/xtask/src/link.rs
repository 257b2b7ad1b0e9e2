//! `cargo xtask link-check`: links the Linux library as the engine would, with clang and libc++,
//! and measures what the plugin adds to a Shipping game.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use luahotfix_buildtool::{Compiler, Kind, Origin, Target, prepare};

use crate::library::{self, Platform};
use crate::shell::{self, root, target};

/// A little above the present size, so that growth is noticed.
const MOST_BYTES: u64 = 3_700_000;

pub fn run() -> Result<()> {
    let library = library::build(Platform::Linux)?;
    let out = target().join("link-check");
    let shipping = Target {
        minor_version: 6,
        kind: Kind::Shipping,
        unity: true,
        sanitize: false,
    };
    let units = prepare(root(), &out, &shipping)?.into_iter();
    let (engine, mut plugin): (Vec<_>, _) = units.partition(|it| it.origin == Origin::Engine);
    plugin.retain(|unit| unit.module == "LuaHotfix");

    // The stand-in is a library apart, so that its code is not counted.
    let standin = out.join("libstandin.so");
    let objects = Compiler::new(&clang(&[]), &shipping)?.compile(&engine, &out)?;
    shell::run(&mut link(&objects, &standin))?;

    let flags = ["-O2", "-ffunction-sections", "-fdata-sections"];
    let objects = Compiler::new(&clang(&flags), &shipping)?.compile(&plugin, &out)?;
    // As in a monolithic game, nothing is exported and whatever nothing reaches is dropped.
    let exports = out.join("exports.map");
    fs::write(&exports, "{ local: *; };")?;
    let linked = out.join("libplugin.so");
    let mut command = link(&objects, &linked);
    command
        .args([&library, &standin])
        .args(["-ldl", "-lm", "-lpthread"]);
    command.args([
        "-s",
        "-Wl,--no-undefined,--gc-sections",
        "-Xlinker",
        "--version-script",
        "-Xlinker",
    ]);
    shell::run(command.arg(exports))?;

    let size = fs::metadata(linked)?.len();
    println!("The plugin links with clang and libc++, and is {size} bytes stripped.");
    ensure!(size < MOST_BYTES, "the limit is {MOST_BYTES} bytes");
    Ok(())
}

fn clang(flags: &[&str]) -> Command {
    let mut command = Command::new("clang++");
    command.args(["-stdlib=libc++", "-fPIC"]).args(flags);
    command
}

fn link(objects: &[PathBuf], output: &Path) -> Command {
    let mut command = clang(&["-shared"]);
    command.args(objects).arg("-o").arg(output);
    command
}
