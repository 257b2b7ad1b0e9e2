//! What is remembered of a loaded module.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, MultiValue, Value};
use rustc_hash::FxHashMap;

use super::code::Families;
use super::journal::Made;
use super::origin::Token;
use super::trace::Findings;
use crate::Failure;
use crate::hash::Hash;
use crate::outline::{Form, Guard, Outline, SlotId, StatementId};
use crate::plan::Plan;
use crate::syntax::{ENV, RESULT};
use crate::version::{Analysis, Version};
use crate::vm::{Cell, Workshop};

pub struct Module {
    pub name: Rc<str>,
    /// Modules finish loading after those that they require.
    pub order: u64,
    pub families: RefCell<Families>,
    stage: RefCell<Stage>,
}

enum Stage {
    /// Never reloaded. Its findings are sorted out only when it is.
    Loaded(Arc<Version>, Option<Box<FirstRun>>),
    Open(Rc<State>),
}

pub struct FirstRun {
    pub shelf: Function,
    pub findings: Findings,
    pub value: Value,
}

/// What running one version has left behind. It is indexed by that version's outline.
#[derive(Clone)]
pub struct State {
    pub version: Arc<Version>,
    /// A variable whose declaration has not run may have no cell.
    pub cells: Vec<Option<Cell>>,
    pub progress: Progress,
}

#[derive(Clone, Default)]
pub struct Progress {
    pub ran: Vec<bool>,
    /// The arm that each `if` took. One past its conditions stands for `else`, written or not.
    pub arms: FxHashMap<StatementId, usize>,
    pub values: FxHashMap<SlotId, Option<Hash>>,
    pub origins: FxHashMap<StatementId, Rc<Token>>,
    /// What a slot's place held before it ran. A nil is noted only where the slot reads or overwrites it.
    pub priors: FxHashMap<SlotId, Value>,
    pub made: FxHashMap<SlotId, Made>,
}

impl Module {
    pub fn new(name: Rc<str>, order: u64, version: Arc<Version>, first: Option<FirstRun>) -> Self {
        Self {
            name,
            order,
            families: RefCell::default(),
            stage: RefCell::new(Stage::Loaded(version, first.map(Box::new))),
        }
    }

    pub fn version(&self) -> Arc<Version> {
        match &*self.stage.borrow() {
            Stage::Loaded(version, _) => version.clone(),
            Stage::Open(state) => state.version.clone(),
        }
    }

    pub fn state(&self, workshop: &Workshop) -> Result<Rc<State>, Failure> {
        let state = match &*self.stage.borrow() {
            Stage::Open(state) => return Ok(state.clone()),
            Stage::Loaded(version, None) => {
                let cause = "it was too close to one of Lua's limits to be tracked when it was loaded; restart to apply the edit";
                return Err(version.source.failure(None, cause));
            }
            Stage::Loaded(version, Some(first)) => {
                let analysis = version.analysis()?;
                let cells = first.cells(workshop, analysis)?;
                let prototypes = workshop.prototype(&first.shelf)?.descendants();
                let mut families = Families::default();
                families.adopt(workshop, analysis, 0..analysis.functions.len(), &prototypes)?;
                self.families.replace(families);
                Rc::new(State {
                    version: version.clone(),
                    cells,
                    progress: first.progress(&analysis.outline),
                })
            }
        };
        self.stage.replace(Stage::Open(state.clone()));
        Ok(state)
    }

    /// Ends the life of the running version's statements.
    pub fn retire(&self) {
        let end = |token: &Rc<Token>| token.live.set(false);
        match &*self.stage.borrow() {
            Stage::Loaded(_, first) => first
                .iter()
                .flat_map(|first| &first.findings.origins)
                .for_each(|(_, token)| end(token)),
            Stage::Open(state) => state.progress.origins.values().for_each(end),
        }
    }

    /// Makes `state` the running one.
    pub fn publish(&self, state: &Rc<State>) {
        self.retire();
        self.stage.replace(Stage::Open(state.clone()));
        for (&statement, token) in &state.progress.origins {
            token.live.set(true);
            if let Ok(analysis) = state.version.analysis() {
                token
                    .line
                    .set(analysis.line(analysis.outline.statements[statement].span));
            }
        }
    }
}

