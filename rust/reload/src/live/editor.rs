//! Carries out a plan on one module. The steps themselves are in the modules beside this one.

use mlua::{MultiValue, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::code::Code;
use super::journal::Place;
use super::module::Progress;
use super::scope::Scope;
use crate::outline::{KeyForm, SlotId, StatementId};
use crate::plan::{Dirty, Plan, Step};
use crate::syntax::FunctionId;
use crate::text::message;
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
    /// The live values of places that hold an earlier one for now, by the first slot of each.
    pub set_aside: FxHashMap<SlotId, (Place, Value)>,
    /// Where the old slots are whose keys are computed.
    pub old_places: FxHashMap<SlotId, Place>,
    /// Slots that were computed from something which the game has changed since.
    pub adrift: FxHashSet<SlotId>,
    /// Lists whose length the game has changed.
    pub resized: FxHashSet<SlotId>,
    /// The values that wait for their new keys, with the places that they came from.
    pub lifted: FxHashMap<SlotId, (Place, Value)>,
    /// The new statements that did something which a rollback cannot take back.
    pub lasting: Vec<StatementId>,
    /// Whether an early `return` has been passed.
    pub returned: bool,
}

impl<'a, 'w> Editor<'a, 'w> {
    pub fn new(
        plan: &'a Plan,
        old: Scope<'a>,
        new: Scope<'a>,
        code: Code<'w>,
        before: &'a Progress,
    ) -> Self {
        Self {
            after: before.carried_over(plan, &old.analysis.outline, &new.analysis.outline),
            dirty: plan.dirty.clone(),
            plan,
            old,
            new,
            code,
            before,
            notes: Vec::new(),
            blocked: FxHashSet::default(),
            results: None,
            moved: FxHashMap::default(),
            set_aside: FxHashMap::default(),
            old_places: FxHashMap::default(),
            lifted: FxHashMap::default(),
            adrift: FxHashSet::default(),
            resized: FxHashSet::default(),
            lasting: Vec::new(),
            returned: false,
        }
    }
}

impl Editor<'_, '_> {
    /// Asks what can only be asked while every module of the batch still has its old values.
    pub fn look_ahead(&mut self) -> mlua::Result<()> {
        let outline = &self.old.analysis.outline;
        let is_follow = |step: &Step| matches!(step, Step::Follow { .. });
        let displaced = match self.plan.steps.iter().any(is_follow) {
            true => self.displaced_globals()?,
            false => FxHashSet::default(),
        };
        for step in &self.plan.steps {
            match *step {
                Step::Rekey { old, .. } | Step::Prune { old, .. } => {
                    let is_computed = outline
                        .key(old)
                        .is_some_and(|key| matches!(key.form, KeyForm::Expression(_)));
                    if is_computed
                        && self.was_assigned(old)
                        && let Some(place) = self.old_place(old)?
                    {
                        self.old_places.insert(old, place);
                    }
                }
                Step::Follow { slot, old, .. }
                    if self.was_assigned(old) && !self.inputs_are_intact(old, &displaced)? =>
                {
                    self.adrift.insert(slot);
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub fn take_steps(&mut self) -> Result<(), Failure> {
        let (plan, new) = (self.plan, self.new.analysis);
        self.lift_rekeyed()?;
        for step in &plan.steps {
            let (statement, slot) = (step.statement(&new.outline), step.slot());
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
            match done.map_err(|error| new.source.blame(&message(&error), Some(new.line(span)))) {
                Err(failure) if plan.insists => {
                    let reason = format!("{}; restart to apply it", failure.cause);
                    self.notes
                        .push(new.statement_note(statement, Outcome::Restart, Some(&reason)));
                    self.after.ran[statement] = true;
                }
                done => done?,
            }
        }
        self.drop_lifted()?;
        Ok(self.leave_all()?)
    }

    fn take(&mut self, step: &Step) -> mlua::Result<()> {
        match *step {
            Step::Decide(statement) => self.decide(statement),
            Step::Run(statement) => self.run(statement),
            Step::Leave(statement) => {
                self.returned |= self.after.ran[statement] && self.reaches(statement);
                Ok(())
            }
            Step::Enter(slot) => self.enter(slot),
            Step::Define(ref slots) => self.define(slots),
            Step::Rekey { slot, .. } => self.rekey(slot),
            Step::Replace { old, .. }
            | Step::Follow { old, .. }
            | Step::Add { old, .. }
            | Step::Locate { old, .. }
            | Step::Prune { old, .. }
            | Step::Rearrange { old, .. }
                if !self.was_assigned(old) =>
            {
                Ok(())
            }
            Step::Replace { slot, old, holder } => self.replace(slot, old, holder),
            Step::Follow { slot, old, holder } => self.follow(slot, old, holder),
            Step::Add { slot, .. } => self.add(slot),
            Step::Locate { table, old } => self.locate_rows(table, old),
            Step::Prune { table, old } => self.prune(table, old),
            Step::Rearrange { table, old } => self.rearrange(table, old),
        }
    }

    pub fn was_assigned(&self, old: SlotId) -> bool {
        self.before.ran[self.old.analysis.outline.slots[old].statement]
    }

    pub fn reaches(&self, statement: StatementId) -> bool {
        !self.returned && self.after.leads_to(&self.new.analysis.outline, statement)
    }
}
