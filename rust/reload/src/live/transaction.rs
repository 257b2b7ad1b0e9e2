//! Changes several modules at once, or none of them.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{Function, Value};
use rustc_hash::FxHashSet;

use super::code::Code;
use super::editor::Editor;
use super::hook::{Hook, Snapshot};
use super::journal::{Journal, Ledger, Log};
use super::module::{Module, State};
use super::scope::Scope;
use super::trace::Trace;
use crate::plan::{Plan, changed_functions, reasons};
use crate::vm::{Cell, Swap, Watchdog, Workshop};
use crate::{Action, Failure, Note, Outcome, Report, compile};

/// One module's part in a reload.
pub struct Edit {
    pub module: Rc<Module>,
    pub plan: Plan,
    pub chunk: Function,
}

impl Edit {
    /// Whether its text is unchanged, and it is here for the values that it took from other modules.
    pub fn only_follows(&self) -> bool {
        self.plan.old.source == self.plan.new.source
    }
}

/// What it takes to roll a reload back.
pub struct Record {
    pub previous: Vec<(Rc<Module>, Rc<State>)>,
    log: Log,
    lasting: Vec<Vec<Note>>,
}

pub struct Transaction<'w> {
    workshop: &'w Workshop<'w>,
    journal: Journal<'w>,
    /// Where the module whose statements are running is made known.
    running: &'w RefCell<Option<Rc<Trace>>>,
    /// The groups of swaps that have been made.
    exchanged: RefCell<Vec<Vec<Swap<'w>>>>,
    /// The states that have been replaced.
    previous: RefCell<Vec<(Rc<Module>, Rc<State>)>>,
    before_hooks: RefCell<Vec<Snapshot>>,
    /// For each module, what a rollback will have to say.
    lasting: RefCell<Vec<Vec<Note>>>,
}

impl<'w> Transaction<'w> {
    pub fn new(
        workshop: &'w Workshop<'w>,
        ledger: &'w Ledger,
        running: &'w RefCell<Option<Rc<Trace>>>,
    ) -> Result<Self, Failure> {
        let (exchanged, previous, before_hooks, lasting) = Default::default();
        Ok(Self {
            workshop,
            journal: Journal::new(workshop.lua, ledger)?,
            running,
            exchanged,
            previous,
            before_hooks,
            lasting,
        })
    }

    pub fn reload(&self, edits: &'w [Edit]) -> Result<Report, Failure> {
        let (workshop, journal) = (self.workshop, &self.journal);
        let mut states = Vec::new();
        for Edit { module, plan, .. } in edits {
            let before = module.state(workshop)?;
            let inherited = |variable| {
                plan.variables
                    .old(variable)
                    .and_then(|old| before.cells[old].clone())
            };
            let cell = |variable| {
                inherited(variable)
                    .map_or_else(|| Cell::new(workshop.lua, &Value::Nil), Ok)
                    .map(Some)
            };
            let cells: Vec<_> = (0..plan.new.analysis()?.variables.len())
                .map(cell)
                .collect::<Result<_, _>>()?;
            states.push((before, cells));
        }
        let runs_code = edits
            .iter()
            .any(|edit| !edit.plan.removals.is_empty() || !edit.plan.steps.is_empty());
        let _watchdog = runs_code.then(|| Watchdog::arm(workshop));

        let mut editors = Vec::new();
        for (
            Edit {
                module,
                plan,
                chunk,
            },
            (before, cells),
        ) in edits.iter().zip(&states)
        {
            let (old, new) = (plan.old.analysis()?, plan.new.analysis()?);
            let code = Code::new(workshop, new, chunk, cells)?;
            let old = Scope::new(workshop, journal, module, old, &before.cells);
            let new = Scope::new(workshop, journal, module, new, cells);
            editors.push(Editor::new(plan, old, new, code, &before.progress));
        }
        editors.iter_mut().try_for_each(Editor::look_ahead)?;
        editors.iter_mut().try_for_each(Editor::remove_deleted)?;

        // A module's statements see its own new code, and that of the modules before it.
        let mut swaps = Vec::new();
        let mut report = Report {
            action: Action::Reload,
            modules: Vec::new(),
        };
        let mut progress = Vec::new();
        let mut exported = FxHashSet::default();
        for (Edit { module, plan, .. }, mut editor) in edits.iter().zip(editors) {
            editor.dirty.confirm(&exported);
            let mut changes =
                changed_functions(&module.name, editor.old.analysis, editor.new.analysis);
            changes.notes.extend(plan.notes.iter().cloned());
            editor.code.stage(
                &mut module.families.borrow_mut(),
                &mut swaps,
                &mut changes.notes,
            )?;
            if !plan.steps.is_empty() {
                self.exchange(std::mem::take(&mut swaps))?;
                self.running.replace(Some(editor.new.trace.clone()));
                let taken = editor.take_steps();
                self.running.take();
                taken?;
            }
            let lasting = |&statement| {
                (editor.new.analysis).statement_note(
                    statement,
                    Outcome::Kept,
                    Some(reasons::LASTING),
                )
            };
            self.lasting
                .borrow_mut()
                .push(editor.lasting.iter().map(lasting).collect());
            changes.notes.append(&mut editor.notes);
            report.modules.push(changes);
            progress.push(editor.after);
            exported.extend(editor.dirty.exported);
        }
        self.exchange(swaps)?;
        journal.settle_moves()?;

        for ((Edit { module, plan, .. }, (before, cells)), progress) in
            edits.iter().zip(states).zip(progress)
        {
            let state = Rc::new(State {
                version: plan.new.clone(),
                cells,
                progress,
            });
            self.publish(module, before, &state);
        }
        self.call_hooks(edits, &mut report)?;
        for (edit, listed) in edits.iter().zip(&mut report.modules) {
            (listed.notes).retain(|note| note.outcome != Outcome::Stale || !edit.only_follows());
        }
        let mut edits = edits.iter();
        (report.modules)
            .retain(|it| !edits.next().is_some_and(Edit::only_follows) || !it.notes.is_empty());
        Ok(report)
    }

