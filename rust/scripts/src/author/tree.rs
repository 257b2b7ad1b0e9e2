//! Reading the author's script folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use crate::folder::Folder;
use crate::{Disk, Error, Files, Name, Result};

/// Files by name.
pub type Tree = BTreeMap<Name, Arc<[u8]>>;

/// The files of a folder that go to players or devices.
///
/// These are its scripts and the kinds of file named here, so that a key or a note that lies among
/// the scripts never leaves the machine by accident.
#[derive(Clone)]
pub struct Selection {
    /// The script root.
    pub root: PathBuf,
    /// Extensions besides `lua`.
    pub include: Vec<String>,
}

impl Selection {
    /// Whether a file of this name is selected.
    pub fn takes(&self, name: &Name) -> bool {
        let extensions = self
            .include
            .iter()
            .map(|it| it.trim_start_matches(['*', '.']));
        extensions.chain(["lua"]).any(|it| name.has_extension(it))
    }

    /// Reads all the selected files.
    pub fn read(&self) -> Result<Tree> {
        fs::read_dir(&self.root).map_err(Error::io("list", &self.root))?;
        self.read_under(&Name::root())
    }

    /// Reads the selected file `name`, or those in the folder `name`.
    pub(super) fn read_under(&self, name: &Name) -> Result<Tree> {
        let mut names = match self.root.join(name.as_str()).is_dir() {
            true => Folder::new(self.root.clone(), Arc::new(Disk)).walk(name)?,
            false => vec![name.clone()],
        };
        names.retain(|name| self.takes(name));
        names.par_sort();
        if let Some([a, b]) = names.array_windows().find(|[a, b]| a == b) {
            let clash = luahotfix_pak::Error::SamePath(a.to_string(), b.to_string());
            return Err(Error::Invalid(clash.to_string()));
        }
        let read = |name: Name| {
            let text = (&Disk as &dyn Files).read_if_there(&self.root.join(name.as_str()));
            text.map(|text| Some((name, text?.into()))).transpose()
        };
        names.into_par_iter().filter_map(read).collect()
    }
}
