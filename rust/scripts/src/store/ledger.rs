//! The store's one mutable file, and the rules for which patches may run.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::trust::Document;
use crate::{Digest, Patch, Refusal};

/// How many deaths of the game a patch is allowed.
const STRIKES: u32 = 2;

/// A patch that no longer runs and is refused if offered again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SetAside {
    /// Its serial.
    pub serial: u64,
    /// Why.
    pub reason: String,
}

/// One installed patch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    pub id: Digest,
    /// Its file in the store.
    pub file: String,
    /// What lay beneath it when it was accepted, for games that do not name their builds.
    pub beneath: Option<Digest>,
    /// Whether the game has reported itself healthy under it.
    pub proven: bool,
    /// See [`crate::Manifest::requires`].
    #[serde(default)]
    pub requires: BTreeSet<u64>,
    /// One bit for each run in which a script of it failed to load. The lowest is the present run.
    #[serde(default)]
    pub failed_loads: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    pub build: String,
    /// By serial.
    pub patches: BTreeMap<u64, Record>,
    /// The serial and id of the newest patch ever accepted.
    pub newest: Option<(u64, Digest)>,
    /// Reasons by serial.
    pub set_aside: BTreeMap<u64, String>,
    /// The serial of the newest release index applied.
    pub release: u64,
    /// Runs under the unproven patches that did not end cleanly. A run counts from its start.
    pub deaths: u32,
    /// By serial, attempts to apply a patch that did not return.
    pub attempts: BTreeMap<u64, u32>,
}

impl Document for Ledger {
    const KIND: &str = "patch store";
}

impl Ledger {
    pub fn admits(&self, patch: &Patch) -> Result<(), Refusal> {
        let serial = patch.serial();
        if let Some(reason) = self.set_aside.get(&serial) {
            return Err(Refusal::SetAside(reason.clone()));
        }
        if let Some(base) = patch
            .manifest
            .requires
            .iter()
            .find(|it| self.set_aside.contains_key(it))
        {
            return Err(Refusal::SetAside(without_base(*base)));
        }
        let installed = self
            .patches
            .get(&serial)
            .is_some_and(|it| it.id == patch.id);
        match self.newest {
            Some((newest, id)) if serial <= newest && id != patch.id && !installed => {
                Err(Refusal::Replayed { serial, newest })
            }
            _ => Ok(()),
        }
    }

    /// Whether a patch with this serial, which is not running, is worth fetching.
    pub fn wants(&self, serial: u64) -> bool {
        let is_new = self.newest.is_none_or(|(newest, _)| serial > newest);
        (is_new || self.patches.contains_key(&serial)) && !self.set_aside.contains_key(&serial)
    }

    pub fn install(&mut self, serial: u64, record: Record) {
        if self.newest.is_none_or(|(newest, _)| serial > newest) {
            self.newest = Some((serial, record.id));
        }
        self.patches.insert(serial, record);
        // The set is a new one, and this run is its first.
        self.deaths = 1;
    }

    pub fn set_aside(&mut self, serial: u64, reason: &str) {
        if let Some(record) = self.patches.remove(&serial) {
            tracing::warn!("Set aside {} (serial {serial}): {reason}.", record.name);
        }
        self.attempts.remove(&serial);
        self.set_aside.entry(serial).or_insert(reason.into());
    }

    pub fn load_failed(&mut self, serial: u64) {
        if let Some(record) = self.patches.get_mut(&serial) {
            record.failed_loads |= 1;
        }
    }

    pub fn on_trial(&self) -> bool {
        self.patches.values().any(|record| !record.proven)
    }

    /// Judges the runs before this one, and counts this one as a death until it shows otherwise.
    pub fn begin_run(&mut self) {
        for (serial, attempts) in self.attempts.clone() {
            if attempts >= STRIKES {
                self.set_aside(serial, "the game died twice while applying it");
            }
        }
        for (serial, record) in self.patches.clone() {
            if self.deaths >= STRIKES && !record.proven {
                self.set_aside(
                    serial,
                    "the game died twice before it reported itself healthy",
                );
            } else if record.failed_loads.trailing_ones() >= STRIKES {
                self.set_aside(serial, "a script of it failed to load in two runs in a row");
            } else if let Some(&base) = record
                .requires
                .iter()
                .find(|it| self.set_aside.contains_key(it))
            {
                self.set_aside(serial, &without_base(base));
            }
        }
        self.patches
            .values_mut()
            .for_each(|it| it.failed_loads <<= 1);
        self.deaths = if self.on_trial() { self.deaths + 1 } else { 0 };
    }

    pub fn end_run(&mut self) {
        self.deaths = self.deaths.saturating_sub(1);
    }

    pub fn prove(&mut self) {
        self.patches.values_mut().for_each(|it| it.proven = true);
        self.deaths = 0;
    }
}

fn without_base(serial: u64) -> String {
    format!("it was packed over patch {serial}, which no longer runs")
}
