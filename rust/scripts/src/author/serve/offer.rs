//! What the development server has on offer. It answers from memory, never by path.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use crate::author::{Selection, Signer, Tree, now};
use crate::remote::index::{Entries, Listing, LiveIndex, Object};
use crate::trust::Document;
use crate::{Digest, Name, Result};

/// Past this many changed files, the full listing is made anew.
const MAX_CHANGES: usize = 128;

pub struct Offer {
    selection: Selection,
    signer: Signer,
    entries: Entries,
    index: LiveIndex,
    pub signed_index: Arc<[u8]>,
    pub objects: HashMap<Digest, Arc<[u8]>>,
}

impl Offer {
    pub fn new(selection: Selection, signer: Signer, build: String) -> Result<Self> {
        let mut offer = Self {
            selection,
            signer,
            entries: Entries::new(),
            index: LiveIndex {
                serial: 0,
                build,
                listing: Object::of(&[]),
                changes: Entries::new(),
            },
            signed_index: Arc::default(),
            objects: HashMap::new(),
        };
        offer.take(&Name::root(), offer.selection.read()?);
        offer.relist();
        offer.sign();
        Ok(offer)
    }

    pub fn serial(&self) -> u64 {
        self.index.serial
    }

    pub fn file_count(&self) -> usize {
        self.entries.values().flatten().count()
    }

    /// Reads the files and folders `names` again, and returns the files that changed.
    pub fn update(&mut self, names: &BTreeSet<Name>) -> Result<Vec<Name>> {
        let read = names.iter().map(|name| self.selection.read_under(name));
        let trees = read.collect::<Result<Vec<_>>>()?;
        let take = |(name, tree)| self.take(name, tree);
        let changed: Vec<_> = names.iter().zip(trees).flat_map(take).collect();
        if self.index.changes.len() > MAX_CHANGES {
            self.relist();
        }
        if !changed.is_empty() {
            self.sign();
        }
        Ok(changed)
    }

    /// Makes `tree` all that there is at `place`.
    fn take(&mut self, place: &Name, tree: Tree) -> Vec<Name> {
        let mut news: Entries = (self.entries.range(place..))
            .take_while(|(name, _)| name.starts_with(place))
            .filter(|(name, _)| place.contains(name))
            .map(|(name, _)| (name.clone(), None))
            .collect();
        for (name, text) in tree {
            let object = Object::of(&text);
            self.objects.insert(object.hash, text);
            news.insert(name, Some(object));
        }
        news.retain(|name, object| self.entries.get(name) != Some(object));
        self.entries.extend(news.clone());
        self.index.changes.extend(news.clone());
        news.into_keys().collect()
    }

    /// Also forgets old versions. A device that still asks for one fails, and starts over.
    fn relist(&mut self) {
        let in_use: HashSet<_> = self.entries.values().flatten().map(|it| it.hash).collect();
        self.objects.retain(|hash, _| in_use.contains(hash));
        let files = self.entries.clone();
        let listing = Listing { files }.to_json();
        self.index.listing = Object::of(&listing);
        self.index.changes.clear();
        self.objects.insert(self.index.listing.hash, listing.into());
    }

    fn sign(&mut self) {
        self.index.serial = (now().as_millis() as u64).max(self.index.serial + 1);
        self.signed_index = self.signer.sign_joined(&self.index).into();
    }
}
