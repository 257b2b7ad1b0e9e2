//! What a CDN or a development server offers.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::trust::Document;
use crate::{Digest, Name};

pub const INDEX: &str = "index";
pub const OBJECTS: &str = "objects";
pub const REPORT: &str = "report";
/// The most bytes in a device's report.
pub const MAX_REPORT: usize = 64 << 10;
/// The longest that a development server holds a request for a newer index, in seconds.
pub const HOLD_SECONDS: u64 = 5;

/// A file under [`OBJECTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Object {
    pub hash: Digest,
    pub size: u64,
}

#[cfg(feature = "author")]
impl Object {
    pub fn of(bytes: &[u8]) -> Self {
        Self {
            hash: Digest::of(bytes),
            size: bytes.len() as u64,
        }
    }
}

/// The index that `publish` writes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReleaseIndex {
    pub serial: u64,
    pub builds: BTreeMap<String, Releases>,
}

/// What one build of the game should run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Releases {
    /// By serial.
    pub patches: BTreeMap<u64, Release>,
    pub withdrawn: BTreeSet<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Release {
    pub name: String,
    pub pak: Object,
    /// The `.sig` file of a game that uses the engine's pak signing.
    pub engine_signature: Option<Object>,
    /// See [`crate::Manifest::requires`].
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub requires: BTreeSet<u64>,
}

impl Document for ReleaseIndex {
    const KIND: &str = "release index";
}

/// Files by name. `None` is a file that was deleted.
pub type Entries = BTreeMap<Name, Option<Object>>;

/// The index that `serve` offers. The full list is an object that seldom changes, so that a save
/// sends only a few entries.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LiveIndex {
    pub serial: u64,
    pub build: String,
    pub listing: Object,
    /// What differs from the listing.
    pub changes: Entries,
}

impl Document for LiveIndex {
    const KIND: &str = "development index";
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Listing {
    pub files: Entries,
}

impl Document for Listing {
    const KIND: &str = "file listing";
}
