//! The patch store: copies of accepted paks, and a ledger that says which of them run.
//!
//! Paks are named by content and written before the ledger mentions them, and the ledger is replaced
//! in one step. So a crash or a full disk at any point leaves the old set or the new. Paks that the
//! ledger does not mention are swept out at the next start.

mod ledger;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

pub use ledger::SetAside;
pub(crate) use ledger::{Ledger, Record};

use crate::trust::Document;
use crate::{Digest, Error, Files, Manifest, PakMount, Patch, Refusal, Result};

const LEDGER: &str = "ledger.json";
/// Above the paks that a game ships with, `_P` ones included.
const FIRST_ORDER: u32 = 100_000;

/// A verified patch and the file that the engine mounts for it.
#[derive(Debug)]
pub struct Stored {
    /// The patch.
    pub patch: Patch,
    /// Its copy in the store, or the file as offered where nothing is stored.
    pub path: PathBuf,
    pub(crate) beneath: Option<Digest>,
}

impl Stored {
    pub(crate) fn record(&self) -> Record {
        Record {
            name: self.patch.name.clone(),
            id: self.patch.id,
            file: file_name(&self.path),
            beneath: self.beneath,
            proven: false,
            requires: self.patch.manifest.requires.clone(),
            failed_loads: 0,
        }
    }

    pub(crate) fn mount(&self, files: &dyn Files) -> Result<()> {
        let Patch { name, manifest, .. } = &self.patch;
        if !self.patch.suits_engine {
            let signed = &manifest.mount_point;
            tracing::info!("Only scripts can read {name}: its mount point is not {signed}.");
            return Ok(());
        }
        let pak = PakMount {
            path: self.path.clone(),
            order: FIRST_ORDER + manifest.serial.min(1 << 30) as u32,
            probe: format!("{}{}", manifest.mount_point, Manifest::FILE),
        };
        let mounted = files.mount_pak(&pak);
        mounted.map_err(|why| Refusal::Engine(why).of(name))
    }

    pub(crate) fn unmount(&self, files: &dyn Files) {
        if self.patch.suits_engine {
            files.unmount_pak(&self.path);
        }
    }
}

pub(crate) struct Store {
    files: Arc<dyn Files>,
    /// `None` where patches last only until the program ends.
    pub folder: Option<PathBuf>,
    /// Why the ledger on disk must not be overwritten.
    locked: Option<String>,
    ledger: Mutex<Ledger>,
}

impl Store {
    pub fn open(files: Arc<dyn Files>, folder: Option<PathBuf>, build: &str) -> Self {
        let found = folder
            .as_ref()
            .map_or(Ok(None), |it| read_ledger(&*files, it));
        let locked = found.as_ref().err().map(Error::to_string);
        if let Some(why) = &locked {
            tracing::warn!("Running without stored patches: {why}");
        }
        let mut ledger = found.ok().flatten().unwrap_or_default();
        if ledger.build != build {
            for record in ledger.patches.values() {
                let (made_for, game) = (ledger.build.clone(), build.into());
                tracing::warn!(
                    "{}",
                    Refusal::OtherBuild { made_for, game }.of(&record.name)
                );
            }
            ledger = Ledger {
                build: build.into(),
                ..Ledger::default()
            };
        }
        Self {
            files,
            folder,
            locked,
            ledger: Mutex::new(ledger),
        }
    }

    pub fn ledger(&self) -> Ledger {
        self.ledger.lock().clone()
    }

    /// Edits the ledger on disk and in memory, or neither.
    pub fn commit(&self, edit: impl FnOnce(&mut Ledger)) -> Result<()> {
        let mut ledger = self.ledger.lock();
        let mut next = ledger.clone();
        edit(&mut next);
        self.write(&ledger, &next)?;
        *ledger = next;
        Ok(())
    }

    /// Edits the ledger in memory, and on disk if the disk allows.
    pub fn note(&self, edit: impl FnOnce(&mut Ledger)) {
        let mut ledger = self.ledger.lock();
        let previous = ledger.clone();
        edit(&mut ledger);
        if let Err(error) = self.write(&previous, &ledger) {
            tracing::warn!("{error}");
        }
    }

    fn write(&self, previous: &Ledger, next: &Ledger) -> Result<()> {
        match &self.folder {
            Some(folder) if next != previous => {
                self.check_unlocked()?;
                self.files.replace(&folder.join(LEDGER), &next.to_json())
            }
            _ => Ok(()),
        }
    }

    /// Copies a verified pak in, with the engine's own signature if it has one. `None` if nothing
    /// is stored here.
    pub fn copy_in(
        &self,
        archive: &[u8],
        engine_signature: Option<&[u8]>,
    ) -> Result<Option<PathBuf>> {
        let Some(folder) = &self.folder else {
            return Ok(None);
        };
        self.check_unlocked()?;
        let path = folder.join(format!("{:.32}.pak", Digest::of(archive)));
        if let Some(signature) = engine_signature {
            self.files.replace(&path.with_extension("sig"), signature)?;
        }
        // Windows cannot replace a file that the engine has open.
        if self.files.read_if_there(&path)?.as_deref() != Some(archive) {
            self.files.replace(&path, archive)?;
        }
        Ok(Some(path))
    }

    /// Deletes the paks that the ledger does not mention, and what interrupted writes left.
    pub fn sweep(&self) {
        let (Some(folder), None) = (&self.folder, &self.locked) else {
            return;
        };
        let ledger = self.ledger();
        let in_use = |name: &str| {
            let pak = Path::new(name).with_extension("pak");
            ledger.patches.values().any(|it| pak == Path::new(&it.file))
        };
        self.files
            .sweep(folder, |name| name == LEDGER || in_use(name));
    }

    fn check_unlocked(&self) -> Result<()> {
        let refuse = |why| {
            Err(Error::Invalid(format!(
                "the patch store is unusable: {why}"
            )))
        };
        self.locked.as_ref().map_or(Ok(()), refuse)
    }
}

/// A damaged ledger counts as none, so that the game can take patches again. An error means one
/// that may be good.
fn read_ledger(files: &(dyn Files + 'static), folder: &Path) -> Result<Option<Ledger>> {
    let path = folder.join(LEDGER);
    let parsed = files.read_if_there(&path)?.map(|it| Ledger::parse(&it));
    match parsed.transpose() {
        Err(why @ Refusal::NewerFormat(_)) => Err(why.of(path.display().to_string())),
        Err(why) => {
            tracing::warn!("Starting the patch store anew, since {why}");
            Ok(None)
        }
        Ok(ledger) => Ok(ledger),
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}
