//! Carries out a plan's removals and steps on one module.

use mlua::{MultiValue, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::code::Code;
use super::journal::Place;
use super::module::Progress;
use super::scope::Scope;
use crate::instrument::Piece;
use crate::outline::{Form, SlotId, StatementId};
use crate::plan::{Dirty, Plan, Removal, Step, reasons};
use crate::syntax::FunctionId;
use crate::text::{Span, message};
use crate::{Failure, Note, Outcome};

pub struct Editor<'a, 'w> {
    pub plan: &'a Plan,
    pub old: Scope<'a>,
    pub new: Scope<'a>,
    pub code: Code<'w>,
    pub before: &'a Progress,
    pub after: Progress,
    pub notes: Vec<Note>,
    pub dirty: Dirty,
    /// Slots whose values are not where the new file puts them.
    pub blocked: FxHashSet<SlotId>,
    /// The values of the last expression that several slots share.
    pub results: Option<(SlotId, MultiValue)>,
    /// The closures of functions that move to another slot, where they stay the same value.
    pub moved: FxHashMap<FunctionId, Value>,
    /// Whether an early `return` has been passed.
    pub returned: bool,
}

impl Editor<'_, '_> {
    pub fn remove_deleted(&mut self) -> Result<(), Failure> {
        let (plan, old) = (self.plan, self.old.analysis);
        for &(slot, function) in &plan.moved {
            let live = self.read(self.old.place(slot)?.as_ref())?;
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
                Removal::Slot { old, owned } => self
                    .old
                    .place(old)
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

    pub fn take_steps(&mut self) -> Result<(), Failure> {
        let (plan, new) = (self.plan, self.new.analysis);
        for step in &plan.steps {
            let (statement, slot) = match *step {
                Step::Decide(statement) | Step::Run(statement) | Step::Leave(statement) => {
                    (statement, None)
                }
                Step::Define(ref slots) => (new.outline.slots[slots[0]].statement, None),
                Step::Rekey(slot)
                | Step::Replace { slot, .. }
                | Step::Follow { slot, .. }
                | Step::Add { slot, .. }
                | Step::Prune { table: slot, .. }
                | Step::Rearrange { table: slot, .. } => {
                    (new.outline.slots[slot].statement, Some(slot))
                }
            };
            if slot.is_some_and(|slot| self.blocked.contains(&slot)) {
                continue;
            }
            self.new.trace.running.set(Some(statement));
            let done = self.take(step);
            self.new.trace.running.set(None);
            self.after.absorb(&self.new.trace.findings.take());
            let span = slot.map_or(new.outline.statements[statement].span, |slot| {
                new.outline.slots[slot].name
            });
            done.map_err(|error| new.source.blame(&message(&error), Some(new.line(span))))?;
        }
        Ok(())
    }

    fn take(&mut self, step: &Step) -> mlua::Result<()> {
        match *step {
            Step::Decide(statement) => self.decide(statement),
            Step::Run(statement) => self.run(statement),
            Step::Leave(statement) => {
                self.returned |= self.after.ran[statement] && self.reaches(statement);
                Ok(())
            }
            Step::Define(ref slots) => self.define(slots),
            Step::Rekey(slot) if self.dirty.feeds_key(&self.new.analysis.outline, slot) => {
                self.blocked
                    .extend(slot..self.new.analysis.outline.slots[slot].end);
                self.keep(slot, Outcome::Restart, reasons::REKEYED)
            }
            Step::Rekey(_) => Ok(()),
            Step::Replace { old, .. }
            | Step::Follow { old, .. }
            | Step::Add { old, .. }
            | Step::Prune { old, .. }
            | Step::Rearrange { old, .. }
                if !self.was_assigned(old) =>
            {
                Ok(())
            }
            Step::Replace { slot, old, holder } => self.replace(slot, old, holder),
            Step::Follow { slot, old, holder } => self.follow(slot, old, holder),
            Step::Add { slot, .. } => self.add(slot),
            Step::Prune { table, old } => self.prune(table, old),
            Step::Rearrange { table, old } => self.rearrange(table, old),
        }
    }

    fn was_assigned(&self, old: SlotId) -> bool {
        self.before.ran[self.old.analysis.outline.slots[old].statement]
    }

    fn reaches(&self, statement: StatementId) -> bool {
        !self.returned && self.after.leads_to(&self.new.analysis.outline, statement)
    }

    fn note(&mut self, statement: StatementId, outcome: Outcome, reason: Option<&str>) {
        self.notes
            .push(self.new.analysis.statement_note(statement, outcome, reason));
    }

    fn note_if_outdated(&mut self, statement: StatementId) {
        if self
            .dirty
            .feeds_statement(&self.new.analysis.outline, statement)
        {
            self.note(statement, Outcome::Kept, Some(reasons::OUTDATED));
        }
    }

    fn decide(&mut self, branch: StatementId) -> mlua::Result<()> {
        let statements = &self.new.analysis.outline.statements;
        let Form::Branch(conditions, _) = &statements[branch].form else {
            return Ok(());
        };
        if !self.reaches(branch) {
            return Ok(());
        }
        self.after.ran[branch] = true;
        if let Some(&arm) = self.plan.statements[branch].and_then(|old| self.before.arms.get(&old))
        {
            self.after.arms.insert(branch, arm);
            self.note_if_outdated(branch);
            return Ok(());
        }
        let mut arm = 0;
        while arm < conditions.len()
            && matches!(
                self.new.evaluate(Piece::Expression(conditions[arm]))?,
                Value::Nil | Value::Boolean(false)
            )
        {
            arm += 1;
        }
        self.after.arms.insert(branch, arm);
        self.note(branch, Outcome::Ran, None);
        let inside = (branch + 1..statements.len()).map_while(|id| {
            Some((
                id,
                statements[id]
                    .guard
                    .filter(|guard| guard.branch >= branch)?,
            ))
        });
        let mut skipped = inside
            .filter(|&(_, guard)| guard.branch == branch && guard.arm != arm)
            .map(|(id, _)| id);
        if let Some(skipped) = skipped.find(|&id| self.after.ran[id]) {
            self.note(skipped, Outcome::Kept, Some(reasons::SKIPPED));
        }
        Ok(())
    }

    fn run(&mut self, statement: StatementId) -> mlua::Result<()> {
        if self.after.ran[statement] {
            self.note_if_outdated(statement);
        } else if self.reaches(statement) {
            self.new.run(Piece::Statement(
                self.new.analysis.outline.statements[statement].span,
            ))?;
            self.after.ran[statement] = true;
            self.note(statement, Outcome::Ran, None);
        }
        Ok(())
    }

    /// Computes every value before it assigns any, as Lua does.
    fn define(&mut self, slots: &[SlotId]) -> mlua::Result<()> {
        let (analysis, outline) = (self.new.analysis, &self.new.analysis.outline);
        let statement = outline.slots[slots[0]].statement;
        let due: Vec<_> = slots
            .iter()
            .copied()
            .filter(|&slot| {
                !self
                    .plan
                    .slots
                    .old(slot)
                    .is_some_and(|old| self.was_assigned(old))
            })
            .collect();
        if due.is_empty() || !self.reaches(statement) {
            return Ok(());
        }
        if matches!(outline.statements[statement].form, Form::Return(_)) && self.has_returned() {
            self.note(statement, Outcome::Restart, Some(reasons::LEAVES));
            return Ok(());
        }
        let values: Vec<_> = due
            .iter()
            .map(|&slot| self.shared_value(slot))
            .collect::<Result<_, _>>()?;
        for (slot, value) in due.into_iter().zip(values) {
            let missing = || {
                mlua::Error::runtime(format!(
                    "cannot assign to {}: there is no such table",
                    analysis.slot_name(slot)
                ))
            };
            self.assign(slot, &self.new.place(slot)?.ok_or_else(missing)?, &value)?;
            self.dirty.define(outline, slot);
            self.notes.extend(analysis.value_note(slot, Outcome::Ran));
        }
        self.after.ran[statement] = true;
        Ok(())
    }

    /// Whether the running version got its value from a `return`.
    fn has_returned(&self) -> bool {
        let mut statements = self
            .old
            .analysis
            .outline
            .statements
            .iter()
            .zip(&self.before.ran);
        statements.any(|(statement, &ran)| ran && matches!(statement.form, Form::Return(_)))
    }
}
