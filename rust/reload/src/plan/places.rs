//! Gives a place one address in both versions, even where its variable has become something else.
//!
//! `Mgr = {}` and `local Mgr = {}` are one place, and so are `return X` and `local M = X return M`.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Pairs;
use crate::hash::{self, Hash, mix};
use crate::outline::{Outline, Path, Read, SlotId};
use crate::syntax::{ENV, RESULT, VariableId};

pub struct Places<'a> {
    pub old: Addresses<'a>,
    pub new: Addresses<'a>,
}

/// One version's side.
pub struct Addresses<'a> {
    outline: &'a Outline,
    roots: Vec<Hash>,
    /// The slots that make a table under a name which either version uses again.
    tables: FxHashSet<SlotId>,
    /// For each address that either version assigns more than once, the slots that assign it.
    assignments: FxHashMap<Hash, Vec<SlotId>>,
    /// The `return M` whose `M` stands for the other version's `return {}`.
    pub forwarded: Option<SlotId>,
}

impl<'a> Places<'a> {
    pub fn new(old: &'a Outline, new: &'a Outline, variables: &Pairs) -> Self {
        let mut old_side =
            Addresses::new(old, new, |it| it, |it| variables.successor(it).is_none());
        let mut new_side = Addresses::new(
            new,
            old,
            |it| variables.common(it),
            |it| variables.old(it).is_none(),
        );
        let reassigned = |side: &Addresses| -> Vec<_> {
            side.outline
                .history
                .reassigned()
                .map(|it| side.of(it))
                .collect()
        };
        let reassigned: FxHashSet<_> = [reassigned(&old_side), reassigned(&new_side)]
            .into_iter()
            .flatten()
            .collect();
        if !reassigned.is_empty() {
            old_side.find_tables(&reassigned);
            new_side.find_tables(&reassigned);
        }
        Self {
            old: old_side,
            new: new_side,
        }
    }
}

impl<'a> Addresses<'a> {
    fn new(
        outline: &'a Outline,
        other: &Outline,
        number: impl Fn(VariableId) -> usize,
        is_single: impl Fn(VariableId) -> bool,
    ) -> Self {
        let all = 0..outline.variables.len();
        let mut this = Self {
            outline,
            roots: all.clone().map(|it| hash::address(number(it))).collect(),
            tables: FxHashSet::default(),
            assignments: FxHashMap::default(),
            forwarded: None,
        };
        let singles: Vec<_> = all.filter(|&it| is_single(it)).collect();
        if singles.is_empty() {
            return this;
        }
        let (ours, theirs) = (globals(outline), globals(other));
        for &variable in &singles {
            let name = outline.variables[variable].hash;
            if theirs.contains(&name) && !ours.contains(&name) {
                this.roots[variable] = mix(hash::address(ENV), name);
            }
        }
        let is_table = |outline: &Outline, slot: SlotId| outline.slots[slot].init.makes_object();
        if let Some(slot) = outline.result()
            && let Some(path) = outline.alias(slot).filter(|path| path.keys.is_empty())
            && singles.contains(&path.root)
            && (outline.declaration(path.root)).is_some_and(|it| is_table(outline, it))
            && other.result().is_some_and(|it| is_table(other, it))
        {
            this.roots[path.root] = hash::address(RESULT);
            this.forwarded = Some(slot);
        }
        this
    }

    fn find_tables(&mut self, reassigned: &FxHashSet<Hash>) {
        let outline = self.outline;
        for slot in outline.outermost(0..outline.slots.len()) {
            let address = self.of(slot);
            if reassigned.contains(&address) {
                self.assignments.entry(address).or_default().push(slot);
            }
        }
        let has_fields = |&slot: &SlotId| outline.slots[slot].end > slot + 1;
        let all = outline.outermost(0..outline.slots.len());
        let tables = all.flat_map(|slot| {
            outline
                .history
                .makers(slot)
                .chain(Some(slot).filter(has_fields))
        });
        self.tables = tables
            .filter(|&it| reassigned.contains(&self.of(it)))
            .collect();
    }

    /// The addresses that a path goes through, and the one at its end.
    pub fn along(&self, path: &Path) -> impl Iterator<Item = Hash> {
        self.outline.addresses_from(self.roots[path.root], path)
    }

    /// The slots whose values a read sees, where its places are assigned more than once.
    pub fn sources(&self, read: &Read) -> impl Iterator<Item = SlotId> {
        let statement = self.outline.statement_at(read.at).unwrap_or_default();
        self.along(&read.path).filter_map(move |address| {
            let slots = self.assignments.get(&address)?;
            let before = slots.partition_point(|&it| self.outline.slots[it].statement < statement);
            slots[..before].last().copied()
        })
    }

    /// Whether the slot makes a table under a name that is used again.
    pub fn is_table(&self, slot: SlotId) -> bool {
        self.tables.contains(&slot)
    }

    /// The slot of that kind whose table this one is in.
    pub fn table(&self, slot: SlotId) -> Option<SlotId> {
        match self.outline.slots[slot].parent {
            _ if self.tables.is_empty() => None,
            Some(parent) => self
                .table(parent)
                .or(Some(parent).filter(|&it| self.is_table(it))),
            None => self
                .outline
                .history
                .makers(slot)
                .find(|&it| self.is_table(it)),
        }
    }

    /// Those of a slot's tables, outermost first, and then its own.
    pub fn all(&self, slot: SlotId) -> Vec<Hash> {
        self.outline
            .slot_addresses(slot, |path| self.along(path).collect())
    }

    pub fn of(&self, slot: SlotId) -> Hash {
        self.all(slot).pop().unwrap_or_default()
    }

    /// The address that the module returns by name.
    pub fn returned(&self) -> Option<Hash> {
        let path = self.outline.alias(self.outline.result()?)?;
        self.along(path).last()
    }
}

/// The names of the globals that the top level assigns.
fn globals(outline: &Outline) -> FxHashSet<Hash> {
    let slots = outline.outermost(0..outline.slots.len());
    let paths = slots.map(|slot| &outline.slots[slot].path);
    paths
        .filter(|path| path.root == ENV && path.keys.len() == 1)
        .map(|path| outline.keys[path.keys.start].hash)
        .collect()
}
