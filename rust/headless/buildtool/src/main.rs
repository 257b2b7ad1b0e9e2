//! `luahotfix-buildtool check [TEXT]` runs the header tool and compiles, without linking, each file
//! outside the stand-in, or each file whose path contains TEXT.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail, ensure};
use luahotfix_buildtool::{Compiler, Origin, Target, prepare};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let filter = match &arguments[..] {
        [command, rest @ ..] if command == "check" && rest.len() <= 1 => rest.first(),
        _ => bail!("usage: luahotfix-buildtool check [TEXT]"),
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../..")
        .canonicalize()?;
    let target = Target::from_env()?;
    let out = root.join("target/check").join(target.to_string());

    let mut units = prepare(&root, &out, &target)?;
    units.retain(|unit| match filter {
        Some(text) => unit.source.to_string_lossy().contains(text),
        None => unit.origin == Origin::Project,
    });
    ensure!(!units.is_empty(), "there is no such file to check");

    let mut command = Command::new(env::var_os("CXX").unwrap_or("c++".into()));
    command.args(["-fsyntax-only", "-Werror"]);
    Compiler::new(&command, &target)?.compile(&units, &out)?;
    println!("{target}: {} files compile", units.len());
    Ok(())
}
