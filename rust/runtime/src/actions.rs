//! What users can ask for. Each action covers all open states or none.

use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

use luahotfix_reload::{Action, Failure, Report};
use luahotfix_scripts::{Change, Name, Stored, View};

use crate::state::Member;
use crate::transaction::{Done, Results, Step, Undo, empty_report};
use crate::workers::{Job, Prepared};
use crate::{Runtime, Trigger, failure};

impl Runtime {
    /// Reads `modules` afresh and reloads them. With none, reloads all that have changed.
    pub fn reload(&self, modules: &[String]) -> Result<Report, Failure> {
        self.reload_for(Trigger::Host, modules)
    }

    /// What [`Self::reload`] would do, in the first state where it would do anything.
    pub fn plan(&self, modules: &[String]) -> Result<Report, Failure> {
        for member in self.members() {
            if let Some(modules) = self.share_of(&member, modules)? {
                let report = member.reloader.plan(&member.lua, &modules)?;
                if !report.modules.is_empty() {
                    return Ok(report);
                }
            }
        }
        Ok(empty_report(Action::Plan))
    }

    /// Undoes the last reload, mount or unmount.
    pub fn rollback(&self) -> Result<Report, Failure> {
        self.rollback_for(Trigger::Host)
    }

    /// Verifies a patch, puts it in place and reloads the modules that it changes.
    pub fn mount(&self, pak: &Path) -> Result<Report, Failure> {
        self.mount_for(Trigger::Host, Some(pak))
    }

    /// Mounts the patch with the highest serial in [`crate::Config::inbox`].
    pub fn mount_newest(&self) -> Result<Report, Failure> {
        self.mount_for(Trigger::Host, None)
    }

    /// Takes out the patch with this path, file name or serial.
    pub fn unmount(&self, patch: &str) -> Result<Report, Failure> {
        self.unmount_for(Trigger::Host, patch)
    }

    pub(crate) fn reload_for(
        &self,
        trigger: Trigger,
        modules: &[String],
    ) -> Result<Report, Failure> {
        self.act(trigger, || {
            let done = self.in_all_states(|member| {
                let report = match self.share_of(member, modules)? {
                    Some(modules) => member.reloader.reload(&member.lua, &modules)?,
                    None => empty_report(Action::Reload),
                };
                Ok(Done::reloaded(member, report))
            })?;
            self.remember(&done, None);
            Ok(done)
        })
    }

    /// The names to give one state's reloader, or `None` if they all belong to other states.
    fn share_of(
        &self,
        member: &Member,
        modules: &[String],
    ) -> Result<Option<Vec<String>>, Failure> {
        let view = self.scripts().view();
        view.refresh();
        if modules.is_empty() {
            let planner = member.reloader.planner();
            member.prime(&member.loader.modules.new_patch_files(&view, &planner)?)?;
            return Ok(Some(Vec::new()));
        }
        let members = self.members();
        let has =
            |member: &Member, module: &str| member.reloader.planner().source(module).is_some();
        let mut share = modules.to_vec();
        // A name that no state knows stays, so that the reloader can resolve it or say what is wrong.
        share.retain(|it| has(member, it) || !members.iter().any(|other| has(other, it)));
        Ok(Some(share).filter(|share| !share.is_empty()))
    }

    pub(crate) fn mount_for(
        &self,
        trigger: Trigger,
        pak: Option<&Path>,
    ) -> Result<Report, Failure> {
        self.act(trigger, || {
            let path = match (pak, &self.config().inbox) {
                (Some(pak), Some(inbox)) if !pak.is_file() => inbox.join(pak),
                (Some(pak), _) => std::path::absolute(pak).map_err(failure)?,
                (None, Some(inbox)) => self.scripts().newest_in(inbox).map_err(failure)?,
                (None, None) => {
                    return Err(Failure::new("no folder is set to look for patches in"));
                }
            };
            let stored = self.scripts().stage_file(&path).map_err(failure)?;
            if self.config().accepts_any_signer() {
                let name = &stored.patch.name;
                tracing::warn!("No key is trusted, so a packaged game would refuse {name}.");
            }
            self.advance(&Change::adding(stored), Prepared::default())
        })
    }

