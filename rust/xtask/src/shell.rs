//! Running cargo and other programs from a task.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The root of the checkout.
pub fn root() -> &'static Path {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    here.ancestors().nth(2).expect("xtask lies in rust/xtask")
}

/// Cargo's output folder.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The folder of outside test data beside the checkout.
pub fn shared() -> Result<PathBuf> {
    let folder = root().with_file_name("shared");
    ensure!(folder.is_dir(), "this task needs {}", folder.display());
    Ok(folder)
}

/// A cargo command in the root of the checkout.
pub fn cargo() -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(root());
    command
}

/// Builds the tool in release and returns its path.
pub fn release_tool() -> Result<PathBuf> {
    program("release", "luahotfix-cli", "luahotfix")
}

/// The same for the headless game, with the library optimised as games get it.
pub fn release_game() -> Result<PathBuf> {
    program("plugin", "luahotfix-headless", "luahotfix-headless")
}

fn program(profile: &str, package: &str, name: &str) -> Result<PathBuf> {
    run(cargo().args(["build", "--profile", profile, "-p", package]))?;
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    Ok(target().join(profile).join(file))
}

/// Runs `command` to its end, and fails unless it succeeds.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed: {status}");
    Ok(())
}

/// Like [`run`], and returns the standard output.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot start {command:?}"))?;
    let text = String::from_utf8_lossy(&output.stdout).into_owned();
    let status = output.status;
    ensure!(status.success(), "{command:?} failed: {status}\n{text}");
    Ok(text)
}
