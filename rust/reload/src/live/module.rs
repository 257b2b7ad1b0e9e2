//! What is remembered of a loaded module.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, MultiValue, Value};
use rustc_hash::FxHashMap;

use super::code::Families;
use super::origin::Token;
use super::trace::Findings;
use crate::Failure;
use crate::hash::Hash;
use crate::outline::{Form, Outline, SlotId, StatementId};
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
    Loaded(Arc<Version>, Option<FirstRun>),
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
}

impl Module {
    pub fn new(name: Rc<str>, order: u64, version: Arc<Version>, first: Option<FirstRun>) -> Self {
        Self {
            name,
            order,
            families: RefCell::default(),
            stage: RefCell::new(Stage::Loaded(version, first)),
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
    pub fn carried_over(&self, plan: &Plan) -> Self {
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
        Self {
            ran,
            arms: FxHashMap::default(),
            values: self
                .values
                .iter()
                .filter_map(|(&old, &value)| Some((plan.slots.successor(old)?, value)))
                .collect(),
            origins: ancestors()
                .filter_map(|(new, old)| Some((new, self.origins.get(&old)?.clone())))
                .collect(),
        }
    }

    pub fn absorb(&mut self, findings: &Findings) {
        self.arms.extend(findings.arms.iter().copied());
        self.values.extend(findings.values.iter().copied());
        self.origins.extend(findings.origins.iter().cloned());
    }

    /// Whether the `if` around a statement, if there is one, took its arm.
    pub fn leads_to(&self, outline: &Outline, statement: StatementId) -> bool {
        let guard = outline.statements[statement].guard;
        guard.is_none_or(|guard| self.arms.get(&guard.branch) == Some(&guard.arm))
    }
}
