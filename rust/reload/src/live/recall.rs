//! Puts statements back among the values that they saw, where a place is assigned more than once.
//!
//! While the steps between two assignments are taken, the place holds what the first of them left
//! there. Its live value is set aside, and returns at the last assignment.

use mlua::Value;
use rustc_hash::FxHashSet;

use super::editor::Editor;
use super::journal::Place;
use crate::Outcome;
use crate::hash::Hash;
use crate::outline::SlotId;
use crate::syntax::{Binding, Function};

impl Editor<'_, '_> {
    /// Comes before every other step of a slot whose place is shared.
    pub fn enter(&mut self, slot: SlotId) -> mlua::Result<()> {
        let outline = &self.new.analysis.outline;
        let (first, (_, later)) = (outline.history.first(slot), outline.history.around(slot));
        let old = self.assigned_as(slot);
        let is_due = old.is_some() || self.reaches(outline.slots[slot].statement);
        let Some(place) = is_due.then(|| self.new.place(slot)).transpose()?.flatten() else {
            return Ok(());
        };
        // The game has parted two names of one table.
        if self
            .set_aside
            .get(&first)
            .is_some_and(|it| it.0.table() != place.table())
            && let Some((other, live)) = self.set_aside.remove(&first)
        {
            self.write(&other, &live)?;
        }
        let current = self.new.journal.read(&place)?;
        if self.set_aside.contains_key(&first) {
            self.after.priors.insert(slot, current.clone());
        }
        let left = old.and_then(|old| self.left_by(old));
        let mut have_run = later.iter().filter(|&&it| self.assigned_as(it).is_some());
        let is_last = have_run.clone().next().is_none();
        if have_run.any(|&it| !self.after.rules_out(outline, outline.slots[it].statement)) {
            let live = (place.clone(), current);
            let live = self.set_aside.entry(first).or_insert(live).1.clone();
            return match (left, old) {
                (Some(left), _) => self.write(&place, &left),
                // It used to be the last, so what it left is still there.
                (None, Some(old)) => {
                    self.write(&place, &self.displaced(old, &live)?.unwrap_or(live))
                }
                (None, None) => Ok(()),
            };
        }

        let live = self.set_aside.remove(&first).map_or(current, |it| it.1);
        let Some(old) = old else {
            return Ok(());
        };
        if let Some(left) = left.filter(|_| is_last) {
            return self.uncover(slot, old, &place, &left, &live);
        }
        match self.displaced(old, &live)? {
            Some(own) => {
                self.set_aside.insert(first, (place.clone(), live));
                self.write(&place, &own)
            }
            None => self.write(&place, &live),
        }
    }

    /// The assignments that came after this one have been deleted, or now come before it.
    fn uncover(
        &mut self,
        slot: SlotId,
        old: SlotId,
        place: &Place,
        left: &Value,
        live: &Value,
    ) -> mlua::Result<()> {
        let (before, after) = (&self.old.analysis.outline, &self.new.analysis.outline);
        let (_, later) = before.history.around(old);
        let last = *later
            .iter()
            .rfind(|&&it| self.was_assigned(it))
            .unwrap_or(&old);
        self.write(place, live)?;
        if self.new.journal.holds(place, left)? {
            return Ok(());
        }
        // A variable that no function sees is only a name for the lines below.
        let path = &after.slots[slot].path;
        let captures = |it: &Function| {
            it.captures
                .iter()
                .any(|it| it.1 == Binding::File(path.root))
        };
        let is_scratch = path.keys.is_empty() && !after.functions.iter().any(captures);
        match self.objection(last, live)?.filter(|_| !is_scratch) {
            None => {
                self.write(place, left)?;
                self.dirty.replace(after, slot);
                self.notes
                    .extend(self.new.analysis.value_note(slot, Outcome::Updated));
                Ok(())
            }
            Some(_) if let Some(own) = self.displaced(old, live)? => {
                let first = after.history.first(slot);
                self.set_aside.insert(first, (place.clone(), live.clone()));
                self.write(place, &own)
            }
            Some(reason) => self.keep(slot, Outcome::Kept, reason),
        }
    }

