//! Applies edits to values where the game has not changed them.

use mlua::Value;
use rustc_hash::FxHashSet;

use super::editor::Editor;
use super::journal::Place;
use crate::Outcome;
use crate::hash::Hash;
use crate::instrument::Piece;
use crate::outline::{Init, KeyForm, SlotId};
use crate::plan::reasons;
use crate::syntax::RESULT;
use crate::vm;

/// Why a live value must stay, if it must.
type Objection = Option<&'static str>;

impl Editor<'_, '_> {
    /// The value that the new file gives to a slot that has its expression to itself.
    pub fn value(&self, slot: SlotId) -> mlua::Result<Value> {
        let outline = &self.new.analysis.outline;
        match outline.slots[slot].init {
            Init::Literal if outline.slots[slot].hash == crate::hash::NIL => Ok(Value::Nil),
            Init::Function(function) if self.moved.contains_key(&function) => {
                Ok(self.moved[&function].clone())
            }
            Init::Function(function) => self
                .code
                .closure(&mut self.new.module.families.borrow_mut(), function)
                .map(Value::Function),
            _ => self.new.evaluate(Piece::Value(slot)),
        }
    }

    /// The same for any slot. Those that share an expression run it once between them.
    pub fn shared_value(&mut self, slot: SlotId) -> mlua::Result<Value> {
        let Init::Computed { nth, of: 2.., .. } = self.new.analysis.outline.slots[slot].init else {
            return self.value(slot);
        };
        let first = slot - usize::from(nth);
        let results = match self.results.take().filter(|&(known, _)| known == first) {
            Some((_, results)) => results,
            None => self.new.run(Piece::Value(first))?,
        };
        let value = results.get(nth.into()).cloned();
        self.results = Some((first, results));
        Ok(value.unwrap_or(Value::Nil))
    }

    /// Whether `live` is anything but what the old file made it.
    pub fn objection(&self, old: SlotId, live: &Value) -> mlua::Result<Objection> {
        let (scope, outline) = (&self.old, &self.old.analysis.outline);
        let digest = |contents| vm::digest(scope.workshop.lua, live, contents);
        let untouched = match outline.slots[old].init {
            Init::Literal => digest(false)? == Some(outline.slots[old].hash),
            Init::Function(function) => scope.module.families.borrow().contains(
                scope.workshop,
                scope.analysis.functions[function],
                live,
            )?,
            Init::Computed { alias, .. } => match self.before.values.get(&old) {
                Some(None) => return Ok(Some(reasons::UNKNOWN)),
                recorded => recorded.copied() == Some(digest(!alias)?),
            },
            Init::Constructor => return self.table_objection(old, live),
        };
        Ok((!untouched).then_some(reasons::CHANGED))
    }

    fn table_objection(&self, old: SlotId, live: &Value) -> mlua::Result<Objection> {
        let Some(table) = live.as_table() else {
            return Ok(Some(reasons::CHANGED));
        };
        let outline = &self.old.analysis.outline;
        let mut expected = 0;
        for field in outline.fields(old) {
            let value = self.read(self.old.field(live, field)?.as_ref())?;
            if let objection @ Some(_) = self.objection(field, &value)? {
                return Ok(objection);
            }
            expected += usize::from(
                !value.is_nil()
                    && outline
                        .key(field)
                        .is_some_and(|key| key.form != KeyForm::Metatable),
            );
        }
        Ok(table
            .pairs::<Value, Value>()
            .nth(expected)
            .map(|_| reasons::CHANGED))
    }

    pub fn read(&self, place: Option<&Place>) -> mlua::Result<Value> {
        place.map_or(Ok(Value::Nil), |place| self.new.journal.read(place))
    }

    pub fn assign(&mut self, slot: SlotId, place: &Place, value: &Value) -> mlua::Result<()> {
        let (journal, lua) = (self.new.journal, self.new.workshop.lua);
        if self.new.analysis.outline.history.is_global(slot) {
            self.after
                .made
                .extend(journal.ledger.made(value)?.map(|made| (slot, made)));
        }
        let slot = &self.new.analysis.outline.slots[slot];
        if slot.path.root == RESULT && slot.parent.is_none() && !value.is_nil() {
            let table = lua.named_registry_value("_LOADED")?;
            let key = Value::String(lua.create_string(&*self.new.module.name)?);
            journal.assign(
                &Place::Field {
                    table,
                    key,
                    raw: true,
                },
                value,
            )?;
        }
        journal.assign(place, value)
    }

