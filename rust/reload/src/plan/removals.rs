//! Finds what the old version has and the new one does not.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;

use super::{Pairs, Places, Removal};
use crate::outline::{Form, Init, Outline, SlotId};

/// The pairs of slots of which one is a variable, and the other is not that variable.
pub fn carried(
    old: &Outline,
    new: &Outline,
    variables: &Pairs,
    slots: &Pairs,
) -> Vec<(SlotId, SlotId)> {
    let is_carried = |&(one, other): &(SlotId, SlotId)| {
        let (before, after) = (&old.slots[one].path, &new.slots[other].path);
        (before.keys.is_empty() || after.keys.is_empty())
            && variables.old(after.root) != Some(before.root)
    };
    slots.iter().filter(is_carried).collect()
}

/// The deleted slots that are not functions. Whoever holds a function keeps it.
pub fn values(old: &Outline, removals: &[Removal]) -> Vec<SlotId> {
    let value = |removal: &Removal| match *removal {
        Removal::Slot { old: slot, .. } if !matches!(old.slots[slot].init, Init::Function(_)) => {
            Some(slot)
        }
        _ => None,
    };
    removals.iter().filter_map(value).collect()
}

/// In reverse, so that a table is emptied before it is looked at.
pub fn derive(
    old: &Outline,
    new: &Outline,
    places: &Places,
    variables: &Pairs,
    slots: &Pairs,
    statements: &Pairs,
    carried: &[(SlotId, SlotId)],
) -> Vec<Removal> {
    let made = LazyCell::new(|| -> FxHashSet<_> {
        let makes = |&slot: &SlotId| old.slots[slot].init.makes_object();
        let all = old.outermost(0..old.slots.len());
        all.filter(makes).map(|slot| places.old.of(slot)).collect()
    });
    // With the old slot that made their table, if its name is used again.
    let still_assigned = LazyCell::new(|| -> FxHashSet<_> {
        let all = new.outermost(0..new.slots.len());
        let certain = all.filter(|&slot| new.statements[new.slots[slot].statement].guard.is_none());
        let table = |slot| places.new.table(slot).map(|it| slots.common(it));
        certain
            .map(|slot| (places.new.of(slot), table(slot)))
            .collect()
    });
    let is_assigned = |address, table: Option<SlotId>| still_assigned.contains(&(address, table));
    let carried: FxHashSet<_> = carried.iter().map(|pair| pair.0).collect();

    let mut removals = Vec::new();
    for (id, statement) in old.statements.iter().enumerate() {
        if matches!(statement.form, Form::Opaque) && statements.successor(id).is_none() {
            removals.push(Removal::Statement(id));
        }
        for slot in old.outermost(statement.slots()) {
            let is_gone = slots.successor(slot).is_none();
            if old.key(slot).is_none() || !is_gone && !carried.contains(&slot) {
                continue;
            }
            let addresses = places.old.all(slot);
            let [tables @ .., place] = &addresses[..] else {
                continue;
            };
            // A table that has left the file with its name lives on for whoever holds it.
            let has_left = |table| made.contains(&table) && !is_assigned(table, None);
            let is_variable_gone = variables.successor(old.slots[slot].path.root).is_none();
            let maker = places.old.table(slot);
            let abandoned = is_variable_gone && has_left(addresses[0])
                || places
                    .old
                    .returned()
                    .is_some_and(|it| tables.contains(&it) && has_left(it))
                || maker.is_some_and(|maker| slots.successor(maker).is_none());
            let is_overwritten = is_gone && is_assigned(*place, maker);
            if !abandoned && !is_overwritten {
                let owned = tables.iter().any(|table| made.contains(table));
                removals.push(Removal::Slot { old: slot, owned });
            }
        }
    }
    removals.reverse();
    removals
}
