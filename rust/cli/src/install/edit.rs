//! Changes to the user's files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use luahotfix_scripts::{Disk, Files};

pub const DISK: &dyn Files = &Disk;

pub struct Edit {
    pub path: PathBuf,
    /// `None` deletes the file.
    pub bytes: Option<Vec<u8>>,
}

impl Edit {
    pub fn write(path: &Path, bytes: Vec<u8>) -> Self {
        Self {
            path: path.into(),
            bytes: Some(bytes),
        }
    }
}

/// Writes nothing if a file is read-only, as those not checked out of Perforce are.
pub fn apply(edits: &[Edit]) -> Result<()> {
    for Edit { path, .. } in edits {
        let locked = fs::metadata(path).is_ok_and(|it| it.permissions().readonly());
        ensure!(
            !locked,
            "{} is read-only; check it out and try again",
            path.display()
        );
    }
    for Edit { path, bytes } in edits {
        match bytes {
            // Through a link, the file that it leads to is what gets replaced.
            Some(bytes) => DISK.replace(&path.canonicalize().unwrap_or(path.clone()), bytes)?,
            None => fs::remove_file(path)
                .with_context(|| format!("cannot delete {}", path.display()))?,
        }
    }
    Ok(())
}

/// `text` in the encoding of `file`, without a byte order mark. The engine saves UTF-16 as soon as
/// a file has a letter outside ASCII.
pub fn encode_like(file: &[u8], text: &str) -> Vec<u8> {
    match Encoding::for_bom(file).map_or(UTF_8, |found| found.0) {
        it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}
