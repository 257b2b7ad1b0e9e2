//! The report of a plan that is not applied.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Plan, Removal, Step, changed_functions, reasons};
use crate::outline::Init;
use crate::syntax::Binding;
use crate::version::Analysis;
use crate::{Failure, ModuleReport, Note, Outcome};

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
                    report.notes.extend(new.value_note(slot, Outcome::Updated));
                    self.left_behind(new, slot)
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
