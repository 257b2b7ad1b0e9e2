//! Changing the code of all Lua states, or of none, and remembering how to go back.

use std::collections::BTreeSet;
use std::rc::{Rc, Weak};

use luahotfix_reload::{Action, Failure, HISTORY, ModuleReport, Note, Outcome, Report, Source};
use luahotfix_scripts::{Change, Error, Name, View};

use crate::runtime::shut_down;
use crate::state::Member;
use crate::workers::Prepared;
use crate::{Runtime, Trigger, failure};

/// One action that can be rolled back.
pub struct Step {
    /// The states whose code it changed, each with the modules.
    pub touched: Vec<(Weak<Member>, BTreeSet<String>)>,
    /// What brings the earlier patches back, if it changed them.
    pub inverse: Option<Change>,
}

/// What an action did in one state.
pub struct Done {
    pub member: Rc<Member>,
    pub report: Report,
    pub undo: Undo,
}

pub enum Undo {
    Nothing,
    /// These modules were reloaded.
    RollBack(BTreeSet<String>),
    /// These texts ran before a rollback.
    Reapply(Vec<(String, Source)>),
}

pub type Results = Result<Vec<Done>, Failure>;

impl Done {
    pub fn reloaded(member: &Rc<Member>, report: Report) -> Self {
        let modules: BTreeSet<_> = report.modules.iter().map(|it| it.name.clone()).collect();
        Self {
            member: member.clone(),
            report,
            undo: match modules.is_empty() {
                true => Undo::Nothing,
                false => Undo::RollBack(modules),
            },
        }
    }
}

pub fn empty_report(action: Action) -> Report {
    let modules = Vec::new();
    Report { action, modules }
}

/// Lets a [`Failure`] pass through [`luahotfix_scripts::Scripts::enact`].
struct Refused(Failure);

impl From<Error> for Refused {
    fn from(error: Error) -> Self {
        Self(failure(error))
    }
}

