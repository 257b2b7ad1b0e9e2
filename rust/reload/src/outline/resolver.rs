//! Follows a path through the tables that the statements so far have made.
//!
//! The places of two tables differ, even if the tables had one name. Those of one table are the
//! same under each of its names.

use rustc_hash::FxHashMap;

use super::{Init, Outline, Path, SlotId};
use crate::hash::{self, Hash, mix};

pub struct Resolver<'a> {
    outline: &'a Outline,
    latest: FxHashMap<Hash, SlotId>,
    /// The constructors that have been looked into, each with its fields by key.
    fields: FxHashMap<SlotId, FxHashMap<Hash, SlotId>>,
    /// For a slot such as `local cfg = M.cfg`, the constructor of the table that it names.
    constructors: FxHashMap<SlotId, SlotId>,
}

/// A place on the way along a path.
#[derive(Clone, Copy)]
pub struct Stop {
    pub place: Hash,
    /// The last slot that has assigned the place.
    pub assigner: Option<SlotId>,
    /// The table that the place is in, and the slot that gave it the name which the path uses.
    pub table: Hash,
    pub maker: Option<SlotId>,
}

impl<'a> Resolver<'a> {
    pub fn new(outline: &'a Outline) -> Self {
        let (latest, fields, constructors) = Default::default();
        Self {
            outline,
            latest,
            fields,
            constructors,
        }
    }

    /// Shows `visit` each place of `path`, from its variable on, and returns the last.
    pub fn walk(&mut self, path: &Path, mut visit: impl FnMut(Stop)) -> Stop {
        let place = hash::address(path.root);
        let mut stop = Stop {
            place,
            assigner: self.latest.get(&place).copied(),
            table: 0,
            maker: None,
        };
        visit(stop);
        for key in &self.outline.keys[path.keys.clone()] {
            let maker = stop.assigner;
            let origin = maker.map(|it| self.origin(it));
            let table = origin.map_or(stop.place, |it| mix(0, it as Hash));
            let place = mix(table, key.hash);
            let assigner = self
                .latest
                .get(&place)
                .copied()
                .or_else(|| self.field(origin?, key.hash));
            stop = Stop {
                place,
                assigner,
                table,
                maker,
            };
            visit(stop);
        }
        stop
    }

    /// Notes that a statement's slot assigns `place`.
    pub fn assign(&mut self, place: Hash, slot: SlotId) {
        let outline = self.outline;
        let named = outline
            .alias(slot)
            .and_then(|path| self.walk(path, drop).assigner);
        let origin = named.map(|it| self.origin(it));
        let constructor = origin.filter(|&it| outline.slots[it].init == Init::Constructor);
        self.constructors.extend(constructor.map(|it| (slot, it)));
        self.latest.insert(place, slot);
    }

    /// The slot that made the table which this one holds, as far as that is known.
    fn origin(&self, slot: SlotId) -> SlotId {
        self.constructors.get(&slot).copied().unwrap_or(slot)
    }

    fn field(&mut self, table: SlotId, key: Hash) -> Option<SlotId> {
        let outline = self.outline;
        outline.fields(table).next()?;
        let by_key = |field| Some((outline.key(field)?.hash, field));
        let index = || outline.fields(table).filter_map(by_key).collect();
        self.fields
            .entry(table)
            .or_insert_with(index)
            .get(&key)
            .copied()
    }
}
