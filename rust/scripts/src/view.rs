//! One state of the script file system.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::folder::Folder;
use crate::{Digest, Name, Overlay, Patch, Result, Script, Stored};

/// One configured mount, opened.
pub(crate) enum Base {
    Folder(Folder),
    Memory(Overlay),
    Pak(Arc<Stored>),
}

#[derive(Clone, Copy)]
enum Layer<'a> {
    Folder(&'a Folder),
    Memory(&'a Overlay),
}

/// The mounts, the patches over them in serial order, and a development server's files on top.
///
/// A view is cheap to copy and its layers never change, so any thread can read through it.
#[derive(Clone)]
pub struct View {
    pub(crate) base: Arc<[Base]>,
    pub(crate) patches: Vec<Arc<Stored>>,
    pub(crate) live: Option<Arc<Overlay>>,
}

impl View {
    /// The topmost file called `name`.
    pub fn read(&self, name: &Name) -> Result<Option<Script>> {
        for layer in self.layers().rev() {
            let found = match layer {
                Layer::Folder(folder) => folder.read(name)?.map(Some),
                Layer::Memory(overlay) => overlay.get(name),
            };
            if let Some(found) = found {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// The names of the files in and below `folder`.
    pub fn list(&self, folder: &Name) -> Result<BTreeSet<Name>> {
        let mut names = BTreeSet::new();
        for layer in self.layers() {
            match layer {
                Layer::Folder(loose) => names.extend(loose.walk(folder)?),
                Layer::Memory(overlay) => overlay.under(folder).for_each(|(name, is_there)| {
                    match is_there {
                        true => names.insert(name.clone()),
                        false => names.remove(name),
                    };
                }),
            }
        }
        Ok(names)
    }

    /// Where [`Self::read`] looks for `name`, in order.
    pub fn places(&self, name: &Name) -> Vec<String> {
        let mut places = Vec::new();
        for layer in self.layers().rev() {
            match layer {
                Layer::Folder(folder) => {
                    places.push(format!("'{}'", folder.root.join(name.as_str()).display()));
                }
                Layer::Memory(overlay) if overlay.files.contains_key(name) => {
                    places.push(format!("'{name}': {} deletes it", overlay.label));
                    break;
                }
                Layer::Memory(overlay) => places.push(format!("'{name}' in {}", overlay.label)),
            }
        }
        places
    }

    /// The mounted patches, oldest first.
    pub fn patches(&self) -> &[Arc<Stored>] {
        &self.patches
    }

    /// Whether the same patches are mounted in `other`.
    pub fn has_the_patches_of(&self, other: &Self) -> bool {
        let id = |stored: &Arc<Stored>| stored.patch.id;
        self.patches.iter().map(id).eq(other.patches.iter().map(id))
    }

    /// What lies over the mounts and decides what `name` is, if anything does.
    pub fn cover_of(&self, name: &Name) -> Option<&str> {
        let mut covers = self.covers().rev();
        let cover = covers.find(|overlay| overlay.files.contains_key(name))?;
        Some(&cover.label)
    }

    /// The names that may read differently in `other`, which must have the same mounts.
    pub fn differences(&self, other: &Self) -> BTreeSet<Name> {
        let mut names = BTreeSet::new();
        for (ours, theirs) in [(self, other), (other, self)] {
            for stored in &ours.patches {
                if !theirs.patches.iter().any(|it| Arc::ptr_eq(it, stored)) {
                    names.extend(stored.patch.overlay.files.keys().cloned());
                }
            }
            let nothing = Overlay::default();
            let [ours, theirs] = [ours, theirs].map(|it| it.live.as_deref().unwrap_or(&nothing));
            names.extend(ours.differences(theirs).cloned());
        }
        names
    }

    /// Makes files that were added under another letter case visible.
    pub fn refresh(&self) {
        for layer in self.layers() {
            if let Layer::Folder(folder) = layer {
                folder.forget_listings();
            }
        }
    }

    /// The mounts and patches alone.
    pub(crate) fn without_live(&self) -> Self {
        Self {
            live: None,
            ..self.clone()
        }
    }

    /// A hash of what the mounts hold under the names that `patch` covers.
    pub(crate) fn fingerprint_beneath(&self, patch: &Patch) -> Result<Digest> {
        let mut beneath = self.without_live();
        beneath.patches.clear();
        let mut hasher = blake3::Hasher::new();
        for name in patch.overlay.files.keys() {
            let hash = beneath.read(name)?.map(|script| blake3::hash(&script.text));
            hasher.update(&hash.map_or([0; 32], Into::into));
        }
        Ok(Digest(hasher.finalize()))
    }

    fn covers(&self) -> impl DoubleEndedIterator<Item = &Overlay> {
        let patches = self.patches.iter().map(|stored| &stored.patch.overlay);
        patches.chain(self.live.as_deref())
    }

    /// Lowest first.
    fn layers(&self) -> impl DoubleEndedIterator<Item = Layer<'_>> {
        let base = self.base.iter().map(|base| match base {
            Base::Folder(folder) => Layer::Folder(folder),
            Base::Memory(overlay) => Layer::Memory(overlay),
            Base::Pak(stored) => Layer::Memory(&stored.patch.overlay),
        });
        base.chain(self.covers().map(Layer::Memory))
    }
}
