//! Turns the pairs into steps.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::{Dirty, Pairs, Places, Step};
use crate::hash::Hash;
use crate::outline::{Form, Outline, SlotId, Statement, StatementId};
use crate::syntax::RESULT;

/// Also returns the addresses that other modules may see change.
pub fn derive(
    old: &Outline,
    new: &Outline,
    places: &Places,
    slots: &Pairs,
    statements: &Pairs,
    dirty: Dirty,
) -> (Vec<Step>, Vec<Hash>) {
    let may_leave = |statement: &Statement| matches!(statement.form, Form::Return(_));
    let mut planner = Steps {
        old,
        new,
        places,
        slots,
        certain: old
            .statements
            .iter()
            .position(may_leave)
            .unwrap_or(usize::MAX),
        holders: OnceCell::new(),
        dirty,
        steps: Vec::new(),
    };
    for statement in 0..new.statements.len() {
        planner.statement(statement, statements.old(statement));
    }
    let exports = std::mem::take(&mut planner.dirty.exported);
    (planner.without_idle_entries(), exports)
}

struct Steps<'a> {
    old: &'a Outline,
    new: &'a Outline,
    places: &'a Places<'a>,
    slots: &'a Pairs,
    /// Old statements after this one may have been skipped by a `return`.
    certain: StatementId,
    holders: OnceCell<FxHashSet<Hash>>,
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
                let forwarded = self.places.new.forwarded;
                let slots = new.outermost(statement.slots());
                let slots = slots.filter(|&slot| Some(slot) != forwarded);
                slots.clone().for_each(|slot| self.enter(slot));
                let is_due = |&slot: &SlotId| {
                    !self.surely_ran(
                        self.slots
                            .old(slot)
                            .map(|old| self.old.slots[old].statement),
                    )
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

    fn enter(&mut self, slot: SlotId) {
        let was_shared = |old| self.old.history.is_shared(old);
        if self.new.history.is_shared(slot) || self.slots.old(slot).is_some_and(was_shared) {
            self.steps.push(Step::Enter(slot));
            let was_overwritten = |old| !self.old.history.around(old).1.is_empty();
            if self.new.history.around(slot).1.is_empty()
                && self.slots.old(slot).is_some_and(was_overwritten)
            {
                self.dirty.replace(self.new, slot);
            }
        }
    }

    /// Leaves a place alone unless its assignments, or a statement among them, have changed.
    fn without_idle_entries(mut self) -> Vec<Step> {
        let (old, new, slots) = (self.old, self.new, self.slots);
        let is_real = |step: &&Step| !matches!(step, Step::Enter(_));
        let real = self.steps.iter().filter(is_real);
        let busy: Vec<_> = real.map(|step| step.statement(new)).collect();
        let is_needed = |&first: &SlotId| {
            let chain = || {
                [first]
                    .into_iter()
                    .chain(new.history.around(first).1.iter().copied())
            };
            let last = chain().last().unwrap_or(first);
            let end = match new.history.is_global(last) {
                true => usize::MAX,
                false => new.slots[last].statement,
            };
            let next = busy.partition_point(|&it| it < new.slots[first].statement);
            let is_same = slots.old(first).is_some_and(|was| {
                let (earlier, later) = old.history.around(was);
                let later = later.iter().map(|&it| Some(it));
                earlier.is_empty() && chain().skip(1).map(|it| slots.old(it)).eq(later)
            });
            !is_same || busy.get(next).is_some_and(|&it| it <= end)
        };
        let firsts = self.steps.iter().filter_map(|step| match *step {
            Step::Enter(slot) if new.history.first(slot) == slot => Some(slot),
            _ => None,
        });
        let idle: FxHashSet<_> = firsts.filter(|first| !is_needed(first)).collect();
        (self.steps).retain(
            |step| !matches!(*step, Step::Enter(slot) if idle.contains(&new.history.first(slot))),
        );
        self.steps
    }

    fn compare(&mut self, slot: SlotId, old: SlotId) {
        let (before, after) = (self.old, self.new);
        if self.dirty.feeds_key(after, slot) {
            self.steps.push(Step::Rekey { slot, old });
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
        for key in deleted.iter().filter_map(|&field| key(before, field)) {
            self.dirty.prune(after, table, key);
        }
        if moves {
            self.dirty.edit(after, table);
            self.steps.push(Step::Rearrange { table, old });
        }
        let start = self.steps.len();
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
            if after.history.is_shared(field) {
                self.enter(field);
            }
            self.compare(field, old);
        }
        let needs_rows = || {
            let rows = before.list(old);
            rows.len() != after.list(table).len()
                || rows.iter().any(|&row| before.slots[row].end > row + 1)
        };
        if !moves && self.steps.len() > start && needs_rows() {
            self.steps.insert(start, Step::Locate { table, old });
        }
    }

    /// Whether the old file defines functions on that slot's value, or returns it.
    fn is_holder(&self, slot: SlotId) -> bool {
        let old = self.old;
        let addresses = |slot| old.spelled_addresses(slot);
        let holders = self.holders.get_or_init(|| {
            let assigned = old
                .outermost(0..old.slots.len())
                .filter(|&slot| !old.functions_in(old.slots[slot].value).is_empty());
            let tables = assigned.flat_map(|slot| addresses(slot).into_iter().rev().skip(1));
            let written = old
                .writes
                .iter()
                .filter(|write| write.is_function)
                .filter_map(|write| write.table.as_ref());
            tables
                .chain(written.flat_map(|path| old.addresses(path)))
                .collect()
        });
        let this = &old.slots[slot];
        let is_returned = || {
            this.init.makes_object() && self.places.old.returned() == Some(self.places.old.of(slot))
        };
        this.path.root == RESULT && this.parent.is_none()
            || is_returned()
            || !old.functions_in(this.value).is_empty()
            || addresses(slot)
                .last()
                .is_some_and(|address| holders.contains(address))
    }
}
