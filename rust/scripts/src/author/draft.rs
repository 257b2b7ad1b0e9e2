//! Making a patch.

use std::fs;
use std::path::{Path, PathBuf};

use luahotfix_pak::Options;

use super::{Signer, Tree};
use crate::mount::{paks_in, patch_number};
use crate::store::file_name;
use crate::trust::{Document, MAX_DOCUMENT};
use crate::{Digest, Disk, Error, Manifest, Name, PakKey, Patch, Refusal, Result, Verifier};

/// A patch before it is signed.
pub struct Draft {
    /// Its build, serial, mount point and withdrawals are the caller's to set.
    pub manifest: Manifest,
    /// The new and changed files.
    pub files: Tree,
}

impl Draft {
    /// What turns `base` into `files`.
    pub fn new(mut files: Tree, base: &Tree) -> Self {
        let deleted = base.keys().filter(|it| !files.contains_key(it));
        let deleted = deleted.cloned().collect();
        files.retain(|name, text| base.get(name) != Some(text));
        let hash = |(name, text): (&Name, &std::sync::Arc<[u8]>)| (name.clone(), Digest::of(text));
        let manifest = Manifest {
            serial: 1,
            mount_point: Manifest::DEFAULT_MOUNT_POINT.into(),
            files: files.iter().map(hash).collect(),
            deleted,
            ..Manifest::default()
        };
        Self { manifest, files }
    }

    /// The files with their manifest and its signature, for UnrealPak or [`Self::pack`].
    pub fn sign(&self, signer: &Signer) -> Result<Tree> {
        let Manifest {
            serial, withdraws, ..
        } = &self.manifest;
        if let Some(later) = withdraws.range(serial..).next() {
            let message = format!("patch {serial} cannot withdraw {later}, which is not earlier");
            return Err(Error::Invalid(message));
        }
        let body = self.manifest.to_json();
        let refuse = |why: Refusal| why.of("the patch");
        Refusal::unless_within("its manifest", body.len() as u64, MAX_DOCUMENT).map_err(refuse)?;
        let mut files = self.files.clone();
        files.insert(
            Name::new(Manifest::SIGNATURE)?,
            signer.sign(&body).as_bytes().into(),
        );
        files.insert(Name::new(Manifest::FILE)?, body.into());
        // Each file also costs an entry and its name in the archive.
        let size = |(name, text): (&Name, &std::sync::Arc<[u8]>)| {
            text.len() + 2 * name.as_str().len() + 160
        };
        let size = files.iter().map(size).sum::<usize>() as u64;
        Refusal::unless_within("its size", size, Patch::MAX_SIZE).map_err(refuse)?;
        Ok(files)
    }

    /// The signed pak. The same draft and keys give the same bytes.
    pub fn pack(&self, signer: &Signer, compress: bool, key: Option<&PakKey>) -> Result<Vec<u8>> {
        let signed = self.sign(signer)?;
        let files: Vec<_> = signed.iter().map(|it| (it.0.as_str(), &it.1[..])).collect();
        let options = Options {
            mount_point: &self.manifest.mount_point,
            seed: 0,
            compress,
            key,
        };
        luahotfix_pak::write(&files, options).map_err(|why| Refusal::from(why).of("the patch"))
    }
}

/// The manifests of the patches beside `output` that `verifier` accepts, each with its file.
pub fn neighbours(output: &Path, verifier: &Verifier) -> Vec<(PathBuf, Manifest)> {
    let folder = Path::new(".").join(output.parent().unwrap_or(output));
    let paks = paks_in(&Disk, &folder).unwrap_or_default().into_iter();
    let read = |path: PathBuf| {
        let manifest = verifier.manifest("", &fs::read(&path).ok()?).ok()?;
        Some((path, manifest))
    };
    paks.filter(|path| fs::metadata(path).is_ok_and(|it| it.len() <= Patch::MAX_SIZE))
        .filter_map(read)
        .collect()
}

/// The serial for `manifest` when the author gives none.
///
/// It is `N` for an `output` named `Name_N_P.pak`. Otherwise it follows `used` and the newest of
/// `others`, or is that patch's own if nothing else differs.
pub fn next_serial(
    manifest: &Manifest,
    output: &Path,
    others: &[(PathBuf, Manifest)],
    used: u64,
) -> u64 {
    if let Some(number @ 1..) = patch_number(&file_name(output)) {
        return number;
    }
    let newest = others.iter().map(|it| &it.1).max_by_key(|it| it.serial);
    let serial = newest.map_or(1, |newest| {
        let same = Manifest {
            serial: manifest.serial,
            ..newest.clone()
        } == *manifest;
        newest.serial.saturating_add((!same).into())
    });
    let used = manifest.withdraws.last().map_or(used, |&it| used.max(it));
    serial.max(used.saturating_add(1))
}
