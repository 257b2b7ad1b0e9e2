//! Puts a plan into a report's words.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Pairs, Plan, Removal, Step};
use crate::outline::{Form, Init, KeyForm, SlotId, StatementId};
use crate::syntax::{self, Binding, Function, FunctionId};
use crate::text::Span;
use crate::version::Analysis;
use crate::{Change, Failure, FunctionChange, Kind, ModuleReport, Note, Outcome};

/// Why something was not applied as written.
pub mod reasons {
    pub const CHANGED: &str = "the game has changed it, so the live value stays";
    pub const UNKNOWN: &str =
        "its value is too large to tell whether the game has changed it, so it stays";
    pub const HOLDER: &str = "this table is the module or has its functions, so it is never replaced; restart to apply the edit";
    pub const CALLED: &str = "it was computed by a call from a value that has changed, and an unchanged call does not run again";
    pub const ADRIFT: &str =
        "the game has changed a value that it was computed from, so the live value stays";
    pub const REKEYED: &str = "its key is computed from a variable that the file assigns more than once; restart to move it";
    pub const OUTDATED: &str =
        "it ran with a value that has changed, and an unchanged statement does not run again";
    pub const EFFECTS: &str =
        "it was edited or deleted, but what it did when it ran cannot be undone";
    pub const LASTING: &str =
        "what it did when it ran cannot be undone, and it will run again if it is reloaded";
    pub const INVOKED: &str = "it ran once, when the file was loaded; restart to apply the edit";
    pub const FOREIGN: &str =
        "the assignment is gone, but other code may rely on a global or on another module's table";
    pub const SKIPPED: &str = "a fresh start would no longer get here, but this has already run";
    pub const LEAVES: &str =
        "a running module cannot return early or jump; restart to apply the edit";
    pub const DOUBTFUL: &str = "it cannot be told from a similar statement that has run; save the edit and the addition separately, or restart";
    pub const ORPHANED: &str =
        "it has no clear counterpart in the new text, so closures that exist keep their old code";

    pub fn called_at(line: u32) -> String {
        format!("line {line} called it when the file was loaded, and that call does not run again")
    }

    pub fn uncaptured(variable: &str) -> String {
        format!(
            "it now uses `{variable}`, which closures that exist never captured, so they keep their old code"
        )
    }
}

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
    let mut edited = FxHashMap::default();
    for (id, slot) in after.slots.iter().enumerate() {
        if matches!(slot.init, Init::Function(function) if is_edited(function)) {
            let mut addresses = after.slot_addresses(id, |path| after.addresses(path).collect());
            edited.extend(addresses.pop().map(|address| (address, id)));
        }
    }
    let note = |&(at, address): &(u32, _)| {
        let statement = after.statement_at(at)?;
        let was = &before.statements[ancestors[statement]?];
        let is_unchanged = was.hash == after.statements[statement].hash;
        let slot = is_unchanged.then(|| edited.remove(&address))??;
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
    /// What applying it would report, if the game had changed no value.
    pub fn preview(&self, name: &str) -> Result<ModuleReport, Failure> {
        let (old, new) = (self.old.analysis()?, self.new.analysis()?);
        let mut report = changed_functions(name, old, new);
        report.notes.extend(self.notes.iter().cloned());
        report.notes.extend(uncaptured(old, new));
        report.notes.extend(
            self.removals
                .iter()
                .rev()
                .filter_map(|removal| match *removal {
                    Removal::Slot { old: slot, owned } => {
                        match old.value_note(slot, Outcome::Removed) {
                            Some(_) if !owned => {
                                Some(old.slot_note(slot, Outcome::Kept, Some(reasons::FOREIGN)))
                            }
                            note => note,
                        }
                    }
                    Removal::Statement(id) => {
                        Some(old.statement_note(id, Outcome::Kept, Some(reasons::EFFECTS)))
                    }
                }),
        );
        let mut dirty = self.dirty.clone();
        let doubtful: FxHashSet<_> = self.doubtful.iter().collect();
        for step in &self.steps {
            let note = match *step {
                Step::Decide(id) | Step::Run(id) if self.statements[id].is_some() => {
                    let outdated = dirty.feeds_statement(&new.outline, id);
                    outdated.then(|| new.statement_note(id, Outcome::Kept, Some(reasons::OUTDATED)))
                }
                Step::Decide(id) | Step::Run(id) => {
                    (!doubtful.contains(&id)).then(|| new.statement_note(id, Outcome::Ran, None))
                }
                Step::Enter(_) | Step::Locate { .. } => None,
                Step::Leave(id) => self.statements[id]
                    .is_none()
                    .then(|| new.statement_note(id, Outcome::Restart, Some(reasons::LEAVES))),
                Step::Define(ref slots) => {
                    let fresh = slots.iter().filter(|&&slot| self.slots.old(slot).is_none());
                    report
                        .notes
                        .extend(fresh.filter_map(|&slot| new.value_note(slot, Outcome::Ran)));
                    None
                }
                Step::Follow { slot, .. } if !dirty.feeds_value(&new.outline, slot) => None,
                Step::Rekey { slot, .. } if !dirty.feeds_key(&new.outline, slot) => None,
                Step::Follow { slot, .. }
                    if !matches!(
                        new.outline.slots[slot].init,
                        Init::Computed { pure: true, .. }
                    ) =>
                {
                    Some(new.slot_note(slot, Outcome::Kept, Some(reasons::CALLED)))
                }
                Step::Replace {
                    slot,
                    old: before,
                    holder: true,
                } if !matches!(
                    old.outline.slots[before].init,
                    Init::Literal | Init::Function(_)
                ) =>
                {
                    Some(new.slot_note(slot, Outcome::Restart, Some(reasons::HOLDER)))
                }
                Step::Replace { slot, .. } | Step::Follow { slot, .. } | Step::Add { slot, .. } => {
                    dirty.replace(&new.outline, slot);
                    new.value_note(slot, Outcome::Updated)
                }
                Step::Rekey { slot, .. } => Some(new.slot_note(slot, Outcome::Updated, None)),
                Step::Prune { table, old: field } => {
                    let key = old.outline.key(field).map_or(0, |key| key.hash);
                    dirty.prune(&new.outline, table, key);
                    old.value_note(field, Outcome::Removed)
                }
                Step::Rearrange { table, .. } => {
                    dirty.edit(&new.outline, table);
                    new.value_note(table, Outcome::Updated)
                }
            };
            report.notes.extend(note);
        }
        Ok(report)
    }
}

/// Functions that need a local of an enclosing function that their old version did not use.
fn uncaptured<'a>(old: &'a Analysis, new: &'a Analysis) -> impl Iterator<Item = Note> + 'a {
    let before: FxHashMap<_, _> = old.functions.iter().zip(&old.outline.functions).collect();
    new.outline
        .functions
        .iter()
        .enumerate()
        .filter_map(move |(id, function)| {
            let had = &before.get(&new.functions[id])?.captures;
            let mut inner = function
                .captures
                .iter()
                .filter(|(_, binding)| matches!(binding, Binding::Inner(_)));
            let (name, _) = inner.find(|&&wanted| {
                !had.iter()
                    .any(|&had| old.capture(had) == new.capture(wanted))
            })?;
            let mut words = new
                .text(function.span)
                .split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
            let variable = words
                .find(|word| crate::hash::string(word) == *name)
                .unwrap_or(b"_ENV");
            Some(new.stale_note(id, reasons::uncaptured(&String::from_utf8_lossy(variable))))
        })
}
