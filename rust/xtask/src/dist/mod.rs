//! `cargo xtask dist`: the release archive for this machine's platform.

mod check;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::library::{self, Platform};
use crate::shell::{self, cargo, output, root, target};

/// Each package with its program.
const PROGRAMS: [(&str, &str); 2] = [
    ("luahotfix-cli", "luahotfix"),
    ("luahotfix-headless", "luahotfix-headless"),
];
/// The plugin, the sample project and the manual.
const TRACKED: [&str; 9] = [
    "Plugin",
    "Config",
    "Content",
    "LuaScripts",
    "Source",
    "docs",
    ":(glob)*.uproject",
    ":(glob)*.md",
    ":(glob)LICENSE*",
];

#[derive(clap::Args)]
pub struct Args {
    /// Then try the archive, and `cargo install --git` of the last commit, outside the checkout.
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let name = format!("luahotfix-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let archive = build(&name)?;
    println!(
        "Wrote {} ({} kB).",
        archive.display(),
        archive.metadata()?.len() / 1000
    );
    if args.check {
        check::archive(&archive, &name)?;
        check::cargo_install()?;
    }
    Ok(())
}

fn build(name: &str) -> Result<PathBuf> {
    let stage = tempfile::tempdir()?;
    let top = stage.path().join(name);
    let mut git = Command::new("git");
    let tracked = output(
        git.current_dir(root())
            .args(["ls-files", "-z", "--"])
            .args(TRACKED),
    )?;
    for file in tracked.split_terminator('\0') {
        copy(&root().join(file), &top.join(file))?;
    }

    // Libraries that were built for other platforms go along.
    let library = library::build(Platform::host())?;
    let libraries = library
        .ancestors()
        .nth(2)
        .context("libraries lie in a folder per platform")?;
    for entry in walkdir::WalkDir::new(libraries) {
        let path = entry?.into_path();
        if path.is_file() {
            copy(&path, &top.join(path.strip_prefix(root())?))?;
        }
    }

    let packages = PROGRAMS.iter().flat_map(|program| ["-p", program.0]);
    shell::run(
        cargo()
            .args(["build", "--release", "--locked"])
            .args(packages),
    )?;
    for (_, program) in PROGRAMS {
        let file = format!("{program}{EXE_SUFFIX}");
        copy(
            &target().join("release").join(&file),
            &top.join("bin").join(file),
        )?;
    }

    let folder = target().join("dist");
    fs::create_dir_all(&folder)?;
    let archive = folder.join(format!("{name}.tar.gz"));
    let mut tar = Command::new("tar");
    shell::run(tar.current_dir(&stage).arg("-czf").arg(&archive).arg(name))?;
    Ok(archive)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
    Ok(())
}
