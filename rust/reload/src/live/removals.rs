//! Takes out what the new version no longer has.

use mlua::Value;

use super::editor::Editor;
use super::journal::Place;
use crate::outline::{Init, SlotId, StatementId};
use crate::plan::{Removal, reasons};
use crate::text::{Span, message};
use crate::{Failure, Outcome, vm};

impl Editor<'_, '_> {
    /// First takes hold of the values and functions that only move.
    pub fn remove_deleted(&mut self) -> Result<(), Failure> {
        let (plan, old) = (self.plan, self.old.analysis);
        for &(from, to) in plan.carried.iter().filter(|it| self.was_assigned(it.0)) {
            if let Some((from, to)) = self.old.place(from)?.zip(self.new.place(to)?) {
                self.write(&to, &self.new.journal.read(&from)?)?;
                self.new.journal.note_move(from, to);
            }
        }
        for &(slot, function) in &plan.moved {
            let live = self.read(self.old_place(slot)?.as_ref())?;
            if self.objection(slot, &live)?.is_none() {
                self.moved.insert(function, live);
            }
        }
        for removal in &plan.removals {
            let (statement, span) = match *removal {
                Removal::Slot { old: slot, .. } => (
                    old.outline.slots[slot].statement,
                    old.outline.slots[slot].name,
                ),
                Removal::Statement(statement) => {
                    (statement, old.outline.statements[statement].span)
                }
            };
            let done = match *removal {
                _ if !self.before.ran[statement] => Ok(()),
                Removal::Slot { old, .. } if self.is_overwritten(old) => Ok(()),
                Removal::Slot { old, owned } => self
                    .old_place(old)
                    .and_then(|place| self.remove(old, place, owned))
                    .map(drop),
                Removal::Statement(_) => self.remove_statement(statement, span),
            };
            done.map_err(|error| {
                let cause = format!("cannot delete {}: {}", old.quote(span), message(&error));
                old.source.failure(Some(old.line(span)), cause)
            })?;
        }
        self.notes.reverse();
        Ok(())
    }

    /// Whether an assignment that stays, such as one inside an `if`, has replaced the slot's value.
    fn is_overwritten(&self, old: SlotId) -> bool {
        let (_, later) = self.old.analysis.outline.history.around(old);
        let stays = |&it: &SlotId| self.plan.slots.successor(it).is_some();
        later.iter().any(|it| self.was_assigned(*it) && stays(it))
    }

    /// Deletes the functions that a loop stored under names. Its other effects stay.
    fn remove_statement(&mut self, statement: StatementId, span: Span) -> mlua::Result<()> {
        let (scope, analysis) = (&self.old, self.old.analysis);
        let writes = analysis.outline.writes_in(span);
        for write in writes.iter().filter(|write| write.is_function) {
            let table = write
                .table
                .as_ref()
                .map(|path| scope.follow(path, span))
                .transpose()?;
            let Some(Value::Table(table)) = table else {
                continue;
            };
            let mut made = Vec::new();
            table.for_each(|key: Value, value: Value| {
                for function in analysis
                    .outline
                    .closures_in(span)
                    .filter(|_| key.is_string())
                {
                    if scope.module.families.borrow().contains(
                        scope.workshop,
                        analysis.functions[function],
                        &value,
                    )? {
                        made.push(key.clone());
                    }
                }
                Ok(())
            })?;
            for key in made {
                scope.journal.assign(
                    &Place::Field {
                        table: Value::Table(table.clone()),
                        key,
                        raw: false,
                    },
                    &Value::Nil,
                )?;
            }
        }
        let undone = self.before.origins.contains_key(&statement)
            || !writes.is_empty() && writes.iter().all(|write| write.is_function);
        self.notes.push(match undone {
            true => analysis.statement_note(statement, Outcome::Removed, None),
            false => analysis.statement_note(statement, Outcome::Kept, Some(reasons::EFFECTS)),
        });
        Ok(())
    }

    pub fn prune(&mut self, table: SlotId, old: SlotId) -> mlua::Result<()> {
        let live = self.read(self.new.place(table)?.as_ref())?;
        if self.would_leave_a_hole(Some(table), self.old.analysis.outline.key(old)) {
            let note = (self.old.analysis).slot_note(old, Outcome::Kept, Some(reasons::CHANGED));
            self.notes.push(note);
            return Ok(());
        }
        let place = match self.old_places.remove(&old) {
            None => self.old.field(&live, old)?,
            known => known,
        };
        if self.remove(old, place, true)? {
            let key = self.old.analysis.outline.key(old).map_or(0, |key| key.hash);
            self.dirty.prune(&self.new.analysis.outline, table, key);
        }
        Ok(())
    }

    /// Puts back what a deleted slot replaced, which is usually nothing, and says whether it did.
    pub fn remove(&mut self, old: SlotId, place: Option<Place>, owned: bool) -> mlua::Result<bool> {
        let live = self.read(place.as_ref())?;
        let Some(place) = place.filter(|_| !live.is_nil()) else {
            return Ok(false);
        };
        let analysis = self.old.analysis;
        let prior = self.before.priors.get(&old).unwrap_or(&Value::Nil);
        let objection = match self.objection(old, &live)? {
            // Another file's patch may lie over this one's.
            Some(_) if prior.is_nil() && self.wraps(old, &place, &live)? => None,
            _ if !owned && !live.is_function() && prior.is_nil() => Some(reasons::FOREIGN),
            objection => objection,
        };
        if let Some(reason) = objection {
            self.notes
                .push(analysis.slot_note(old, Outcome::Kept, Some(reason)));
            return Ok(false);
        }
        self.old.journal.assign(&place, prior)?;
        self.notes
            .extend(analysis.value_note(old, Outcome::Removed));
        Ok(true)
    }

    /// Whether `live` is a wrapper around the slot's function, or whatever a class library made of it.
    fn wraps(&self, old: SlotId, place: &Place, live: &Value) -> mlua::Result<bool> {
        let lua = self.old.workshop.lua;
        let (Init::Function(_), Some(wrapper)) = (
            self.old.analysis.outline.slots[old].init,
            live.as_function(),
        ) else {
            return Ok(false);
        };
        for cell in vm::Cell::all(lua, wrapper)? {
            if self.objection(old, &cell.get(lua)?)?.is_none() {
                return Ok(true);
            }
        }
        match place {
            Place::Field {
                table: Value::Table(table),
                key,
                ..
            } => Ok(table.raw_get::<Value>(key)?.is_nil()),
            _ => Ok(true),
        }
    }
}
