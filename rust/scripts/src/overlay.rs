//! Files held in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Name;

/// A file's name, as its mount spells it, and its bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    /// Where it lies in its mount.
    pub name: Name,
    /// Its content.
    pub text: Arc<[u8]>,
}

/// The verified content of a patch or a server, or the plugin's own Lua.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// What messages call it.
    pub label: String,
    /// `None` hides the file of that name in the layers below.
    pub files: BTreeMap<Name, Option<Arc<[u8]>>>,
}

impl Overlay {
    /// `None` if the overlay has no say about `name`.
    pub(crate) fn get(&self, name: &Name) -> Option<Option<Script>> {
        let (name, text) = self.files.get_key_value(name)?;
        Some(text.clone().map(|text| Script {
            name: name.clone(),
            text,
        }))
    }

    /// The names in and below `folder`, each with whether it is there or hidden.
    pub(crate) fn under<'a>(&'a self, folder: &'a Name) -> impl Iterator<Item = (&'a Name, bool)> {
        (self.files.range(folder..))
            .take_while(|(name, _)| name.starts_with(folder))
            .filter(|(name, _)| folder.contains(name))
            .map(|(name, text)| (name, text.is_some()))
    }

    /// The names about which `other` says something else.
    pub(crate) fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Name> {
        let differs =
            |(name, text): &(&Name, &Option<Arc<[u8]>>)| match (text, other.files.get(name)) {
                (Some(ours), Some(Some(theirs))) => !Arc::ptr_eq(ours, theirs) && ours != theirs,
                (None, Some(None)) => false,
                _ => true,
            };
        self.files.iter().filter(differs).map(|(name, _)| name)
    }
}
