//! Turns the pairs into removals and steps.

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Dirty, Pairs, Removal, Step};
use crate::hash::Hash;
use crate::outline::{Form, Init, Outline, SlotId, StatementId};
use crate::syntax::RESULT;

pub fn derive(
    old: &Outline,
    new: &Outline,
    variables: &Pairs,
    slots: &Pairs,
    statements: &Pairs,
) -> (Vec<Removal>, Vec<Step>) {
    let may_leave =
        |statement: &crate::outline::Statement| matches!(statement.form, Form::Return(_));
    let mut planner = Steps {
        old,
        new,
        variables,
        slots,
        certain: old
            .statements
            .iter()
            .position(may_leave)
            .unwrap_or(usize::MAX),
        holders: OnceCell::new(),
        last_assignments: OnceCell::new(),
        dirty: Dirty::default(),
        steps: Vec::new(),
    };
    for statement in 0..new.statements.len() {
        planner.statement(statement, statements.old(statement));
    }
    (planner.removals(statements), planner.steps)
}

struct Steps<'a> {
    old: &'a Outline,
    new: &'a Outline,
    variables: &'a Pairs,
    slots: &'a Pairs,
    /// Old statements after this one may have been skipped by a `return`.
    certain: StatementId,
    holders: OnceCell<FxHashSet<Hash>>,
    last_assignments: OnceCell<FxHashMap<Hash, SlotId>>,
    dirty: Dirty,
    steps: Vec<Step>,
}

