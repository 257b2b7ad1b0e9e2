//! A signed folder, for games whose paks must be signed by UnrealPak too.

use std::fmt::Write;
use std::fs;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use luahotfix_scripts::author::Tree;

pub fn write(folder: &Path, files: &Tree, mount_point: &str) -> Result<()> {
    let is_free = fs::read_dir(folder).map_or(!folder.exists(), |mut it| it.next().is_none());
    ensure!(
        is_free,
        "{} exists and is not an empty folder",
        folder.display()
    );
    let root = path::absolute(folder)?;
    let mut response = String::new();
    for name in files.keys() {
        let (from, to) = (root.join(name.as_str()), format!("{mount_point}{name}"));
        let from = from.to_string_lossy();
        let quotable = |path: &str| !path.contains(['"', '\n', '\r']);
        ensure!(
            quotable(&from) && quotable(&to),
            "a response file cannot name {from}"
        );
        writeln!(response, "\"{from}\" \"{to}\"")?;
    }

    let write = |path: &Path, bytes: &[u8]| {
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, bytes));
        written.with_context(|| format!("cannot write {}", path.display()))
    };
    for (name, text) in files {
        write(&root.join(name.as_str()), text)?;
    }
    let list = root.with_added_extension("txt");
    write(&list, response.as_bytes())?;
    println!(
        "Pack it with: UnrealPak FILE.pak -create=\"{}\"",
        list.display()
    );
    Ok(())
}
