//! `cargo xtask module`: the reload core as a loadable module, for Lua 5.4 and 5.3.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::shell::{self, cargo, root, target};

pub fn run() -> Result<()> {
    for version in ["5.4", "5.3"] {
        println!("Built {}", build(version)?.display());
    }
    Ok(())
}

/// Returns the library's path.
pub fn build(version: &str) -> Result<PathBuf> {
    let work = target().join("module/build");
    let mut command = cargo();
    command.args([
        "rustc",
        "--release",
        "--locked",
        "--no-default-features",
        "--features",
    ]);
    command.arg(format!("lua{}", version.replace('.', "")));
    command
        .arg("--manifest-path")
        .arg(root().join("rust/module/Cargo.toml"));
    command.arg("--target-dir").arg(&work);
    if cfg!(target_os = "macos") {
        // Lua's functions are found in the host when the module is loaded.
        command.args(["--", "-Clink-arg=-undefined", "-Clink-arg=dynamic_lookup"]);
    }
    shell::run(&mut command)?;

    let folder = target().join("module").join(version);
    let library = folder.join(if cfg!(windows) {
        "luahotfix.dll"
    } else {
        "luahotfix.so"
    });
    fs::create_dir_all(&folder)?;
    fs::copy(
        work.join(format!("release/{DLL_PREFIX}luahotfix{DLL_SUFFIX}")),
        &library,
    )?;
    Ok(library)
}
