//! PyPI's `repak`, an independent pak reader and writer, and the folders that we trade with it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use luahotfix_pak::Options;

use crate::shell::{root, run, target};

const REQUIREMENT: &str = "repak==0.2.3.post1";

/// Files by path.
pub type Tree = BTreeMap<String, Vec<u8>>;

pub struct Repak {
    python: PathBuf,
}

impl Repak {
    /// Installs it into a virtual environment under `target`, unless it is there.
    pub fn install() -> Result<Self> {
        let home = target().join("repak");
        let python = home.join(match cfg!(windows) {
            true => "Scripts/python.exe",
            false => "bin/python",
        });
        if !python.exists() {
            run(Command::new("python3").args(["-m", "venv"]).arg(&home))?;
        }
        let install = ["-m", "pip", "install", "-q", "--disable-pip-version-check"];
        run(Command::new(&python).args(install).arg(REQUIREMENT))?;
        Ok(Self { python })
    }

    /// See `python/repak_peer.py` for the actions and their further arguments.
    pub fn command(&self, action: &str, archive: &Path) -> Command {
        let mut command = Command::new(&self.python);
        command.arg(root().join("rust/xtask/python/repak_peer.py"));
        command.arg(action).arg(archive);
        command
    }
}

pub fn read_tree(folder: &Path) -> Result<Tree> {
    let mut tree = Tree::new();
    for entry in walkdir::WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(folder)?.to_string_lossy();
            tree.insert(name.replace('\\', "/"), fs::read(entry.path())?);
        }
    }
    Ok(tree)
}

pub fn write_tree(folder: &Path, tree: &Tree) -> Result<()> {
    for (name, content) in tree {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, content)?;
    }
    Ok(())
}

/// Our archive of `tree`.
pub fn pack(tree: &Tree, options: Options) -> Result<Vec<u8>> {
    let files = tree.iter().map(|(name, text)| (name.as_str(), &text[..]));
    Ok(luahotfix_pak::write(&files.collect::<Vec<_>>(), options)?)
}
