//! Moves values whose keys are computed from an edited constant, as in `[State.Idle] = ...`.
//!
//! One may be going where another is, so all are lifted out before any is put back.

use mlua::Value;

use super::editor::Editor;
use crate::Outcome;
use crate::outline::SlotId;
use crate::plan::{Step, reasons};

impl Editor<'_, '_> {
    pub fn lift_rekeyed(&mut self) -> mlua::Result<()> {
        for step in &self.plan.steps {
            if let Step::Rekey { slot, old } = *step
                && self.was_assigned(old)
                && let Some(place) = self.old_place(old)?
            {
                let value = self.new.journal.read(&place)?;
                self.lifted.insert(slot, (place, value));
            }
        }
        let mut lifted = self.lifted.values();
        lifted.try_for_each(|(place, _)| self.write(place, &Value::Nil))
    }

    pub fn rekey(&mut self, slot: SlotId) -> mlua::Result<()> {
        let (analysis, outline) = (self.new.analysis, &self.new.analysis.outline);
        let Some((_, value)) = self.lifted.get(&slot) else {
            return Ok(());
        };
        match self.new.place(slot)? {
            Some(place) if self.new.journal.read(&place)?.is_nil() => self.write(&place, value)?,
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

    /// What could not be moved goes back, if its place is still free.
    pub fn drop_lifted(&mut self) -> mlua::Result<()> {
        for (place, value) in std::mem::take(&mut self.lifted).into_values() {
            if self.new.journal.read(&place)?.is_nil() {
                self.write(&place, &value)?;
            }
        }
        Ok(())
    }
}