    fn call_hooks(&self, edits: &[Edit], report: &mut Report) -> Result<(), Failure> {
        let mut watchdog = None;
        let all = edits.iter().zip(&mut report.modules);
        for (Edit { module, plan, .. }, listed) in all.filter(|it| !it.0.only_follows()) {
            let state = module.state(self.workshop)?;
            let analysis = state.version.analysis()?;
            let scope = Scope::new(self.workshop, &self.journal, module, analysis, &state.cells);
            if let Some(hook) = Hook::find(&scope, &state)? {
                watchdog.get_or_insert_with(|| Watchdog::arm(self.workshop));
                self.before_hooks
                    .borrow_mut()
                    .push(hook.snapshot(&scope, &state)?);
                match hook.call(analysis) {
                    Err(failure) if plan.insists => listed.notes.push(Note {
                        line: failure.line.unwrap_or(1),
                        subject: "the hook".into(),
                        outcome: Outcome::Caution,
                        reason: Some(failure.cause),
                    }),
                    done => done?,
                }
            }
        }
        Ok(())
    }

    pub fn roll_back(&self, record: &'w Record) -> Result<Report, Failure> {
        let workshop = self.workshop;
        let mut swaps = Vec::new();
        let mut report = Report {
            action: Action::Rollback,
            modules: Vec::new(),
        };
        for ((module, earlier), lasting) in record.previous.iter().zip(&record.lasting) {
            let (present, analysis) = (module.state(workshop)?, earlier.version.analysis()?);
            let mut changes =
                changed_functions(&module.name, present.version.analysis()?, analysis);
            let code = Code::new(
                workshop,
                analysis,
                &compile(workshop.lua, &analysis.source)?,
                &earlier.cells,
            )?;
            code.stage(
                &mut module.families.borrow_mut(),
                &mut swaps,
                &mut changes.notes,
            )?;
            changes.notes.extend(lasting.iter().cloned());
            if present.version.source != earlier.version.source {
                report.modules.push(changes);
            }
            self.publish(module, present, earlier);
        }
        self.exchange(swaps)?;
        let _watchdog = Watchdog::arm(workshop);
        self.journal.revert(&record.log)?;
        Ok(report)
    }

    fn exchange(&self, swaps: Vec<Swap<'w>>) -> mlua::Result<()> {
        self.workshop.exchange(&swaps)?;
        self.exchanged.borrow_mut().push(swaps);
        Ok(())
    }

    fn publish(&self, module: &Rc<Module>, before: Rc<State>, state: &Rc<State>) {
        self.previous.borrow_mut().push((module.clone(), before));
        module.publish(state);
    }

    pub fn commit(self) -> Record {
        let compact = |(module, state): (_, Rc<State>)| {
            let version = state.version.compacted().into();
            (
                module,
                Rc::new(State {
                    version,
                    ..Rc::unwrap_or_clone(state)
                }),
            )
        };
        Record {
            previous: self
                .previous
                .into_inner()
                .into_iter()
                .map(compact)
                .collect(),
            log: self.journal.log,
            lasting: self.lasting.into_inner(),
        }
    }

    /// Puts everything back. That can fail only for want of memory, and then goes as far as it can.
    pub fn undo(self) -> mlua::Result<()> {
        let lua = self.workshop.lua;
        for (module, state) in self.previous.borrow().iter().rev() {
            module.publish(state);
        }
        let mut results: Vec<_> = self
            .exchanged
            .borrow()
            .iter()
            .rev()
            .map(|swaps| self.workshop.exchange(swaps))
            .collect();
        results.extend(
            self.before_hooks
                .take()
                .iter()
                .rev()
                .map(|it| it.restore(lua)),
        );
        let _watchdog = Watchdog::arm(self.workshop);
        results.push(self.journal.undo());
        results.into_iter().collect()
    }
}
