//! The script file system of one process: the current view, and what it is made from.

mod change;
mod start;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::RwLock;

pub use change::Change;

use crate::mount::paks_in;
use crate::store::{Ledger, Store, file_name};
use crate::view::Base;
use crate::{Error, Files, Manifest, Mount, Name, Patch, Result, SetAside, Stored, Verifier, View};

/// What [`Scripts`] is made from.
#[derive(Clone, Default)]
pub struct Settings {
    /// Names and texts of files that lie below all mounts.
    pub builtin: Vec<(&'static str, &'static str)>,
    /// Later ones lie over earlier ones. Servers are left to [`crate::remote`].
    pub mounts: Vec<Mount>,
    /// What paks are checked against.
    pub verifier: Verifier,
    /// The folder that keeps accepted patches. With none, they last until the program ends.
    pub store: Option<PathBuf>,
}

/// The mounts and patches that all Lua states of a process share.
///
/// Any thread may read, verify and stage. Only the game thread may enact a change.
pub struct Scripts {
    pub(crate) files: Arc<dyn Files>,
    pub(crate) verifier: Verifier,
    pub(crate) store: Store,
    view: RwLock<Arc<View>>,
}

impl Scripts {
    /// The file system as it is now.
    pub fn view(&self) -> Arc<View> {
        self.view.read().clone()
    }

    /// Verifies the pak at `path` and copies it into the store, without putting it in place.
    pub fn stage_file(&self, path: &Path) -> Result<Arc<Stored>> {
        let archive = self.files.read(path).map_err(Error::io("read", path))?;
        let patch = self.verifier.verify(&file_name(path), &archive)?;
        let engine_signature = self.files.read_if_there(&path.with_extension("sig"))?;
        self.stage(patch, &archive, engine_signature.as_deref(), path)
    }

    pub(crate) fn stage(
        &self,
        patch: Patch,
        archive: &[u8],
        engine_signature: Option<&[u8]>,
        origin: &Path,
    ) -> Result<Arc<Stored>> {
        let view = self.view();
        if let Some(running) = view.patches.iter().find(|it| it.patch.id == patch.id) {
            return Ok(running.clone());
        }
        (self.store.ledger().admits(&patch)).map_err(|why| why.of(&patch.name))?;
        // A pak that the engine mounts elsewhere may cover the very files that would be hashed.
        let apart = |it: &Patch| it.manifest.mount_point == Manifest::DEFAULT_MOUNT_POINT;
        let needs_fingerprint = patch.manifest.build.is_empty()
            && apart(&patch)
            && view.patches.iter().all(|it| apart(&it.patch));
        let beneath = needs_fingerprint.then(|| view.fingerprint_beneath(&patch));
        let beneath = beneath.transpose()?;
        let copy = self.store.copy_in(archive, engine_signature)?;
        Ok(Arc::new(Stored {
            path: copy.unwrap_or_else(|| origin.into()),
            beneath,
            patch,
        }))
    }

    /// The acceptable pak in `folder` with the highest serial.
    pub fn newest_in(&self, folder: &Path) -> Result<PathBuf> {
        let mut newest = None;
        let mut problem = Error::Invalid(format!("there is no .pak in {}", folder.display()));
        for path in paks_in(&*self.files, folder)? {
            let archive = self.files.read(&path).map_err(Error::io("read", &path));
            match archive.and_then(|it| self.verifier.manifest(&file_name(&path), &it)) {
                Ok(manifest) => newest = newest.max(Some((manifest.serial, path))),
                Err(error) => {
                    tracing::warn!("{error}");
                    problem = error;
                }
            }
        }
        newest.map(|(_, path)| path).ok_or(problem)
    }

    /// Whether some patch still waits for [`Self::healthy`].
    pub fn on_trial(&self) -> bool {
        self.store.ledger().on_trial()
    }

    /// Whether the game has been healthy under the patch with this serial.
    pub fn is_proven(&self, serial: u64) -> bool {
        let ledger = self.store.ledger();
        ledger.patches.get(&serial).is_some_and(|it| it.proven)
    }

    /// The patches that are refused from now on.
    pub fn set_aside(&self) -> Vec<SetAside> {
        let patches = self.store.ledger().set_aside.into_iter();
        let describe = |(serial, reason)| SetAside { serial, reason };
        patches.map(describe).collect()
    }

    /// Makes the running patches the last good set.
    pub fn healthy(&self) {
        self.store.note(Ledger::prove);
    }

    /// Notes that a script did not load, against the newest patch that has a suspect file.
    pub fn blame(&self, is_suspect: impl Fn(&Name) -> bool) {
        let view = self.view();
        let has_suspect = |it: &&Arc<Stored>| it.patch.overlay.files.keys().any(&is_suspect);
        if let Some(stored) = view.patches.iter().rfind(has_suspect) {
            self.store
                .note(|ledger| ledger.load_failed(stored.patch.serial()));
        }
    }

    /// Records a clean exit and has the engine unmount our paks. Call it once.
    pub fn close(&self) {
        self.store.note(Ledger::end_run);
        let view = self.view();
        let configured = view.base.iter().filter_map(|base| match base {
            Base::Pak(stored) => Some(stored),
            _ => None,
        });
        for stored in configured.chain(&view.patches) {
            stored.unmount(&*self.files);
        }
    }
}