    pub(crate) fn unmount_for(&self, trigger: Trigger, patch: &str) -> Result<Report, Failure> {
        self.act(trigger, || {
            let file = patch.rsplit(['/', '\\']).next().unwrap_or(patch);
            let is_meant = |Stored { patch: it, .. }: &Stored| {
                it.name.eq_ignore_ascii_case(file) || patch.parse() == Ok(it.serial())
            };
            let view = self.scripts().view();
            let stored = view.patches().iter().rev().find(|it| is_meant(it));
            let stored =
                stored.ok_or_else(|| failure(format!("no mounted patch is called {patch:?}")))?;
            self.advance(&Change::removing(stored.clone()), Prepared::default())
        })
    }

    pub(crate) fn rollback_for(&self, trigger: Trigger) -> Result<Report, Failure> {
        self.act(trigger, || {
            let is_left = |step: &Step| {
                step.inverse.is_some() || step.touched.iter().any(|it| it.0.strong_count() > 0)
            };
            self.0.history.borrow_mut().retain(is_left);
            let step = self.0.history.borrow_mut().pop_back();
            let step = step.ok_or_else(|| Failure::new("there is no reload to roll back"))?;
            let result = match &step.inverse {
                None => self.roll_back(&step),
                Some(inverse) => self.roll_back_patches(&step, inverse),
            };
            result.inspect_err(|_| self.0.history.borrow_mut().push_back(step))
        })
    }

    fn roll_back(&self, step: &Step) -> Results {
        self.in_all_states(|member| {
            let Some(modules) = step.modules_of(member) else {
                return Ok(Done::reloaded(member, empty_report(Action::Rollback)));
            };
            let planner = member.reloader.planner();
            let sources = modules
                .iter()
                .filter_map(|it| Some((it.clone(), planner.source(it)?)));
            Ok(Done {
                member: member.clone(),
                undo: Undo::Reapply(sources.collect()),
                report: member.reloader.rollback(&member.lua)?,
            })
        })
    }

    fn roll_back_patches(&self, step: &Step, inverse: &Change) -> Results {
        let mut reloaded = false;
        let done = self.enact(inverse, |view, changed| {
            // A module that was first loaded after the step has no earlier code to return to.
            reloaded = !self
                .members()
                .iter()
                .all(|it| step.covers(it, view, changed));
            match reloaded {
                true => self.follow(view, changed, Prepared::default(), false),
                false => self.roll_back(step),
            }
        })?;
        if reloaded {
            self.0.history.borrow_mut().clear();
        }
        Ok(done)
    }

    pub(crate) fn run_job(&self, job: Job) {
        match job {
            Job::Saved(mut names, prepared) => {
                let result = self.act(Trigger::Watcher, || {
                    let done = self.follow(&self.scripts().view(), &names, prepared, false)?;
                    self.remember(&done, None);
                    Ok(done)
                });
                if result.is_err() {
                    self.0.shared.refused.lock().append(&mut names);
                }
            }
            Job::Downloaded(change, prepared, verdict) => {
                let result = self.act(Trigger::Server, || self.advance(&change, prepared));
                let _ = verdict.send(result.is_ok());
            }
        }
    }
}

impl Step {
    fn modules_of(&self, member: &Rc<Member>) -> Option<&BTreeSet<String>> {
        let mut touched = self.touched.iter();
        Some(&touched.find(|it| it.0.as_ptr() == Rc::as_ptr(member))?.1)
    }

    /// Whether rolling this step back is all that `member` needs to match `view`.
    fn covers(&self, member: &Rc<Member>, view: &View, changed: &BTreeSet<Name>) -> bool {
        member.prepare(view, changed).is_ok_and(|edits| {
            let touched = |module| {
                self.modules_of(member)
                    .is_some_and(|it| it.contains(module))
            };
            edits.new_patch_files.is_empty() && edits.changed.iter().all(touched)
        })
    }
}
