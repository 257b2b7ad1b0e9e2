//! Changes several modules at once, or none of them.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{Function, Table, Value};

use super::code::Code;
use super::journal::{Journal, Ledger, Log};
use super::module::{Module, State};
use super::scope::Scope;
use super::statements::Editor;
use super::trace::Trace;
use crate::outline::Init;
use crate::plan::{Plan, changed_functions};
use crate::syntax::RESULT;
use crate::text::message;
use crate::version::Analysis;
use crate::vm::{Cell, Swap, Watchdog, Workshop};
use crate::{Action, Failure, Report, compile, hash};

const HOOK: &str = "__reload";

/// One module's part in a reload.
pub struct Edit {
    pub module: Rc<Module>,
    pub plan: Plan,
    pub chunk: Function,
}

/// What it takes to roll a reload back.
pub struct Record {
    pub previous: Vec<(Rc<Module>, Rc<State>)>,
    log: Log,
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
    before_hooks: RefCell<Snapshots>,
}

/// What hooks could change, as it was before they ran.
#[derive(Default)]
struct Snapshots {
    /// Each restores one module's table.
    tables: Vec<Function>,
    variables: Vec<(Cell, Value)>,
}

impl<'w> Transaction<'w> {
    pub fn new(
        workshop: &'w Workshop<'w>,
        ledger: &'w Ledger,
        running: &'w RefCell<Option<Rc<Trace>>>,
    ) -> Result<Self, Failure> {
        let (exchanged, previous, before_hooks) = Default::default();
        Ok(Self {
            workshop,
            journal: Journal::new(workshop.lua, ledger)?,
            running,
            exchanged,
            previous,
            before_hooks,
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
        let mut watchdog = runs_code.then(|| Watchdog::arm(workshop));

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
            let mut editor = Editor {
                plan,
                old: Scope::new(workshop, journal, module, old, &before.cells),
                new: Scope::new(workshop, journal, module, new, cells),
                code: Code::new(workshop, new, chunk, cells)?,
                before: &before.progress,
                after: before.progress.carried_over(plan),
                notes: Vec::new(),
                dirty: Default::default(),
                blocked: Default::default(),
                results: None,
                moved: Default::default(),
                returned: false,
            };
            editor.remove_deleted()?;
            editors.push(editor);
        }

        // A module's statements see its own new code, and that of the modules before it.
        let mut swaps = Vec::new();
        let mut report = Report {
            action: Action::Reload,
            modules: Vec::new(),
        };
        let mut progress = Vec::new();
        for (Edit { module, plan, .. }, mut editor) in edits.iter().zip(editors) {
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
            changes.notes.append(&mut editor.notes);
            report.modules.push(changes);
            progress.push(editor.after);
        }
        self.exchange(swaps)?;

        for ((Edit { module, plan, .. }, (before, cells)), progress) in
            edits.iter().zip(states).zip(progress)
        {
            let state = Rc::new(State {
                version: plan.new.clone(),
                cells,
                progress,
            });
            self.publish(module, before, &state);
            if let Some((table, hook)) = self.hook(&state)? {
                watchdog.get_or_insert_with(|| Watchdog::arm(workshop));
                self.call_hook(&state, &table, &hook)?;
            }
        }
        Ok(report)
    }

    pub fn roll_back(&self, record: &'w Record) -> Result<Report, Failure> {
        let workshop = self.workshop;
        let mut swaps = Vec::new();
        let mut report = Report {
            action: Action::Rollback,
            modules: Vec::new(),
        };
        for (module, earlier) in &record.previous {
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
            self.publish(module, present, earlier);
            report.modules.push(changes);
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

    /// The module's own hook. One that it inherits belongs to another module.
    fn hook(&self, state: &State) -> Result<Option<(Table, Function)>, Failure> {
        let lua = self.workshop.lua;
        let Some(Value::Table(table)) = state.cells[RESULT]
            .as_ref()
            .map(|cell| cell.get(lua))
            .transpose()?
        else {
            return Ok(None);
        };
        let mut hook: Value = table.raw_get(HOOK)?;
        if hook.is_nil() && hook_line(state.version.analysis()?).is_some() {
            // A class library may keep it outside the table.
            hook = table.get(HOOK).unwrap_or(Value::Nil);
        }
        Ok(hook.as_function().map(|hook| (table, hook.clone())))
    }

    fn call_hook(&self, state: &State, table: &Table, hook: &Function) -> Result<(), Failure> {
        let analysis = state.version.analysis()?;
        let snapshot = self.journal.snapshot(table)?;
        self.before_hooks.borrow_mut().tables.push(snapshot);
        for cell in state.cells.iter().flatten() {
            let value = cell.get(self.workshop.lua)?;
            self.before_hooks
                .borrow_mut()
                .variables
                .push((cell.clone(), value));
        }
        let blame = |error| analysis.source.blame(&message(&error), hook_line(analysis));
        hook.call(table).map_err(blame)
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
        let previous = self
            .previous
            .into_inner()
            .into_iter()
            .map(compact)
            .collect();
        Record {
            previous,
            log: self.journal.log,
        }
    }

    /// Puts everything back. That can fail only for want of memory, and then goes as far as it can.
    pub fn undo(self) -> mlua::Result<()> {
        let lua = self.workshop.lua;
        for (module, state) in self.previous.borrow().iter().rev() {
            module.publish(state);
        }
        let Snapshots { tables, variables } = self.before_hooks.take();
        let mut results: Vec<_> = self
            .exchanged
            .borrow()
            .iter()
            .rev()
            .map(|swaps| self.workshop.exchange(swaps))
            .collect();
        results.extend(tables.iter().rev().map(|restore| restore.call(())));
        results.extend(
            variables
                .iter()
                .rev()
                .map(|(cell, value)| cell.set(lua, value)),
        );
        let _watchdog = Watchdog::arm(self.workshop);
        results.push(self.journal.undo());
        results.into_iter().collect()
    }
}

/// Where the file defines a function under the hook's name.
fn hook_line(analysis: &Analysis) -> Option<u32> {
    let outline = &analysis.outline;
    let name = hash::string(HOOK.as_bytes());
    let is_hook = |&slot: &usize| {
        matches!(outline.slots[slot].init, Init::Function(_))
            && outline.key(slot).is_some_and(|key| key.hash == name)
    };
    (0..outline.slots.len())
        .find(is_hook)
        .map(|slot| analysis.line(outline.slots[slot].name))
}
