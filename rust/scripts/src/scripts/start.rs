//! Putting mounts and stored patches in place, before any script loads.

use std::path::Path;
use std::sync::Arc;

use parking_lot::RwLock;

use super::{Scripts, Settings};
use crate::folder::Folder;
use crate::mount::paks_in;
use crate::store::{Ledger, Record, Store, file_name};
use crate::view::Base;
use crate::{Error, Files, Mount, Name, Overlay, Refusal, Result, Stored, Verifier, View};

impl Scripts {
    /// Opens the mounts and the store. A pak that is not acceptable is logged and left out.
    pub fn open(settings: Settings, files: Arc<dyn Files>) -> Result<Self> {
        let view = View {
            base: open_mounts(&settings, &files)?.into(),
            patches: Vec::new(),
            live: None,
        };
        let build = settings.verifier.build.as_deref().unwrap_or_default();
        let scripts = Self {
            store: Store::open(files.clone(), settings.store, build),
            verifier: settings.verifier,
            view: RwLock::new(Arc::new(view)),
            files,
        };
        scripts.restore_patches();
        Ok(scripts)
    }

    /// Puts a development server's cached files on top.
    pub(crate) fn restore_live(&self, overlay: Arc<Overlay>) {
        Arc::make_mut(&mut self.view.write()).live = Some(overlay);
    }

    fn restore_patches(&self) {
        let Some(folder) = &self.store.folder else {
            return;
        };
        self.store.note(Ledger::begin_run);
        let mut view = View::clone(&self.view());
        for (serial, record) in self.store.ledger().patches {
            // The record of a patch that cannot be read stays, so that it is fetched again.
            match self.restore(&view, folder, serial, &record) {
                Ok(stored) => view.patches.extend(stored),
                Err(error) => tracing::warn!("{error}"),
            }
        }
        view.patches.retain(|stored| {
            let mounted = stored.mount(&*self.files);
            mounted.inspect_err(|e| tracing::warn!("{e}")).is_ok()
        });
        *self.view.write() = Arc::new(view);
        self.store.sweep();
    }

    fn restore(
        &self,
        view: &View,
        folder: &Path,
        serial: u64,
        record: &Record,
    ) -> Result<Option<Arc<Stored>>> {
        let path = folder.join(file_name(Path::new(&record.file)));
        let archive = self.files.read(&path).map_err(Error::io("read", &path))?;
        let patch = self.verifier.verify(&record.name, &archive)?;
        if (patch.id, patch.serial()) != (record.id, serial) {
            return Err(Refusal::Altered("another patch took its place".into()).of(&record.name));
        }
        let beneath = record.beneath;
        if beneath.is_some() && beneath != Some(view.fingerprint_beneath(&patch)?) {
            let reason = "it is for an earlier build, whose scripts have been replaced";
            self.store.note(|ledger| ledger.set_aside(serial, reason));
            return Ok(None);
        }
        tracing::info!("Restored {} (serial {serial}).", record.name);
        Ok(Some(Arc::new(Stored {
            patch,
            path,
            beneath,
        })))
    }
}

fn open_mounts(settings: &Settings, files: &Arc<dyn Files>) -> Result<Vec<Base>> {
    let mut base = Vec::new();
    if !settings.builtin.is_empty() {
        let file =
            |&(name, text): &(&str, &str)| Ok((Name::new(name)?, Some(text.as_bytes().into())));
        base.push(Base::Memory(Overlay {
            label: "the plugin".into(),
            files: settings.builtin.iter().map(file).collect::<Result<_>>()?,
        }));
    }
    for mount in &settings.mounts {
        let paks = match mount {
            Mount::Folder(root) => {
                base.push(Base::Folder(Folder::new(root.clone(), files.clone())));
                continue;
            }
            Mount::Server(_) => continue,
            Mount::Pak(path) => Ok(vec![path.clone()]),
            Mount::Paks(folder) => paks_in(&**files, folder),
        };
        for path in paks
            .inspect_err(|e| tracing::warn!("{e}"))
            .unwrap_or_default()
        {
            match open_pak(&path, &settings.verifier, &**files) {
                Ok(stored) => base.push(Base::Pak(Arc::new(stored))),
                Err(error) => tracing::warn!("{error}"),
            }
        }
    }
    Ok(base)
}

fn open_pak(path: &Path, verifier: &Verifier, files: &dyn Files) -> Result<Stored> {
    let archive = files.read(path).map_err(Error::io("read", path))?;
    let stored = Stored {
        patch: verifier.verify(&file_name(path), &archive)?,
        path: path.into(),
        beneath: None,
    };
    stored.mount(files)?;
    Ok(stored)
}
