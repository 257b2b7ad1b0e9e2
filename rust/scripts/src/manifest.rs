//! The signed part of a patch.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::trust::Document;
use crate::{Digest, Name};

/// What a patch is and holds. It lies in the pak beside the files, with its signature.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    /// The one build of the game that it is for.
    pub build: String,
    /// Its place among that build's patches. Later ones are higher.
    pub serial: u64,
    /// Where the engine sees its files.
    pub mount_point: String,
    /// Every file, with the hash of its content.
    pub files: BTreeMap<Name, Digest>,
    /// Files of the build, or of earlier patches, that it takes away.
    pub deleted: BTreeSet<Name>,
    /// The serials of earlier patches that must never run again.
    pub withdraws: BTreeSet<u64>,
    /// The serials of earlier patches that supply files which it was packed to run with.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub requires: BTreeSet<u64>,
}

impl Manifest {
    /// The manifest's file name.
    pub const FILE: &str = "luahotfix.manifest";
    /// The signature's file name.
    pub const SIGNATURE: &str = "luahotfix.manifest.minisig";
    /// A place of our own, so that mounting a patch covers none of the engine's files.
    pub const DEFAULT_MOUNT_POINT: &str = "../../../LuaHotfix/";
}

impl Document for Manifest {
    const KIND: &str = "patch manifest";
}