impl Runtime {
    /// Runs one action, tells each state's binder, and returns the first report that says anything.
    pub(crate) fn act(
        &self,
        trigger: Trigger,
        action: impl FnOnce() -> Results,
    ) -> Result<Report, Failure> {
        struct Busy<'a>(&'a Runtime);
        impl Drop for Busy<'_> {
            fn drop(&mut self) {
                self.0.0.shared.outdate_prepared();
                self.0.0.busy.set(false);
            }
        }
        self.with_workers(|_| Some(())).ok_or_else(shut_down)?;
        if self.0.busy.replace(true) {
            return Err(Failure::new("a reload is already being applied"));
        }
        let busy = Busy(self);
        let results = action();
        drop(busy);

        let results: Vec<_> = match results {
            Ok(done) => done
                .into_iter()
                .map(|it| (it.member, Ok(it.report)))
                .collect(),
            Err(failure) if self.members().is_empty() => {
                tracing::warn!("{failure}");
                return Err(failure);
            }
            Err(failure) => (self.members().into_iter())
                .map(|it| (it, Err(failure.clone())))
                .collect(),
        };
        let is_news =
            |result: &Result<Report, _>| !result.as_ref().is_ok_and(|it| it.modules.is_empty());
        for (member, result) in &results {
            if is_news(result) || matches!(trigger, Trigger::Script | Trigger::Host) {
                member.loader.binder.finished(&member.lua, trigger, result);
            }
            if result.is_ok() {
                member.loader.binder.sources_changed();
            }
        }
        let news = results.into_iter().map(|it| it.1).find(is_news);
        match &news {
            Some(Ok(report)) => self.report_error(&report.to_string()),
            Some(Err(failure)) => self.report_error(&failure.to_string()),
            None => {}
        }
        news.unwrap_or(Ok(empty_report(Action::Reload)))
    }

    /// Does `work` in each state. If one refuses, those before it go back.
    pub(crate) fn in_all_states(
        &self,
        mut work: impl FnMut(&Rc<Member>) -> Result<Done, Failure>,
    ) -> Results {
        let mut done = Vec::new();
        for member in self.members() {
            match work(&member) {
                Ok(result) => done.push(result),
                Err(failure) => {
                    self.undo(done);
                    return Err(failure);
                }
            }
        }
        Ok(done)
    }

    fn undo(&self, done: Vec<Done>) {
        for Done { member, undo, .. } in done.into_iter().rev() {
            let Member { reloader, lua, .. } = &*member;
            let result = match undo {
                Undo::Nothing => continue,
                Undo::RollBack(_) => reloader.rollback(lua),
                Undo::Reapply(sources) => {
                    let batch = reloader.planner().prepare(sources);
                    batch.and_then(|batch| reloader.apply(lua, batch))
                }
            };
            if let Err(failure) = result {
                tracing::error!("A Lua state could not be taken back: {failure}");
                self.0.history.borrow_mut().clear();
            }
        }
    }

    /// Reloads the modules of the files `changed` from `view`.
    pub(crate) fn follow(
        &self,
        view: &View,
        changed: &BTreeSet<Name>,
        mut prepared: Prepared,
        insist: bool,
    ) -> Results {
        self.in_all_states(|member| {
            let ready = self.0.shared.take_prepared(&mut prepared, member, changed);
            let mut edits = ready.unwrap_or_else(|| member.prepare(view, changed))?;
            if !edits.new_patch_files.is_empty() {
                member.prime(&edits.new_patch_files)?;
                edits = member.prepare(view, changed)?;
            }
            if insist {
                edits.batch.insist();
            }
            let report = member.reloader.apply(&member.lua, edits.batch)?;
            let mut done = Done::reloaded(member, report);
            done.report
                .modules
                .extend(edits.orphans.into_iter().map(orphan));
            Ok(done)
        })
    }

    /// Changes the patches or the server's files, with `apply` to bring the code in line.
    pub(crate) fn enact(
        &self,
        change: &Change,
        apply: impl FnOnce(&View, &BTreeSet<Name>) -> Results,
    ) -> Results {
        let apply = |old: &View, new: &View| apply(new, &old.differences(new)).map_err(Refused);
        let done = self.scripts().enact(change, apply, |done| self.undo(done));
        let done = done.map_err(|refused| refused.0)?;
        if !change.add.is_empty() {
            self.start_trial();
        }
        Ok(done)
    }

    /// Enacts `change` by a reload, and notes it in the history.
    pub(crate) fn advance(&self, change: &Change, prepared: Prepared) -> Results {
        let before = self.scripts().view();
        let done = self.enact(change, |view, changed| {
            self.follow(view, changed, prepared, change.is_withdrawal())
        })?;
        let same_patches = before.has_the_patches_of(&self.scripts().view());
        match change.inverse() {
            _ if same_patches => self.remember(&done, None),
            Some(inverse) => self.remember(&done, Some(inverse)),
            // Going back past this would run code that a release has replaced.
            None => self.0.history.borrow_mut().clear(),
        }
        Ok(done)
    }

    pub(crate) fn remember(&self, done: &[Done], inverse: Option<Change>) {
        let touched = done.iter().filter_map(|done| match &done.undo {
            Undo::RollBack(modules) => Some((Rc::downgrade(&done.member), modules.clone())),
            _ => None,
        });
        let touched: Vec<_> = touched.collect();
        let mut history = self.0.history.borrow_mut();
        if !touched.is_empty() || inverse.is_some() {
            history.push_back(Step { touched, inverse });
        }
        if history.len() > HISTORY {
            history.pop_front();
        }
    }
}

fn orphan((file, module): (Name, String)) -> ModuleReport {
    ModuleReport {
        name: module,
        file: file.to_string(),
        functions: Vec::new(),
        notes: vec![Note {
            line: 1,
            subject: "the module".into(),
            outcome: Outcome::Restart,
            reason: Some("its file is gone, and the loaded code keeps running".into()),
        }],
    }
}
