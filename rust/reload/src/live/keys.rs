//! Moves values whose keys are computed from an edited constant, as in `[State.Idle] = ...`.
//!
//! One may be going where another is, so all are lifted out before any is put back.

use mlua::Value;

use super::editor::Editor;
use crate::outline::{KeyForm, SlotId};
use crate::plan::{Step, reasons};
use crate::{Failure, Outcome};

impl Editor<'_, '_> {
    pub fn lift_rekeyed(&mut self) -> mlua::Result<()> {
        for step in &self.plan.steps {
            if let Step::Rekey { slot, old } = *step
                && !self.has_unsteady_key(slot)
                && let Some(place) = self.old_places.remove(&old)
            {
                let value = self.new.journal.read(&place)?;
                self.lifted.insert(slot, (place, value));
            }
        }
        let mut lifted = self.lifted.values();
        lifted.try_for_each(|(place, _)| self.write(place, &Value::Nil))
    }

    fn has_unsteady_key(&self, slot: SlotId) -> bool {
        let outline = &self.new.analysis.outline;
        matches!(outline.key(slot).map(|key| key.form), Some(KeyForm::Expression(key)) if outline.reads_reassigned(key))
    }

    pub fn rekey(&mut self, slot: SlotId) -> mlua::Result<()> {
        let (analysis, outline) = (self.new.analysis, &self.new.analysis.outline);
        if self.has_unsteady_key(slot) && self.dirty.feeds_key(outline, slot) {
            self.blocked.extend(slot..outline.slots[slot].end);
            return self.keep(slot, Outcome::Restart, reasons::REKEYED);
        }
        let Some((from, value)) = self.lifted.get(&slot) else {
            return Ok(());
        };
        match self.new.place(slot)? {
            Some(place) if self.new.journal.read(&place)?.is_nil() => {
                self.write(&place, value)?;
                self.new.journal.note_move(from.clone(), place);
            }
            Some(place) if self.new.journal.holds(&place, value)? => {}
            _ => {
                self.blocked.extend(slot..outline.slots[slot].end);
                return self.keep(slot, Outcome::Kept, reasons::CHANGED);
            }
        }
        self.lifted.remove(&slot);
        if self.dirty.feeds_key(outline, slot) {
            self.dirty.replace(outline, slot);
            self.notes
                .push(analysis.slot_note(slot, Outcome::Updated, None));
        }
        Ok(())
    }

    /// What could not be moved goes back. If its place has been taken, the reload must not go on.
    pub fn drop_lifted(&mut self) -> Result<(), Failure> {
        let analysis = self.new.analysis;
        for (slot, (place, value)) in std::mem::take(&mut self.lifted) {
            if self.new.journal.read(&place)?.is_nil() {
                self.write(&place, &value)?;
            } else if !value.is_nil() {
                let cause = "the game has put something under this value's new key; restart to apply the edit";
                let line = analysis.line(analysis.outline.slots[slot].name);
                return Err(analysis.source.failure(Some(line), cause));
            }
        }
        Ok(())
    }
}
