//! Follows a reload: compares the live module tables with what is bound, and says in the report what that did.
//!
//! The tables decide, not the report, because a script may make functions in a loop that no diff can name.

use std::ffi::c_void;
use std::rc::Rc;

use luahotfix_reload::{
    Action, Binding, BindingAction, Change, FunctionChange, ModuleReport, Note, Outcome, Report,
};
use mlua::{Function, Table};
use rustc_hash::FxHashMap;

use super::classify::{Role, classify};
use super::script::{Override, Overrides, Script};
use super::scripts::Scripts;
use crate::binding;
use crate::session::{self, Session};

/// New bindings whose hooks are already in. Dropping it takes them out again.
pub struct Rebinding(Vec<(Affected, Overrides)>);

/// A script that the report's modules reach.
struct Affected {
    script: Rc<Script>,
    /// Its module and that module's parents, nearest first, each with its place in the report if it has one.
    lineage: Vec<(Table, Option<usize>)>,
}

impl Scripts {
    /// Does everything that can fail.
    pub fn plan(&self, session: &Session, report: &Report) -> Result<Rebinding, String> {
        let mut rebinding = Rebinding(Vec::new());
        for affected in self.affected(session, report) {
            let found = affected.script.survey(&session.binding);
            // A rollback returns to what ran before, whatever that could not bind.
            if report.action != Action::Rollback
                && let Some(refused) = found
                    .newly_left_out(&affected.script.bound.borrow())
                    .find(|it| it.is_error)
            {
                let function = binding::functions(&affected.script.table())
                    .into_iter()
                    .find(|it| it.0 == refused.name);
                let place =
                    function.map_or_else(|| affected.script.module.clone(), |it| place_of(&it.1));
                return Err(format!("{place}: {}", refused.reason));
            }
            rebinding.0.push((affected, found));
        }
        Ok(rebinding)
    }

    /// Says in a dry run's report what each function would be.
    pub fn predict(&self, session: &Session, report: &mut Report) {
        for Affected { script, lineage } in self.affected(session, report) {
            for index in lineage.iter().filter_map(|level| level.1) {
                let ModuleReport {
                    functions, notes, ..
                } = &mut report.modules[index];
                for function in functions {
                    let Some(key) = &function.key else { continue };
                    match classify(script.class, key) {
                        Role::Override(member) => function.kind = member.kind(),
                        Role::Forbidden(reason) if function.change == Change::Added => {
                            notes.push(caution(
                                key,
                                function.line,
                                format!("the reload would be refused: {reason}"),
                            ));
                        }
                        _ => {}
                    }
                }
            }
        }
    }

    fn affected(&self, session: &Session, report: &Report) -> Vec<Affected> {
        let tables = report
            .modules
            .iter()
            .map(|module| session::loaded(session.lua(), &module.name).to_pointer());
        let places: FxHashMap<*const c_void, usize> = tables.zip(0..).collect();
        let affected = self.all().into_iter().map(|script| {
            let lineage = binding::lineage(&script.table()).into_iter().map(|table| {
                let place = places.get(&table.to_pointer()).copied();
                (table, place)
            });
            Affected {
                lineage: lineage.collect(),
                script,
            }
        });
        affected
            .filter(|it| it.lineage.iter().any(|level| level.1.is_some()))
            .collect()
    }
}

impl Rebinding {
    /// Puts the new bindings in force and lets go of the old.
    pub fn commit(self, report: &mut Report) {
        for (affected, found) in self.0 {
            let before = affected.script.bound.replace(found);
            let now = affected.script.bound.borrow();
            for (id, new) in &now.functions {
                match before.functions.get(id) {
                    Some(old) => affected.record(
                        report,
                        new,
                        BindingAction::Kept,
                        old.function != new.function,
                    ),
                    None => affected.record(report, new, BindingAction::Bound, true),
                }
            }
            for (_, old) in before
                .functions
                .iter()
                .filter(|(id, _)| !now.functions.contains_key(id))
            {
                affected.record(report, old, BindingAction::Restored, true);
            }
            for left_out in now.newly_left_out(&before) {
                let module = &mut report.modules[affected.place(&left_out.name)];
                let line = entry(module, &left_out.name).map_or(0, |it| it.line);
                let note = caution(&left_out.name, line, left_out.reason.clone());
                if !module.notes.contains(&note) {
                    module.notes.push(note);
                }
            }
        }
    }
}

impl Affected {
    /// Notes the action on the function's entries. If the binding differs and there is none, adds one.
    fn record(
        &self,
        report: &mut Report,
        function: &Override,
        action: BindingAction,
        differs: bool,
    ) {
        let binding = Binding {
            class: self.script.class.name(),
            action,
        };
        let mut is_listed = false;
        for index in self.levels(&function.name) {
            if let Some(entry) = entry(&mut report.modules[index], &function.name) {
                entry.kind = function.kind;
                entry.bindings.push(binding.clone());
                is_listed = true;
            }
        }
        if differs && !is_listed {
            report.modules[self.place(&function.name)]
                .functions
                .push(FunctionChange {
                    name: function.name.clone(),
                    key: Some(function.name.clone()),
                    line: function.function.info().line_defined.unwrap_or(0) as u32,
                    change: match action {
                        BindingAction::Bound => Change::Added,
                        BindingAction::Kept => Change::Changed,
                        BindingAction::Restored => Change::Removed,
                    },
                    kind: function.kind,
                    bindings: vec![binding],
                });
        }
    }

    /// The reloaded modules that this class's `name` comes, or came, from. A nearer definition hides farther ones.
    fn levels(&self, name: &str) -> impl Iterator<Item = usize> {
        let defines = |level: &(Table, _)| level.0.raw_get::<Function>(name).is_ok();
        let count = self
            .lineage
            .iter()
            .position(defines)
            .map_or(usize::MAX, |nearest| nearest + 1);
        self.lineage.iter().take(count).filter_map(|level| level.1)
    }

    /// The module under which to report `name`.
    fn place(&self, name: &str) -> usize {
        let any = || self.lineage.iter().find_map(|level| level.1);
        self.levels(name)
            .last()
            .or_else(any)
            .expect("an affected script has a module in the report")
    }
}

fn entry<'a>(module: &'a mut ModuleReport, key: &str) -> Option<&'a mut FunctionChange> {
    module
        .functions
        .iter_mut()
        .find(|function| function.key.as_deref() == Some(key))
}

pub(super) fn caution(subject: &str, line: u32, reason: String) -> Note {
    Note {
        line,
        subject: subject.to_owned(),
        outcome: Outcome::Caution,
        reason: Some(reason),
    }
}

/// The file and line at which a function is written.
pub(super) fn place_of(function: &Function) -> String {
    let info = function.info();
    let source = info.source.unwrap_or_default();
    format!(
        "{}:{}",
        source.trim_start_matches(['@', '=']),
        info.line_defined.unwrap_or(0)
    )
}