impl Steps<'_> {
    fn surely_ran(&self, old: Option<StatementId>) -> bool {
        old.is_some_and(|old| old <= self.certain && self.old.statements[old].guard.is_none())
    }

    fn statement(&mut self, id: StatementId, old: Option<StatementId>) {
        let (new, statement) = (self.new, &self.new.statements[id]);
        match statement.form {
            Form::Jump => {}
            Form::Branch(..) => self.steps.push(Step::Decide(id)),
            Form::Opaque if self.surely_ran(old) && !self.dirty.feeds_statement(new, id) => {}
            Form::Opaque => self.steps.push(Step::Run(id)),
            Form::Define(_) | Form::Return(_) => {
                let is_return = matches!(statement.form, Form::Return(_));
                let slots = new.outermost(statement.slots());
                let is_due = |&slot: &SlotId| match self.slots.old(slot) {
                    Some(old) => !self.surely_ran(Some(self.old.slots[old].statement)),
                    None => statement.acts || is_return || !self.is_overwritten(slot),
                };
                let due: Vec<_> = slots.clone().filter(is_due).collect();
                if !due.is_empty() {
                    due.iter().for_each(|&slot| self.dirty.define(new, slot));
                    self.steps.push(Step::Define(due));
                }
                for (slot, old) in slots.filter_map(|slot| Some((slot, self.slots.old(slot)?))) {
                    self.compare(slot, old);
                }
                if statement.guard.is_some() && is_return {
                    self.steps.push(Step::Leave(id));
                }
            }
        }
    }

    fn compare(&mut self, slot: SlotId, old: SlotId) {
        let (before, after) = (self.old, self.new);
        if self.dirty.feeds_key(after, slot) {
            self.steps.push(Step::Rekey(slot));
        }
        if before.slots[old].hash != after.slots[slot].hash {
            self.dirty.replace(after, slot);
            return self.steps.push(Step::Replace {
                slot,
                old,
                holder: self.is_holder(old),
            });
        }
        if self.dirty.feeds_value(after, slot) {
            self.dirty.replace(after, slot);
            self.steps.push(Step::Follow {
                slot,
                old,
                holder: self.is_holder(old),
            });
        }
        if before.slots[old].end > old + 1 || after.slots[slot].end > slot + 1 {
            self.compare_fields(slot, old);
        }
    }

    fn compare_fields(&mut self, table: SlotId, old: SlotId) {
        let (before, after) = (self.old, self.new);
        let key = |outline: &Outline, field| outline.key(field).map(|key| key.hash);
        let has_moved = |field| {
            self.slots
                .old(field)
                .is_some_and(|old| key(before, old) != key(after, field))
        };
        let is_new = |&field: &SlotId| self.slots.old(field).is_none();
        let deleted: Vec<_> = before
            .fields(old)
            .filter(|&field| self.slots.successor(field).is_none())
            .collect();
        let moves = after.fields(table).any(has_moved);
        let rows = if moves {
            (before.list(old), after.list(table))
        } else {
            Default::default()
        };
        if moves || !deleted.is_empty() {
            self.dirty.edit(after, table);
        }
        if moves {
            self.steps.push(Step::Rearrange { table, old });
        }
        let deleted = deleted
            .into_iter()
            .rev()
            .filter(|field| rows.0.binary_search(field).is_err());
        self.steps
            .extend(deleted.map(|old| Step::Prune { table, old }));
        let added: Vec<_> = after
            .fields(table)
            .filter(is_new)
            .filter(|field| rows.1.binary_search(field).is_err())
            .collect();
        for slot in added {
            self.dirty.replace(after, slot);
            self.steps.push(Step::Add { slot, old });
        }
        for (field, old) in after
            .fields(table)
            .filter_map(|field| Some((field, self.slots.old(field)?)))
        {
            self.compare(field, old);
        }
    }

    fn new_address(&self, slot: SlotId) -> Hash {
        self.new
            .slot_addresses(slot, |root| self.variables.common(root))
            .pop()
            .unwrap_or_default()
    }

    /// The last statement of the new file that assigns to each place.
    fn last_assignments(&self) -> &FxHashMap<Hash, SlotId> {
        let slots = self.new.outermost(0..self.new.slots.len());
        self.last_assignments
            .get_or_init(|| slots.map(|slot| (self.new_address(slot), slot)).collect())
    }

    /// Whether a new assignment comes before one to the same place that has already run.
    fn is_overwritten(&self, slot: SlotId) -> bool {
        let last = self.last_assignments()[&self.new_address(slot)];
        self.surely_ran(
            self.slots
                .old(last)
                .map(|old| self.old.slots[old].statement),
        )
    }

    /// Whether the old file defines functions on that slot's value, or returns it.
    fn is_holder(&self, slot: SlotId) -> bool {
        let old = self.old;
        let holders = self.holders.get_or_init(|| {
            let assigned = old
                .outermost(0..old.slots.len())
                .filter(|&slot| !old.functions_in(old.slots[slot].value).is_empty());
            let tables = assigned.flat_map(|slot| {
                old.slot_addresses(slot, |root| root)
                    .into_iter()
                    .rev()
                    .skip(1)
            });
            let written = old
                .writes
                .iter()
                .filter(|write| write.is_function)
                .filter_map(|write| write.table.as_ref());
            tables
                .chain(written.flat_map(|path| old.addresses(path, path.root)))
                .collect()
        });
        let this = &old.slots[slot];
        this.path.root == RESULT && this.parent.is_none()
            || !old.functions_in(this.value).is_empty()
            || old
                .slot_addresses(slot, |root| root)
                .last()
                .is_some_and(|address| holders.contains(address))
    }

    /// In reverse, so that a table is emptied before it is looked at.
    fn removals(&self, statements: &Pairs) -> Vec<Removal> {
        let old = self.old;
        let addresses = |slot| old.slot_addresses(slot, |root| root);
        let made = OnceCell::new();
        let made = || -> &FxHashSet<Hash> {
            let makes = |&slot: &SlotId| {
                matches!(
                    old.slots[slot].init,
                    Init::Constructor | Init::Computed { alias: false, .. }
                )
            };
            made.get_or_init(|| {
                old.outermost(0..old.slots.len())
                    .filter(makes)
                    .filter_map(|slot| addresses(slot).pop())
                    .collect()
            })
        };
        let mut removals = Vec::new();
        for (id, statement) in old.statements.iter().enumerate() {
            if matches!(statement.form, Form::Opaque) && statements.successor(id).is_none() {
                removals.push(Removal::Statement(id));
            }
            for slot in old
                .outermost(statement.slots())
                .filter(|&slot| self.slots.successor(slot).is_none())
            {
                let addresses = addresses(slot);
                let [tables @ .., place] = &addresses[..] else {
                    continue;
                };
                // A table that has left the file with its variable lives on for whoever holds it.
                let abandoned = self
                    .variables
                    .successor(old.slots[slot].path.root)
                    .is_none()
                    && made().contains(&addresses[0]);
                let assigned = |&last: &SlotId| {
                    self.new.statements[self.new.slots[last].statement]
                        .guard
                        .is_none()
                };
                if !tables.is_empty()
                    && !abandoned
                    && !self.last_assignments().get(place).is_some_and(assigned)
                {
                    let owned = tables.iter().any(|table| made().contains(table));
                    removals.push(Removal::Slot { old: slot, owned });
                }
            }
        }
        removals.reverse();
        removals
    }
}
