//! What a place held before the top level assigned to it.
//!
//! Most places are assigned once, in a table that the file has just made, and have no history. For
//! the others the first run notes the earlier value, so that a reload can put a statement back
//! among the values that it saw.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::resolver::{Resolver, Stop};
use super::{Init, KeyForm, Outline, SlotId};
use crate::hash::Hash;
use crate::syntax::{ENV, RESULT, VariableId};

#[derive(Debug, Default)]
pub struct History {
    /// The slots that assign one place, in order, where there are several.
    chains: Vec<Vec<SlotId>>,
    /// The chain of each such slot, and its position there.
    links: FxHashMap<SlotId, (usize, usize)>,
    /// Each statement's slot with the slots that made the tables on the way to it, outermost first.
    makers: Vec<(SlotId, SlotId)>,
    /// Slots such as `n = n * 2`.
    rereads: FxHashSet<SlotId>,
    /// The addresses of the places that have a chain.
    pub reassigned_addresses: FxHashSet<Hash>,
    pub surveys: Vec<Survey>,
    /// The slots of all surveys, in order.
    surveyed: Vec<(SlotId, Earlier)>,
    /// Slots that put a new table in a global, where another file may put its own.
    pub globals: Vec<SlotId>,
    /// For a local table, the first field of the module that it is published as.
    homes: FxHashMap<VariableId, SlotId>,
}

/// Slots of one table, or one variable's, whose places are read before the first of them runs.
#[derive(Debug)]
pub struct Survey {
    pub slots: Vec<SlotId>,
    pub kind: Earlier,
}

/// Whose value a place may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Earlier {
    /// The file's own, or one that the assignment reads.
    Own,
    /// A default in a table that a call made for this file, or a global.
    Default,
    /// Another module's.
    Foreign,
}

impl History {
    pub fn of(outline: &Outline) -> Self {
        let mut history = Self::default();
        let mut resolver = Resolver::new(outline);
        let mut open_surveys = FxHashMap::default();
        for id in outline.outermost(0..outline.slots.len()) {
            let slot = &outline.slots[id];
            let keys = &outline.keys[slot.path.keys.clone()];
            let is_special = keys.is_empty() && matches!(slot.path.root, ENV | RESULT);
            if is_special || slot.value.start == slot.value.end {
                continue;
            }
            let stop = resolver.walk(&slot.path, |stop| {
                history.makers.extend(stop.maker.map(|maker| (id, maker)));
            });
            let Stop {
                place,
                assigner: earlier,
                table,
                maker,
            } = stop;
            let mut rereads = false;
            if matches!(slot.init, Init::Computed { .. }) {
                for read in outline.reads_in(slot.value) {
                    resolver.walk(&read.path, |stop| rereads |= stop.place == place);
                }
            }
            resolver.assign(place, id);
            if let Some(earlier) = earlier {
                history.link(earlier, id);
                let addresses = [earlier, id].map(|it| outline.address_of(it));
                history.reassigned_addresses.extend(addresses);
            }
            history.rereads.extend(rereads.then_some(id));
            if slot.path.root == ENV && keys.len() == 1 && slot.init.makes_object() {
                history.globals.push(id);
            }

            let kind = match maker.map(|maker| outline.slots[maker].init) {
                _ if rereads || earlier.is_some() => Earlier::Own,
                _ if !matches!(keys.last().map(|key| key.form), Some(KeyForm::Word(_))) => continue,
                Some(Init::Constructor) => continue,
                Some(Init::Computed { alias: false, .. }) => Earlier::Default,
                None if slot.path.root == ENV && keys.len() == 1 => Earlier::Default,
                _ => Earlier::Foreign,
            };
            let guard = outline.statements[slot.statement].guard;
            let next = history.surveys.len();
            let survey = match kind {
                Earlier::Own => next,
                _ => *open_surveys
                    .entry((table, guard.map(|guard| (guard.branch, guard.arm))))
                    .or_insert(next),
            };
            if survey == next {
                let slots = Vec::new();
                history.surveys.push(Survey { slots, kind });
            }
            history.surveys[survey].slots.push(id);
            history.surveyed.push((id, kind));
        }
        history.find_homes(outline);
        history
    }

    fn find_homes(&mut self, outline: &Outline) {
        let returned = outline.result().and_then(|it| outline.alias(it));
        let module = returned
            .filter(|it| it.keys.is_empty())
            .map_or(RESULT, |it| it.root);
        let is_own_table = |variable| {
            let declaration = outline.declaration(variable);
            declaration.is_some_and(|it| {
                outline.slots[it].init == Init::Constructor && !self.is_shared(it)
            })
        };
        let mut homes = FxHashMap::default();
        for outer in outline.outermost(0..outline.slots.len()) {
            if outline.slots[outer].path.root != module {
                continue;
            }
            for slot in outer..outline.slots[outer].end {
                if let Some(path) = outline.alias(slot).filter(|it| it.keys.is_empty())
                    && matches!(
                        outline.key(slot).map(|key| key.form),
                        Some(KeyForm::Word(_))
                    )
                    && path.root != module
                    && !self.is_shared(slot)
                    && is_own_table(path.root)
                {
                    homes.entry(path.root).or_insert(slot);
                }
            }
        }
        self.homes = homes;
    }

    pub fn home(&self, variable: VariableId) -> Option<SlotId> {
        self.homes.get(&variable).copied()
    }

    fn link(&mut self, earlier: SlotId, later: SlotId) {
        let chain = match self.links.entry(earlier) {
            Entry::Occupied(link) => link.get().0,
            Entry::Vacant(link) => {
                self.chains.push(vec![earlier]);
                link.insert((self.chains.len() - 1, 0)).0
            }
        };
        self.links.insert(later, (chain, self.chains[chain].len()));
        self.chains[chain].push(later);
    }

    /// The slots that assign the same place before this one, and after it.
    pub fn around(&self, slot: SlotId) -> (&[SlotId], &[SlotId]) {
        self.links.get(&slot).map_or((&[], &[]), |&(chain, at)| {
            (&self.chains[chain][..at], &self.chains[chain][at + 1..])
        })
    }

    /// The first slot that assigns the same place.
    pub fn first(&self, slot: SlotId) -> SlotId {
        self.around(slot).0.first().copied().unwrap_or(slot)
    }

    /// Whether the slot's place is assigned more than once, by this file or perhaps by another.
    pub fn is_shared(&self, slot: SlotId) -> bool {
        self.links.contains_key(&slot) || self.is_global(slot)
    }

    pub fn is_global(&self, slot: SlotId) -> bool {
        self.globals.binary_search(&slot).is_ok()
    }

    /// The slots that made the tables on the way to a statement's slot, outermost first.
    pub fn makers(&self, slot: SlotId) -> impl Iterator<Item = SlotId> {
        let from = &self.makers[self.makers.partition_point(|it| it.0 < slot)..];
        from.iter()
            .take_while(move |it| it.0 == slot)
            .map(|it| it.1)
    }

    /// The first slot of each place that is assigned more than once.
    pub fn reassigned(&self) -> impl Iterator<Item = SlotId> {
        self.chains.iter().map(|chain| chain[0])
    }

    /// Whose value the slot's place may hold, if anyone's.
    pub fn earlier(&self, slot: SlotId) -> Option<Earlier> {
        let found = self.surveyed.binary_search_by_key(&slot, |it| it.0);
        found.ok().map(|at| self.surveyed[at].1)
    }

    pub fn rereads(&self, slot: SlotId) -> bool {
        self.rereads.contains(&slot)
    }
}
