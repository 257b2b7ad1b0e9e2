//! Runs new statements, and decides which arm an `if` takes.

use mlua::Value;

use super::editor::Editor;
use super::journal::Place;
use crate::Outcome;
use crate::instrument::Piece;
use crate::outline::{Earlier, Form, Init, SlotId, StatementId};
use crate::plan::reasons;
use crate::text::Span;

impl Editor<'_, '_> {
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

    pub fn decide(&mut self, branch: StatementId) -> mlua::Result<()> {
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
        let skipped: Vec<_> = inside
            .filter(|&(_, guard)| guard.branch == branch && guard.arm != arm)
            .map(|(id, _)| id)
            .filter(|&id| self.after.ran[id])
            .collect();
        if let Some(&first) = skipped.first() {
            self.note(first, Outcome::Kept, Some(reasons::SKIPPED));
        }
        // What only sets a function or a literal is set again if its arm comes back.
        let outline = &self.new.analysis.outline;
        let is_plain = |slot: SlotId| {
            outline.key(slot).is_some()
                && matches!(outline.slots[slot].init, Init::Literal | Init::Function(_))
        };
        for id in skipped {
            let slots = statements[id].slots();
            self.after.ran[id] = slots.is_empty() || !slots.into_iter().all(is_plain);
        }
        Ok(())
    }

    pub fn run(&mut self, statement: StatementId) -> mlua::Result<()> {
        if self.after.ran[statement] {
            self.note_if_outdated(statement);
        } else if self.reaches(statement) {
            self.new.run(Piece::Statement(
                self.new.analysis.outline.statements[statement].span,
            ))?;
            self.after.ran[statement] = true;
            self.note(statement, Outcome::Ran, None);
            let outline = &self.new.analysis.outline;
            let only_calls = outline
                .writes_in(outline.statements[statement].span)
                .is_empty();
            if only_calls && self.new.trace.findings.borrow().origins.is_empty() {
                self.lasting.push(statement);
            }
        }
        Ok(())
    }

    /// Computes every value before it assigns any, as Lua does.
    pub fn define(&mut self, slots: &[SlotId]) -> mlua::Result<()> {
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
        // A bare `local f` must not clear what a later line has assigned.
        let has_value = |&(slot, _): &(SlotId, Value)| outline.slots[slot].value != Span::default();
        for (slot, value) in due.into_iter().zip(values).filter(has_value) {
            let missing = || {
                mlua::Error::runtime(format!(
                    "cannot assign to {}: there is no such table",
                    analysis.slot_name(slot)
                ))
            };
            let place = self.new.place(slot)?.ok_or_else(missing)?;
            let prior = self.new.journal.read(&place)?;
            let is_same = self.new.journal.holds(&place, &value)?;
            self.note_prior(slot, &place, prior)?;
            self.assign(slot, &place, &value)
                .or_else(|error| match place {
                    Place::Field { table, key, .. } if outline.is_bare_table_at(slot) => {
                        let raw = Place::Field {
                            table,
                            key,
                            raw: true,
                        };
                        self.assign(slot, &raw, &value)
                    }
                    _ => Err(error),
                })?;
            if !is_same {
                self.dirty.define(outline, slot);
            }
            self.notes.extend(analysis.value_note(slot, Outcome::Ran));
        }
        self.after.ran[statement] = true;
        Ok(())
    }

    /// Remembers what a new slot replaces, unless the game or a parent class put it there.
    fn note_prior(&mut self, slot: SlotId, place: &Place, prior: Value) -> mlua::Result<()> {
        let history = &self.new.analysis.outline.history;
        let prior = match (history.earlier(slot), place) {
            (None, _) => return Ok(()),
            (Some(Earlier::Default), Place::Field { table, key, .. }) => {
                self.new.journal.ledger.read(table, key, true)?
            }
            _ => prior,
        };
        self.after.priors.insert(slot, prior);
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