impl FirstRun {
    fn cells(&self, workshop: &Workshop, analysis: &Analysis) -> mlua::Result<Vec<Option<Cell>>> {
        let (lua, outline) = (workshop.lua, &analysis.outline);
        let mut cells = vec![None; outline.variables.len()];
        cells[ENV] = Cell::all(lua, &self.shelf)?
            .first()
            .map(|env| env.detached(lua))
            .transpose()?;
        cells[RESULT] = Some(Cell::new(lua, &self.value)?);
        for (hold, closure) in &self.findings.holds {
            let names = workshop
                .prototype(closure)?
                .descriptors()
                .map(|descriptor| descriptor.name());
            let captured: Vec<_> = names.zip(Cell::all(lua, closure)?).collect();
            let values: MultiValue = closure.call(())?;
            for (&variable, value) in outline.holds[*hold].variables.iter().zip(&values) {
                let name = analysis.text(outline.variables[variable].name);
                cells[variable] = Some(match captured.iter().find(|(known, _)| *known == name) {
                    Some((_, cell)) => cell.clone(),
                    // A compile-time constant has a value but no variable.
                    None => Cell::new(lua, value)?,
                });
            }
        }
        Ok(cells)
    }

    fn progress(&self, outline: &Outline) -> Progress {
        let mut progress = Progress::default();
        progress.absorb(&self.findings);
        let mut returned = false;
        for (id, statement) in outline.statements.iter().enumerate() {
            let ran = !returned && progress.leads_to(outline, id);
            progress.ran.push(ran);
            match &statement.form {
                Form::Branch(conditions, _) if ran => {
                    progress.arms.entry(id).or_insert(conditions.len());
                }
                Form::Return(_) => returned |= ran,
                _ => {}
            }
        }
        progress
    }
}

impl Progress {
    /// What the new version of `plan` takes over from `self`. The arms are decided again in order.
    pub fn carried_over(&self, plan: &Plan, old: &Outline, new: &Outline) -> Self {
        let ancestors = || {
            plan.statements
                .iter()
                .enumerate()
                .filter_map(|(new, old)| Some((new, (*old)?)))
        };
        let mut ran: Vec<_> = plan
            .statements
            .iter()
            .map(|old| old.is_some_and(|old| self.ran[old]))
            .collect();
        plan.doubtful
            .iter()
            .for_each(|&statement| ran[statement] = true);
        // What came before the file's first assignment stays with whichever is now the first.
        let prior = |(&slot, value): (&SlotId, &Value)| {
            let heir = plan.slots.successor(slot);
            let heir = match old.history.around(slot) {
                ([], later) => {
                    let heir =
                        heir.or_else(|| later.iter().find_map(|&it| plan.slots.successor(it)));
                    new.history.first(heir?)
                }
                _ => heir.filter(|&heir| new.history.first(heir) != heir)?,
            };
            Some((heir, value.clone()))
        };
        Self {
            ran,
            arms: FxHashMap::default(),
            values: inherited(&self.values, plan),
            made: inherited(&self.made, plan),
            priors: self.priors.iter().filter_map(prior).collect(),
            origins: ancestors()
                .filter_map(|(new, old)| Some((new, self.origins.get(&old)?.clone())))
                .collect(),
        }
    }

    pub fn absorb(&mut self, findings: &Findings) {
        self.arms.extend(findings.arms.iter().copied());
        self.values.extend(findings.values.iter().copied());
        self.origins.extend(findings.origins.iter().cloned());
        self.priors.extend(findings.priors.iter().cloned());
        self.made.extend(findings.made.iter().copied());
    }

    /// Whether some `if` around a statement has taken another arm.
    pub fn rules_out(&self, outline: &Outline, statement: StatementId) -> bool {
        let outer = |guard: &Guard| outline.statements[guard.branch].guard;
        let mut guards = std::iter::successors(outline.statements[statement].guard, outer);
        guards.any(|guard| {
            self.arms
                .get(&guard.branch)
                .is_some_and(|&arm| arm != guard.arm)
        })
    }

    /// Whether the `if` around a statement, if there is one, took its arm.
    pub fn leads_to(&self, outline: &Outline, statement: StatementId) -> bool {
        let guard = outline.statements[statement].guard;
        guard.is_none_or(|guard| self.arms.get(&guard.branch) == Some(&guard.arm))
    }
}

fn inherited<T: Copy>(by_slot: &FxHashMap<SlotId, T>, plan: &Plan) -> FxHashMap<SlotId, T> {
    let inherit = |(&old, &value): (&SlotId, &T)| Some((plan.slots.successor(old)?, value));
    by_slot.iter().filter_map(inherit).collect()
}
