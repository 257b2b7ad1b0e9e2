//! A folder of loose files, in which names ignore letter case on every platform.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::name::fold;
use crate::{Error, Files, Name, Result, Script};

/// Past this, a link is taken to lead in a circle.
const MAX_DEPTH: usize = 32;

/// True spellings by their lower case.
type Listing = HashMap<String, String>;

pub struct Folder {
    pub root: PathBuf,
    files: Arc<dyn Files>,
    /// Consulted only when a name is not there as spelled. File content is never cached.
    listings: Mutex<HashMap<PathBuf, Listing>>,
}

impl Folder {
    pub fn new(root: PathBuf, files: Arc<dyn Files>) -> Self {
        Self {
            root,
            files,
            listings: Mutex::default(),
        }
    }

    pub fn read(&self, name: &Name) -> Result<Option<Script>> {
        let read = |name: &Name| {
            let text = self.files.read_if_there(&self.root.join(name.as_str()))?;
            Ok(text.map(|text| Script {
                name: name.clone(),
                text: text.into(),
            }))
        };
        match read(name)? {
            None => self.respell(name)?.map_or(Ok(None), |name| read(&name)),
            found => Ok(found),
        }
    }

    /// Call when files may have been added or renamed.
    pub fn forget_listings(&self) {
        self.listings.lock().clear();
    }

    /// The names of all files in and below `folder`, hidden ones apart.
    pub fn walk(&self, folder: &Name) -> Result<Vec<Name>> {
        let mut found = Vec::new();
        let mut pending = Vec::from_iter(self.respell(folder)?.map(|name| (name, 0)));
        while let Some((folder, depth)) = pending.pop() {
            let path = self.root.join(folder.as_str());
            if depth > MAX_DEPTH {
                let message = format!("{} lies over {MAX_DEPTH} folders deep", path.display());
                return Err(Error::Invalid(message));
            }
            for entry in self.files.list_if_there(&path)? {
                match folder.join(&entry.name) {
                    _ if entry.name.starts_with('.') => {}
                    Ok(name) if entry.is_folder => pending.push((name, depth + 1)),
                    Ok(name) => found.push(name),
                    Err(error) => tracing::warn!("Skipped a file in {}: {error}", path.display()),
                }
            }
        }
        Ok(found)
    }

    /// `name` as the disk spells it, if something of that name is there.
    fn respell(&self, name: &Name) -> Result<Option<Name>> {
        let mut listings = self.listings.lock();
        let mut spelled = Name::root();
        for part in name.as_str().split_terminator('/') {
            let path = self.root.join(spelled.as_str());
            if !listings.contains_key(&path) {
                listings.insert(path.clone(), self.list(&path)?);
            }
            match listings[&path].get(&fold(part)) {
                Some(part) => spelled = spelled.join(part)?,
                None => return Ok(None),
            }
        }
        Ok(Some(spelled))
    }

    fn list(&self, path: &Path) -> Result<Listing> {
        let entries = self.files.list_if_there(path)?.into_iter();
        Ok(entries.map(|e| (fold(&e.name), e.name)).collect())
    }
}
