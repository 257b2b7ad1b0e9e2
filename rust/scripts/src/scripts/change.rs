//! Moving from one view to the next, in step with the engine and the store.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Scripts;
use crate::store::Ledger;
use crate::{Error, Overlay, Refusal, Result, Stored, View};

const WITHDRAWN: &str = "a later release withdrew it";

/// A step from one set of patches, or one state of the development server, to another.
#[derive(Clone, Default)]
pub struct Change {
    /// Staged patches to put in place.
    pub add: Vec<Arc<Stored>>,
    /// Running patches to take out.
    pub remove: Vec<Arc<Stored>>,
    pub(crate) withdraw: BTreeSet<u64>,
    pub(crate) live: Option<Arc<Overlay>>,
    pub(crate) release: Option<u64>,
    /// It goes back to a set that was accepted before, so no serial in it is a replay.
    restores: bool,
}

impl Change {
    /// Puts a staged patch in place.
    pub fn adding(patch: Arc<Stored>) -> Self {
        Self {
            add: vec![patch],
            ..Self::default()
        }
    }

    /// Takes a running patch out.
    pub fn removing(patch: Arc<Stored>) -> Self {
        Self {
            remove: vec![patch],
            ..Self::default()
        }
    }

    /// The change that undoes this one. What a server sent or a release withdrew has none.
    pub fn inverse(&self) -> Option<Self> {
        let local = self.live.is_none() && self.release.is_none();
        (local && self.withdrawn().is_empty()).then(|| Self {
            add: self.remove.clone(),
            remove: self.add.clone(),
            restores: true,
            ..Self::default()
        })
    }

    /// Whether it only takes out patches that a release has withdrawn.
    pub fn is_withdrawal(&self) -> bool {
        self.add.is_empty() && !self.withdraw.is_empty()
    }

    fn withdrawn(&self) -> BTreeSet<u64> {
        let by_patches = self.add.iter().flat_map(|it| &it.patch.manifest.withdraws);
        by_patches.chain(&self.withdraw).copied().collect()
    }
}

impl Scripts {
    /// The view that `change` leads to.
    pub fn preview(&self, change: &Change) -> View {
        let mut view = View::clone(&self.view());
        view.patches.extend(change.add.iter().cloned());
        let mut gone = change.withdrawn();
        gone.extend(change.remove.iter().map(|it| it.patch.serial()));
        view.patches.retain(|it| !gone.contains(&it.patch.serial()));
        view.patches.sort_by_key(|it| it.patch.serial());
        view.patches.dedup_by_key(|it| it.patch.serial());
        view.live = change.live.clone().or(view.live);
        view
    }

    /// Switches to the next view, calls `apply` to bring the running code in line, and records
    /// the result. If recording fails, `undo` is called. After any error the view, the engine's
    /// mounts and the stored set are as they were. Game thread only.
    pub fn enact<T, E: From<Error>>(
        &self,
        change: &Change,
        apply: impl FnOnce(&View, &View) -> Result<T, E>,
        undo: impl FnOnce(T),
    ) -> Result<T, E> {
        let (old, new) = (self.view(), Arc::new(self.preview(change)));
        let (added, removed) = (only_in(&new, &old), only_in(&old, &new));
        self.admit(change, &added)?;
        let serials = || added.iter().map(|it| it.patch.serial());
        // If applying takes the process down, the next start learns of it from this.
        self.store.commit(|ledger| {
            serials().for_each(|serial| *ledger.attempts.entry(serial).or_default() += 1);
        })?;

        let result = self
            .remount(&removed, &added)
            .map_err(E::from)
            .and_then(|()| {
                *self.view.write() = new.clone();
                let result = apply(&old, &new).and_then(|applied| {
                    match self
                        .store
                        .commit(|it| self.record(it, change, &added, &removed))
                    {
                        Ok(()) => Ok(applied),
                        Err(error) => {
                            *self.view.write() = old.clone();
                            undo(applied);
                            Err(error.into())
                        }
                    }
                });
                if result.is_err() {
                    *self.view.write() = old.clone();
                    let _ = (self.remount(&added, &removed)).inspect_err(|e| tracing::warn!("{e}"));
                }
                result
            });
        self.store
            .note(|ledger| serials().for_each(|it| _ = ledger.attempts.remove(&it)));
        if result.is_ok() {
            for (verb, patches) in [("Unmounted", &removed), ("Mounted", &added)] {
                for Stored { patch, .. } in patches {
                    tracing::info!("{verb} {} (serial {}).", patch.name, patch.serial());
                }
            }
        }
        result
    }

    /// Keeps patches from running at the next start, when taking them out of the running game
    /// has failed.
    pub(crate) fn withdraw_at_next_start(&self, serials: &BTreeSet<u64>) {
        let withdraw = |it: &mut Ledger| serials.iter().for_each(|s| it.set_aside(*s, WITHDRAWN));
        self.store.note(withdraw);
    }

    fn admit(&self, change: &Change, added: &[&Stored]) -> Result<()> {
        let ledger = self.store.ledger();
        for Stored { patch, .. } in added {
            match ledger.admits(patch) {
                Err(Refusal::Replayed { .. }) if change.restores => {}
                verdict => verdict.map_err(|why| why.of(&patch.name))?,
            }
        }
        Ok(())
    }

    fn record(&self, ledger: &mut Ledger, change: &Change, added: &[&Stored], removed: &[&Stored]) {
        for serial in change.withdrawn() {
            ledger.set_aside(serial, WITHDRAWN);
        }
        for stored in removed {
            ledger.patches.remove(&stored.patch.serial());
        }
        for stored in added {
            ledger.install(stored.patch.serial(), stored.record());
            ledger.attempts.remove(&stored.patch.serial());
        }
        ledger.release = ledger.release.max(change.release.unwrap_or(0));
        // Where nothing is kept, only the running patches stand in the way of an older one.
        if self.store.folder.is_none() {
            ledger.newest = ledger.patches.last_key_value().map(|it| (*it.0, it.1.id));
        }
    }

    /// Swaps the engine's mounts, all or nothing.
    fn remount(&self, out: &[&Stored], into: &[&Stored]) -> Result<()> {
        for (done, stored) in into.iter().enumerate() {
            if let Err(error) = stored.mount(&*self.files) {
                into[..done].iter().for_each(|it| it.unmount(&*self.files));
                return Err(error);
            }
        }
        out.iter().for_each(|it| it.unmount(&*self.files));
        Ok(())
    }
}

fn only_in<'a>(view: &'a View, other: &View) -> Vec<&'a Stored> {
    let shared = |stored: &Stored| {
        other
            .patches
            .iter()
            .any(|it| it.patch.id == stored.patch.id)
    };
    let patches = view.patches.iter().map(|stored| &**stored);
    patches.filter(|stored| !shared(stored)).collect()
}
