//! The folder of static files that a CDN serves.

use std::fmt;
use std::path::{Path, PathBuf};

use super::{Signer, now};
use crate::remote::index::{INDEX, OBJECTS, Object, Release, ReleaseIndex, Releases};
use crate::store::file_name;
use crate::{Disk, Error, Files, Refusal, Result, Verifier};

const DISK: &dyn Files = &Disk;

/// A published folder, and the edits to it that are not written yet.
pub struct Site {
    folder: PathBuf,
    verifier: Verifier,
    index: ReleaseIndex,
    objects: Vec<(Object, Vec<u8>)>,
}

impl Site {
    /// Opens `folder`, which may be new. Its index and every patch must pass `verifier`.
    pub fn open(folder: &Path, verifier: Verifier) -> Result<Self> {
        let path = folder.join(INDEX);
        let index = DISK.read_if_there(&path)?;
        let index = index.map(|file| verifier.trust.open_joined(&file));
        let index = index
            .transpose()
            .map_err(|why| why.of(path.display().to_string()))?;
        Ok(Self {
            folder: folder.into(),
            verifier,
            index: index.unwrap_or_default(),
            objects: Vec::new(),
        })
    }

    /// Adds patches, in serial order. One that games would take for a replay is refused.
    pub fn add(&mut self, paks: &[PathBuf]) -> Result<()> {
        let mut verified = Vec::new();
        for path in paks {
            let archive = DISK.read(path).map_err(Error::io("read", path))?;
            let patch = self.verifier.verify(&file_name(path), &archive)?;
            if patch.manifest.build.is_empty() && self.verifier.build.is_none() {
                return Err(Refusal::NoBuild.of(patch.name));
            }
            let signature = DISK.read_if_there(&path.with_extension("sig"))?;
            let release = Release {
                name: patch.name,
                pak: self.keep(archive),
                engine_signature: signature.map(|bytes| self.keep(bytes)),
                requires: patch.manifest.requires.clone(),
            };
            verified.push((patch.manifest, release));
        }
        verified.sort_by_key(|it| it.0.serial);
        for (manifest, release) in verified {
            let serial = manifest.serial;
            let releases = self.index.builds.entry(manifest.build).or_default();
            if releases.withdrawn.contains(&serial) {
                return Err(
                    Refusal::SetAside(format!("serial {serial} is withdrawn")).of(release.name)
                );
            }
            let known = releases
                .patches
                .get(&serial)
                .is_some_and(|it| it.pak == release.pak);
            let newest = releases.patches.keys().chain(&releases.withdrawn).max();
            if let Some(&newest) = newest.filter(|newest| serial <= **newest && !known) {
                return Err(Refusal::Replayed { serial, newest }.of(release.name));
            }
            releases.patches.insert(serial, release);
            releases
                .patches
                .retain(|it, _| !manifest.withdraws.contains(it));
            releases.withdrawn.extend(manifest.withdraws);
        }
        Ok(())
    }

    /// Tells games to take a published patch out for good. `build` may be left out if only one
    /// build has that serial.
    pub fn withdraw(&mut self, serial: u64, build: Option<&str>) -> Result<()> {
        let mut builds = self.index.builds.iter_mut().filter(|(name, releases)| {
            build.is_none_or(|build| build == *name)
                && (releases.patches.contains_key(&serial) || releases.withdrawn.contains(&serial))
        });
        let problem = match (builds.next(), builds.next()) {
            (Some((_, releases)), None) => {
                releases.patches.remove(&serial);
                releases.withdrawn.insert(serial);
                return Ok(());
            }
            (None, _) => format!("no patch with serial {serial} is published"),
            _ => format!("several builds have a patch with serial {serial}; name the build"),
        };
        Err(Error::Invalid(problem))
    }

    /// The paks that games of `build` run, oldest first, and the highest serial that has been used.
    pub fn running(&self, build: &str) -> (Vec<PathBuf>, u64) {
        let none = Releases::default();
        let Releases { patches, withdrawn } = self.index.builds.get(build).unwrap_or(&none);
        let path = |it: &Release| self.folder.join(OBJECTS).join(it.pak.hash.to_string());
        let newest = patches.keys().chain(withdrawn).max();
        (
            patches.values().map(path).collect(),
            newest.copied().unwrap_or(0),
        )
    }

    /// Whether `folder` is one that has been published to.
    pub fn is_at(folder: &Path) -> bool {
        folder.join(INDEX).is_file() && folder.join(OBJECTS).is_dir()
    }

    fn check_bases(&self) -> Result<()> {
        for Releases { patches, .. } in self.index.builds.values() {
            for (serial, Release { name, requires, .. }) in patches {
                if let Some(base) = requires.iter().find(|it| !patches.contains_key(it)) {
                    return Err(Error::Invalid(format!(
                        "{name} was packed over patch {base}, and cannot run without it; \
                         publish both, or give --withdraw {serial} too"
                    )));
                }
            }
        }
        Ok(())
    }

    /// Writes the objects, and last the index that names them.
    pub fn write(&mut self, signer: &Signer) -> Result<()> {
        self.check_bases()?;
        for (object, bytes) in self.objects.drain(..) {
            let path = self.folder.join(OBJECTS).join(object.hash.to_string());
            DISK.replace(&path, &bytes)?;
        }
        self.index.serial = now().as_secs().max(self.index.serial + 1);
        DISK.replace(&self.folder.join(INDEX), &signer.sign_joined(&self.index))
    }

    fn keep(&mut self, bytes: Vec<u8>) -> Object {
        let object = Object::of(&bytes);
        self.objects.push((object, bytes));
        object
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.folder.display())?;
        for (build, releases) in &self.index.builds {
            write!(f, "\n  build {build:?}")?;
            for (serial, Release { name, pak, .. }) in &releases.patches {
                write!(f, "\n    {serial}: {name} ({} bytes)", pak.size)?;
            }
            for serial in &releases.withdrawn {
                write!(f, "\n    {serial}: withdrawn")?;
            }
        }
        Ok(())
    }
}
