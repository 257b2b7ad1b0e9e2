//! The host's file layer. In a game only the engine can see into its own paks, so every read
//! goes through here.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::{Error, Result};

/// One item of a folder.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its name, without the folder.
    pub name: String,
    /// Whether it is a folder itself.
    pub is_folder: bool,
}

/// A verified pak for the engine to mount.
#[derive(Clone, Debug)]
pub struct PakMount {
    /// Where it is.
    pub path: PathBuf,
    /// Its read order; the highest wins.
    pub order: u32,
    /// The engine's path of a file that exists once it is mounted.
    pub probe: String,
}

/// Access to files. Any thread may call it, except where a method says otherwise.
pub trait Files: Send + Sync + 'static {
    /// A whole file. Fails with [`ErrorKind::NotFound`] when there is none.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// What lies directly in `folder`.
    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>>;

    /// Creates or overwrites a file and its folders, and returns once the bytes are on disk.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = fs::File::create(path)?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    /// Moves a file in one step, over any file at `to`.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        // The move has happened even if this fails, as it does on Windows.
        if let Some(folder) = to.parent().and_then(|path| fs::File::open(path).ok()) {
            let _ = folder.sync_all();
        }
        Ok(())
    }

    /// Deletes a file.
    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    /// Has the engine mount a pak. Game thread only.
    fn mount_pak(&self, _pak: &PakMount) -> Result<(), String> {
        Ok(())
    }

    /// Undoes [`Self::mount_pak`]. Game thread only.
    fn unmount_pak(&self, _path: &Path) {}
}

/// The operating system's files.
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let entries = fs::read_dir(folder)?.map(|entry| {
            let entry = entry?;
            let kind = entry.file_type()?;
            Ok(Entry {
                name: entry.file_name().to_string_lossy().into_owned(),
                is_folder: kind.is_dir() || kind.is_symlink() && entry.path().is_dir(),
            })
        });
        entries.collect()
    }
}

impl dyn Files {
    /// Writes a file so that a reader, even after a crash, finds all of the old or all of the new.
    pub fn replace(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let partial = path.with_added_extension("part");
        let result = (self.write(&partial, bytes)).and_then(|()| self.rename(&partial, path));
        if result.is_err() {
            let _ = self.remove(&partial);
        }
        result.map_err(Error::io("write", path))
    }

    /// A file, or `None` if there is none.
    pub fn read_if_there(&self, path: &Path) -> Result<Option<Vec<u8>>> {
        if_there(self.read(path)).map_err(Error::io("read", path))
    }

    /// A folder's items, none if there is no such folder.
    pub fn list_if_there(&self, folder: &Path) -> Result<Vec<Entry>> {
        let entries = if_there(self.list(folder)).map_err(Error::io("list", folder))?;
        Ok(entries.unwrap_or_default())
    }

    /// Deletes the files in `folder` that `keep` does not ask for. What stays is only clutter.
    pub(crate) fn sweep(&self, folder: &Path, keep: impl Fn(&str) -> bool) {
        for entry in self.list(folder).unwrap_or_default() {
            if !entry.is_folder && !keep(&entry.name) {
                let _ = self.remove(&folder.join(entry.name));
            }
        }
    }
}

fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    use ErrorKind::{InvalidFilename, IsADirectory, NotADirectory, NotFound};
    match result {
        Err(e) if [NotFound, NotADirectory, IsADirectory, InvalidFilename].contains(&e.kind()) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}
