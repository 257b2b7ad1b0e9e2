//! Puts a plan into a report's words.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Pairs, Plan, reasons};
use crate::outline::{Form, Init, KeyForm, Slot, SlotId, StatementId};
use crate::syntax::{self, Function, FunctionId};
use crate::text::Span;
use crate::version::Analysis;
use crate::{Change, FunctionChange, Kind, ModuleReport, Note, Outcome};

impl Analysis {
    pub fn slot_note(&self, slot: SlotId, outcome: Outcome, reason: Option<&str>) -> Note {
        let line = self.line(self.outline.slots[slot].name);
        Note {
            line,
            subject: self.slot_name(slot),
            outcome,
            reason: reason.map(Into::into),
        }
    }

    pub fn statement_note(
        &self,
        statement: StatementId,
        outcome: Outcome,
        reason: Option<&str>,
    ) -> Note {
        let span = self.outline.statements[statement].span;
        Note {
            line: self.line(span),
            subject: self.quote(span),
            outcome,
            reason: reason.map(Into::into),
        }
    }

    pub fn stale_note(&self, function: FunctionId, reason: String) -> Note {
        let line = self.line(self.outline.functions[function].span);
        Note {
            line,
            subject: self.function_name(function),
            outcome: Outcome::Stale,
            reason: Some(reason),
        }
    }

    /// The note for a slot that is assigned or removed. Functions have their own list.
    pub fn value_note(&self, slot: SlotId, outcome: Outcome) -> Option<Note> {
        let is_function = matches!(self.outline.slots[slot].init, Init::Function(_));
        (!is_function).then(|| self.slot_note(slot, outcome, None))
    }
}

/// What can never be applied.
pub fn limits(
    new: &Analysis,
    ancestors: &[Option<StatementId>],
    doubtful: &[StatementId],
) -> Vec<Note> {
    let statements = new.outline.statements.iter().enumerate();
    let jumps = statements
        .filter(|(id, statement)| matches!(statement.form, Form::Jump) && ancestors[*id].is_none());
    let jumps = jumps.map(|(id, _)| (id, reasons::LEAVES));
    let all = jumps.chain(doubtful.iter().map(|&id| (id, reasons::DOUBTFUL)));
    all.map(|(id, reason)| new.statement_note(id, Outcome::Restart, Some(reason)))
        .collect()
}

/// The edited functions whose work was done by a statement that does not run again.
pub fn spent_calls(
    old: &Analysis,
    new: &Analysis,
    functions: &Pairs,
    ancestors: &[Option<StatementId>],
) -> Vec<Note> {
    let (before, after) = (&old.outline, &new.outline);
    let is_edited = |id| {
        functions
            .old(id)
            .is_some_and(|it| before.functions[it].own != after.functions[id].own)
    };
    let mut noted = FxHashSet::default();
    let note = |&(at, address): &(u32, _)| {
        let statement = after.statement_at(at)?;
        let was = &before.statements[ancestors[statement]?];
        let is_unchanged = was.hash == after.statements[statement].hash;
        let slot = after.function_at(address).filter(|&it| {
            let is_spent = matches!(after.slots[it].init, Init::Function(it) if is_edited(it));
            is_unchanged && is_spent && noted.insert(it)
        })?;
        let reason = reasons::called_at(new.line(Span::new(at, at)));
        Some(new.slot_note(slot, Outcome::Kept, Some(&reason)))
    };
    after.calls.iter().filter_map(note).collect()
}

/// The report for going from one version to another, as far as its functions go.
pub fn changed_functions(name: &str, old: &Analysis, new: &Analysis) -> ModuleReport {
    let mut report = ModuleReport {
        name: name.into(),
        file: new.source.file.clone(),
        ..ModuleReport::default()
    };
    for (side, other, unpaired) in [(new, old, Change::Added), (old, new, Change::Removed)] {
        let counterparts: FxHashMap<_, _> = other
            .functions
            .iter()
            .zip(&other.outline.functions)
            .collect();
        let places = |side: &Analysis| -> FxHashMap<_, _> {
            let slots = side.outline.slots.iter().enumerate();
            slots
                .filter_map(|(id, slot)| {
                    if let Init::Function(function) = slot.init {
                        Some((function, id))
                    } else {
                        None
                    }
                })
                .collect()
        };
        let slots = places(side);
        for (id, function) in side.outline.functions.iter().enumerate() {
            let parent_stays = function
                .parent
                .is_none_or(|parent| counterparts.contains_key(&side.functions[parent]));
            let change = match counterparts.get(&side.functions[id]) {
                None if parent_stays => unpaired,
                Some(other) if is_renamed(other, function) => unpaired,
                Some(before) if unpaired == Change::Added && before.own != function.own => {
                    Change::Changed
                }
                _ => continue,
            };
            let slot = slots.get(&id).copied();
            if change == Change::Removed && function.parent.is_some() {
                report
                    .notes
                    .push(side.stale_note(id, reasons::ORPHANED.into()));
            }
            if change == Change::Changed && side.outline.invoked.contains(&id) {
                report.notes.push(Note {
                    outcome: Outcome::Restart,
                    ..side.stale_note(id, reasons::INVOKED.into())
                });
            }
            report.functions.push(FunctionChange {
                name: slot
                    .filter(|&slot| side.outline.key(slot).is_some())
                    .map_or_else(|| side.function_name(id), |slot| side.slot_name(slot)),
                key: slot.and_then(|slot| key_of(side, slot)),
                line: side.line(function.span),
                change,
                kind: Kind::Lua,
                bindings: Vec::new(),
            });
        }
    }
    report
}

/// Its holders follow it, but to its table one name has gone and another has come.
fn is_renamed(one: &Function, other: &Function) -> bool {
    let differs = one.label != other.label && one.short_label != other.short_label;
    one.parent.is_none() && one.assigned && other.assigned && differs
}

fn key_of(side: &Analysis, slot: SlotId) -> Option<String> {
    match side.outline.key(slot)?.form {
        KeyForm::Word(word) => syntax::key_text(side.text(word)),
        KeyForm::Expression(key) if matches!(side.text(key)[0], b'"' | b'\'') => {
            syntax::key_text(side.text(key))
        }
        _ => None,
    }
}

impl Plan {
    /// The first assignment that went through a local which now names another table.
    pub fn left_behind(&self, new: &Analysis, local: SlotId) -> Option<Note> {
        let outline = &new.outline;
        let Slot {
            path, init, end, ..
        } = &outline.slots[local];
        let is_name = matches!(init, Init::Computed { alias: true, .. }) && path.keys.is_empty();
        let below = outline.outermost(is_name.then_some(*end..outline.slots.len())?);
        let block = outline.blocks[path.root].as_ref();
        let mut through = below
            .take_while(|&it| block.is_none_or(|block| outline.slots[it].statement < block.end))
            .filter(|&it| outline.slots[it].path.root == path.root)
            .take_while(|&it| outline.key(it).is_some());
        let slot = through.find(|&it| self.slots.old(it).is_some())?;
        let reason = reasons::filled(&new.slot_name(local));
        Some(new.slot_note(slot, Outcome::Kept, Some(&reason)))
    }
}
