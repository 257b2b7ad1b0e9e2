//! Finds and moves the rows of a live list, which the game may have sorted or shortened.

use mlua::{Table, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::editor::Editor;
use super::journal::Place;
use super::scope::Scope;
use crate::hash::Hash;
use crate::outline::{Init, Key, KeyForm, Outline, SlotId};
use crate::plan::reasons;
use crate::version::Analysis;
use crate::{Outcome, vm};

/// The key that names the rows: that of a string in which they all differ, or else the first.
fn naming_key(analysis: &Analysis, rows: &[SlotId]) -> Option<Key> {
    let outline = &analysis.outline;
    let is_string = |&field: &SlotId| {
        let text = analysis.text(outline.slots[field].value);
        matches!(text.first(), Some(b'"' | b'\''))
    };
    let tells_apart = |&key: &Key| {
        let mut seen = FxHashSet::default();
        (rows.iter()).all(|&row| name_in(outline, row, key).is_some_and(|it| seen.insert(it)))
    };
    let mut fields = outline.fields(*rows.first()?);
    let string = fields
        .clone()
        .find(is_string)
        .and_then(|it| outline.key(it));
    string.filter(tells_apart).or(outline.key(fields.next()?))
}

/// The literal that a row has under `key`.
fn name_in(outline: &Outline, row: SlotId, key: Key) -> Option<Hash> {
    let has_key = |&field: &SlotId| outline.key(field).is_some_and(|it| it.hash == key.hash);
    let field = &outline.slots[outline.fields(row).find(has_key)?];
    (outline.slots[row].init == Init::Constructor && field.init == Init::Literal)
        .then_some(field.hash)
}

impl Scope<'_> {
    fn name_of(&self, row: &Value, key: Key) -> mlua::Result<Option<Hash>> {
        let Some(row) = row.as_table() else {
            return Ok(None);
        };
        vm::digest(self.workshop.lua, &row.raw_get(self.key(key)?)?, false)
    }
}

impl Editor<'_, '_> {
    /// Makes the steps inside a list's edited rows find those rows, wherever they are now.
    pub fn locate_rows(&mut self, table: SlotId, old: SlotId) -> mlua::Result<()> {
        let (before, after) = (&self.old.analysis.outline, &self.new.analysis.outline);
        let Value::Table(list) = self.read(self.new.place(table)?.as_ref())? else {
            return Ok(());
        };
        if list.raw_len() != before.list(old).len() {
            self.resized.insert(table);
        }
        for (row, position) in self.misplaced(&list, old)? {
            let Some(slot) = self.plan.slots.successor(row) else {
                continue;
            };
            match position {
                Some(position) => _ = self.new.positions.insert(slot, position),
                None => {
                    self.blocked.extend(slot..after.slots[slot].end);
                    if before.slots[row].text != after.slots[slot].text {
                        self.keep(slot, Outcome::Kept, reasons::CHANGED)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether adding or deleting this field at its position is unsafe.
    pub fn would_leave_a_hole(&self, table: Option<SlotId>, key: Option<Key>) -> bool {
        matches!(key.map(|key| key.form), Some(KeyForm::Position(_)))
            && table.is_some_and(|it| self.resized.contains(&it))
    }

    /// The rows of `old` whose place another one has taken, each with its position if it is still there.
    fn misplaced(&self, list: &Table, old: SlotId) -> mlua::Result<Vec<(SlotId, Option<usize>)>> {
        let before = &self.old.analysis.outline;
        let rows = before.list(old);
        let is_a_name = |&key: &Key| name_in(before, rows[0], key).is_some();
        let Some(key) = naming_key(self.old.analysis, &rows).filter(is_a_name) else {
            return Ok(Vec::new());
        };
        let name = |row| name_in(before, row, key);
        let mut live = Vec::new();
        for position in 1..=list.raw_len() {
            live.push(self.old.name_of(&list.raw_get(position)?, key)?);
        }
        let is_in_place = |(at, &row): (usize, &SlotId)| {
            name(row).is_none_or(|name| live.get(at) == Some(&Some(name)))
        };
        if rows.iter().enumerate().all(is_in_place) {
            return Ok(Vec::new());
        }
        // For each name: how many rows of the file have it, and where the live rows that have it are.
        let mut names = FxHashMap::<Hash, (usize, Vec<usize>)>::default();
        for name in rows.iter().filter_map(|&row| name(row)) {
            names.entry(name).or_default().0 += 1;
        }
        for (at, name) in live.iter().enumerate() {
            if let Some(known) = name.and_then(|name| names.get_mut(&name)) {
                known.1.push(at + 1);
            }
        }
        let locate = |(at, &row): (usize, &SlotId)| {
            let is_anothers = |name: &Hash| names.get(name).is_some_and(|it| it.0 == 1);
            match &names[&name(row)?] {
                _ if is_in_place((at, &row)) => None,
                (1, found) if found.len() == 1 => Some((row, Some(found[0]))),
                // A row that no other has displaced is the same row, with a name that the game has changed.
                _ if live.len() == rows.len() && !live[at].as_ref().is_some_and(is_anothers) => {
                    None
                }
                _ => Some((row, None)),
            }
        };
        Ok(rows.iter().enumerate().filter_map(locate).collect())
    }

    pub fn rearrange(&mut self, table: SlotId, old: SlotId) -> mlua::Result<()> {
        let (before, after) = (&self.old.analysis.outline, &self.new.analysis.outline);
        let (old_rows, new_rows) = (before.list(old), after.list(table));
        let live = self.read(self.new.place(table)?.as_ref())?;
        let mut list = live
            .as_table()
            .filter(|list| list.raw_len() == old_rows.len());
        if let Some(rows) = list
            && !self.misplaced(rows, old)?.is_empty()
        {
            list = None;
        }
        let row = |position: usize| list.map_or(Ok(Value::Nil), |list| list.raw_get(position + 1));
        let mut objection = list.is_none().then_some(reasons::CHANGED);
        for (position, &dropped) in old_rows.iter().enumerate() {
            if objection.is_none() && self.plan.slots.successor(dropped).is_none() {
                objection = self.objection(dropped, &row(position)?)?;
            }
        }
        if let Some(reason) = objection {
            self.blocked
                .extend(new_rows.iter().flat_map(|&row| row..after.slots[row].end));
            return self.keep(table, Outcome::Kept, reason);
        }
        let moved = self.new.workshop.lua.create_table()?;
        for (position, &slot) in new_rows.iter().enumerate() {
            let from = self
                .plan
                .slots
                .old(slot)
                .and_then(|old| old_rows.binary_search(&old).ok());
            moved.raw_set(position + 1, from.map_or_else(|| self.value(slot), row)?)?;
        }
        for position in 1..=old_rows.len().max(new_rows.len()) {
            let place = Place::Field {
                table: live.clone(),
                key: Value::Integer(position as i64),
                raw: true,
            };
            self.new.journal.assign(&place, &moved.raw_get(position)?)?;
        }
        self.dirty.edit(after, table);
        self.notes
            .extend(self.new.analysis.value_note(table, Outcome::Updated));
        Ok(())
    }
}
