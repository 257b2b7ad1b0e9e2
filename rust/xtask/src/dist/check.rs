//! Using each kind of installation as a newcomer would, in a folder outside the checkout.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::PROGRAMS;
use crate::shell::{self, cargo, output, root};

/// An installation's own output folder. In the checkout's, cargo would reuse programs that have
/// the checkout's path built in.
const BUILT: &str = "target";

pub fn archive(archive: &Path, name: &str) -> Result<()> {
    let home = tempfile::tempdir()?;
    shell::run(
        Command::new("tar")
            .current_dir(&home)
            .arg("-xzf")
            .arg(archive),
    )?;
    let top = home.path().join(name);
    // Only the archive's copy of the plugin has this.
    fs::write(top.join("Plugin/LuaHotfix/Marker.txt"), "")?;
    let work = try_programs(&top)?;
    let marker = work.path().join("Game/Plugins/LuaHotfix/Marker.txt");
    ensure!(marker.exists(), "install did not take the archive's plugin");
    println!("The tool and the sample work from the archive.");
    Ok(())
}

pub fn cargo_install() -> Result<()> {
    let home = tempfile::tempdir()?;
    let commit = output(
        Command::new("git")
            .current_dir(root())
            .args(["rev-parse", "HEAD"]),
    )?;
    let url = format!("file://{}", root().display());
    let mut install = cargo();
    install.args([
        "install",
        "--debug",
        "--locked",
        "--git",
        &url,
        "--rev",
        commit.trim(),
    ]);
    install.args(PROGRAMS.map(|program| program.0));
    install.arg("--root").arg(home.path());
    shell::run(install.env("CARGO_TARGET_DIR", home.path().join(BUILT)))?;
    try_programs(home.path())?;
    println!("The tool and the sample work after cargo install --git.");
    Ok(())
}

/// Runs a script, plays the sample, patches it as a packaged game and installs the plugin.
fn try_programs(home: &Path) -> Result<tempfile::TempDir> {
    let bin = home.join("bin");
    let work = tempfile::tempdir()?;
    let path = |name: &str| work.path().join(name);
    let expect = |line: &str, input: &str, wanted: &str| {
        fs::write(path("input"), input)?;
        let mut words = line.split(' ');
        let mut command = Command::new(bin.join(words.next().unwrap_or_default()));
        command
            .args(words)
            .current_dir(&work)
            .stdin(File::open(path("input"))?);
        // `install` may build the library, and need not build its dependencies again.
        let text = output(command.env("CARGO_TARGET_DIR", home.join(BUILT)))?;
        ensure!(
            text.contains(wanted),
            "`{line}` did not print {wanted:?}:\n{text}"
        );
        Ok(())
    };

    fs::write(path("main.lua"), "print(require('luahotfix').mode)")?;
    expect("luahotfix run main.lua", "", "editor")?;
    expect("luahotfix-headless", "LuaHotfix.Status\n", "PrintString")?;

    fs::create_dir_all(path("fix/Patches"))?;
    fs::write(path("fix/Patches/Hello.lua"), "print('hello from a patch')")?;
    expect("luahotfix keygen -o k --no-password", "", "k.pub")?;
    expect(
        "luahotfix pack fix -o saved/Patches/fix.pak --key k.key",
        "",
        "serial 1",
    )?;
    let packaged = "luahotfix-headless --packaged --saved saved --trust k.pub";
    expect(packaged, "key 0\n", "hello from a patch")?;

    fs::create_dir(path("Game"))?;
    fs::write(path("Game/Game.uproject"), r#"{"FileVersion": 3}"#)?;
    expect(
        "luahotfix install Game/Game.uproject",
        "",
        "with its library",
    )?;
    Ok(work)
}