    /// A slot's value, from what the places of its statement held before that statement,
    /// as in `n = n * 2` and `a, b = b, a`.
    pub fn value_in_turn(&mut self, slot: SlotId, place: &Place) -> mlua::Result<Value> {
        let outline = &self.new.analysis.outline;
        if outline.history.rereads(slot)
            && let Some(prior) = self.after.priors.get(&slot)
        {
            self.write(place, prior)?;
        }
        let mut assigned = Vec::new();
        let targets = outline.outermost(outline.statements[outline.slots[slot].statement].slots());
        for other in targets.filter(|&it| !(it..outline.slots[it].end).contains(&slot)) {
            if let Some(prior) = self.after.priors.get(&other)
                && let address = outline.address_of(other)
                && outline.reads_any(outline.slots[slot].value, |it| *it == address)
                && let Some(place) = self.new.place(other)?
            {
                assigned.push((self.new.journal.read(&place)?, place.clone()));
                self.write(&place, prior)?;
            }
        }
        let value = self.shared_value(slot);
        (assigned.iter()).try_for_each(|(value, place)| self.write(place, value))?;
        value
    }

    /// Puts back the live values that are still set aside after the last step.
    pub fn leave_all(&mut self) -> mlua::Result<()> {
        let all = std::mem::take(&mut self.set_aside);
        (all.into_values()).try_for_each(|(place, live)| self.write(&place, &live))
    }

    /// Where an old slot's value is, in the table that its statement saw.
    pub fn old_place(&self, old: SlotId) -> mlua::Result<Option<Place>> {
        let outline = &self.old.analysis.outline;
        let mut makers = outline.history.makers(old);
        let Some(maker) = makers.find(|&it| outline.history.is_shared(it)) else {
            return self.old.place(old);
        };
        let Some(name) = self.old.place(maker)? else {
            return Ok(None);
        };
        let live = self.old.journal.read(&name)?;
        let Some(table) = self.left_by(maker).or(self.displaced(maker, &live)?) else {
            return self.old.place(old);
        };
        self.write(&name, &table)?;
        let place = self.old.place(old);
        self.write(&name, &live)?;
        place
    }

    /// The old slot that this one continues, if its statement has run.
    fn assigned_as(&self, slot: SlotId) -> Option<SlotId> {
        let old = self.plan.slots.old(slot);
        old.filter(|&old| self.was_assigned(old))
    }

    /// What the place held when the file next assigned to it, if it did.
    fn left_by(&self, old: SlotId) -> Option<Value> {
        let (_, later) = self.old.analysis.outline.history.around(old);
        let next = later.iter().find(|&&it| self.was_assigned(it))?;
        self.before.priors.get(next).cloned()
    }

    /// The addresses of the file's global tables in whose place another statement has put its own.
    pub fn displaced_globals(&self) -> mlua::Result<FxHashSet<Hash>> {
        let outline = &self.old.analysis.outline;
        let mut all = FxHashSet::default();
        for &slot in &outline.history.globals {
            let live = self.read(self.old.place(slot)?.as_ref())?;
            if self.displaced(slot, &live)?.is_some() {
                all.extend(outline.addresses(&outline.slots[slot].path).last());
            }
        }
        Ok(all)
    }

    /// The table that a slot put in a global, if another file's is there now.
    fn displaced(&self, old: SlotId, live: &Value) -> mlua::Result<Option<Value>> {
        let made = self.before.made.get(&old).copied();
        made.map_or(Ok(None), |made| {
            self.old.journal.ledger.displaced(made, live)
        })
    }

    pub fn write(&self, place: &Place, value: &Value) -> mlua::Result<()> {
        match self.new.journal.holds(place, value)? {
            true => Ok(()),
            false => self.new.journal.assign(place, value),
        }
    }
}
