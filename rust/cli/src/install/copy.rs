//! Copying the plugin over an earlier copy that the user may have edited.
//!
//! A receipt records what was last installed, which tells the user's edits from our old files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use luahotfix_scripts::{Digest, Name};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::edit::{DISK, Edit};

const RECEIPT: &str = "Installed.json";
const FORMAT: u32 = 1;
/// At the top of a plugin, these are not part of what is installed.
const LEFT_OUT: [&str; 3] = ["Binaries", "Intermediate", RECEIPT];

#[derive(Default, Serialize, Deserialize)]
struct Receipt {
    format: u32,
    files: BTreeMap<Name, Digest>,
}

pub fn plan(source: &Path, home: &Path, force: bool) -> Result<Vec<Edit>> {
    let receipt_path = home.join(RECEIPT);
    let stored = DISK.read_if_there(&receipt_path)?.unwrap_or_default();
    // Without a receipt that can be read, every file that differs counts as the user's.
    let earlier = serde_json::from_slice::<Receipt>(&stored).ok();
    let mut earlier = earlier
        .filter(|it| it.format == FORMAT)
        .unwrap_or_default()
        .files;
    let mut receipt = Receipt {
        format: FORMAT,
        files: BTreeMap::new(),
    };
    let (mut edits, mut conflicts) = (Vec::new(), Vec::new());

    for (name, bytes) in read_plugin(source)? {
        let path = home.join(name.as_str());
        let (new, old) = (digest(&name, &bytes), earlier.remove(&name));
        let present = DISK.read_if_there(&path)?;
        match present.as_ref().map(|it| digest(&name, it)) {
            Some(theirs) if theirs == new => {}
            Some(_) if old == Some(new) && !force => eprintln!("Kept your {}.", path.display()),
            Some(theirs) if Some(theirs) != old => {
                conflicts.push(path.display().to_string());
                let mut backup = path.with_added_extension("orig");
                while backup.exists() {
                    backup.add_extension("orig");
                }
                edits.push(Edit {
                    path: backup,
                    bytes: present,
                });
                edits.push(Edit::write(&path, bytes));
            }
            _ => edits.push(Edit::write(&path, bytes)),
        }
        receipt.files.insert(name, new);
    }
    ensure!(
        force || conflicts.is_empty(),
        "nothing was installed, because it would overwrite your edits to:\n  {}\n\
         With --force they are replaced, and kept as .orig files.",
        conflicts.join("\n  ")
    );

    for (name, old) in earlier {
        let path = home.join(name.as_str());
        if DISK
            .read_if_there(&path)?
            .is_some_and(|it| digest(&name, &it) == old)
        {
            edits.push(Edit { path, bytes: None });
        }
    }
    let receipt = serde_json::to_vec_pretty(&receipt)?;
    if without_carriage_returns(&stored) != receipt {
        edits.push(Edit::write(&receipt_path, receipt));
    }
    Ok(edits)
}

fn read_plugin(source: &Path) -> Result<Vec<(Name, Vec<u8>)>> {
    let is_left_out = |it: &walkdir::DirEntry| {
        it.depth() == 1 && LEFT_OUT.iter().any(|name| it.file_name() == *name)
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(source)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|it| !is_left_out(it))
    {
        let path = entry?.into_path();
        if path.is_file() {
            let name = Name::new(&path.strip_prefix(source)?.to_string_lossy())?;
            let bytes =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            files.push((name, bytes));
        }
    }
    Ok(files)
}

/// Version control changes the line ends of text, and that is no edit.
fn digest(name: &Name, bytes: &[u8]) -> Digest {
    match name.has_extension("a") || name.has_extension("lib") {
        true => Digest::of(bytes),
        false => Digest::of(&without_carriage_returns(bytes)),
    }
}

fn without_carriage_returns(bytes: &[u8]) -> Vec<u8> {
    bytes
        .iter()
        .copied()
        .filter(|byte| *byte != b'\r')
        .collect()
}