    pub fn replace(&mut self, slot: SlotId, old: SlotId, holder: bool) -> mlua::Result<()> {
        let outline = &self.new.analysis.outline;
        let Some(place) = self.new.place(slot)? else {
            return self.keep(slot, Outcome::Kept, reasons::CHANGED);
        };
        let live = self.new.journal.read(&place)?;
        if holder && live.is_table() {
            return self.keep(slot, Outcome::Restart, reasons::HOLDER);
        }
        if let Some(reason) = self
            .objection(old, &live)?
            .filter(|_| !self.agrees(slot, &live))
        {
            return self.keep(slot, Outcome::Kept, reason);
        }
        if outline.slots[slot].parent.is_none() {
            self.after.origins.remove(&outline.slots[slot].statement);
        }
        self.set(slot, &place)
    }

    pub fn follow(&mut self, slot: SlotId, old: SlotId, holder: bool) -> mlua::Result<()> {
        let outline = &self.new.analysis.outline;
        match outline.slots[slot].init {
            _ if !self.dirty.feeds_value(outline, slot) => Ok(()),
            _ if self.adrift.contains(&slot) => self.keep(slot, Outcome::Kept, reasons::ADRIFT),
            Init::Computed { pure: true, .. } => self.replace(slot, old, holder),
            _ => self.keep(slot, Outcome::Kept, reasons::CALLED),
        }
    }

    /// Whether an old slot's expression still gives what it gave, where that can be asked.
    pub fn inputs_are_intact(
        &self,
        old: SlotId,
        displaced: &FxHashSet<Hash>,
    ) -> mlua::Result<bool> {
        let outline = &self.old.analysis.outline;
        let Init::Computed {
            pure: true,
            nth,
            alias,
            ..
        } = outline.slots[old].init
        else {
            return Ok(true);
        };
        let expression = outline.slots[old].value;
        if outline.history.rereads(old)
            || outline.reads_reassigned(expression)
            || outline.reads_any(expression, |it| displaced.contains(it))
        {
            return Ok(true);
        }
        let Ok(values) = self.old.run(Piece::Value(old - usize::from(nth))) else {
            return Ok(false);
        };
        let value = values.get(nth.into()).unwrap_or(&Value::Nil);
        // An expression that makes an object makes another each time.
        let is_new = !alias && (value.is_table() || value.is_function() || value.is_userdata());
        let digest = vm::digest(self.old.workshop.lua, value, false)?;
        Ok(is_new || self.before.values.get(&old).is_none_or(|it| *it == digest))
    }

    pub fn add(&mut self, slot: SlotId) -> mlua::Result<()> {
        let outline = &self.new.analysis.outline;
        if self.would_leave_a_hole(outline.slots[slot].parent, outline.key(slot)) {
            return self.keep(slot, Outcome::Kept, reasons::CHANGED);
        }
        let place = self.new.place(slot)?;
        let live = self.read(place.as_ref())?;
        match place {
            Some(place) if live.is_nil() || self.agrees(slot, &live) => self.set(slot, &place),
            _ => self.keep(slot, Outcome::Kept, reasons::CHANGED),
        }
    }

    /// Whether the game has already given a slot the literal that the file now gives it.
    fn agrees(&self, slot: SlotId, live: &Value) -> bool {
        let slot = &self.new.analysis.outline.slots[slot];
        slot.init == Init::Literal
            && vm::digest(self.new.workshop.lua, live, false)
                .is_ok_and(|digest| digest == Some(slot.hash))
    }

    fn set(&mut self, slot: SlotId, place: &Place) -> mlua::Result<()> {
        let live = self.new.journal.read(place)?;
        let value = self.value_in_turn(slot, place)?;
        self.assign(slot, place, &value)?;
        let is_literal = self.new.analysis.outline.slots[slot].init == Init::Literal;
        if is_literal || !self.new.journal.holds(place, &live)? {
            self.dirty.replace(&self.new.analysis.outline, slot);
            self.notes
                .extend(self.new.analysis.value_note(slot, Outcome::Updated));
            self.notes
                .extend(self.plan.left_behind(self.new.analysis, slot));
        }
        Ok(())
    }

    pub fn keep(&mut self, slot: SlotId, outcome: Outcome, reason: &str) -> mlua::Result<()> {
        self.notes
            .push(self.new.analysis.slot_note(slot, outcome, Some(reason)));
        Ok(())
    }
}
