//! `luahotfix.patch`: functions replaced on classes that have no script.
//!
//! A patch is a wish, kept by name. It is in force while the statement that made it stands and its class is loaded.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use luahotfix_reload::{Note, Origin, Outcome, Report};
use mlua::{Function, Value};
use rustc_hash::FxHashMap;

use super::call::Target;
use super::link::{Hold, Link, Scope};
use super::rebind::{caution, place_of};
use crate::binding::Object;
use crate::engine::Id;
use crate::game;
use crate::session::Session;

#[derive(Default)]
pub struct Patches {
    /// Oldest first, here and in each stack.
    all: RefCell<Vec<Rc<Patch>>>,
    stacks: RefCell<FxHashMap<Target, Vec<Rc<Link>>>>,
    last_serial: Cell<u64>,
}

struct Patch {
    serial: u64,
    scope: Scope,
    name: String,
    function: Function,
    /// The file-level statements that made it and that took it off, if such did.
    made_by: Option<Origin>,
    removed_by: RefCell<Vec<Origin>>,
    in_force: RefCell<Option<(Rc<Link>, Hold)>>,
    /// Whether it stood when a report last looked.
    reported: Cell<bool>,
    /// Its limit, until that has been said once.
    caution: Cell<Option<String>>,
    /// Why it could not be applied to a class that loaded later.
    refusal: RefCell<Option<String>>,
}

impl Patch {
    fn stands(&self) -> bool {
        self.made_by.as_ref().is_none_or(Origin::is_live)
            && !self.removed_by.borrow().iter().any(Origin::is_live)
    }

    fn label(&self) -> String {
        format!("{}.{}", self.scope, self.name)
    }

    fn link(&self, session: &Rc<Session>) -> Result<(), String> {
        if self.in_force.borrow().is_none() && !game::is_suspended() {
            let linked = Link::new(
                session,
                &self.scope,
                &self.name,
                &self.function,
                self.serial,
            );
            self.in_force.replace(
                linked.map_err(|reason| format!("cannot patch {}: {reason}", self.label()))?,
            );
        }
        Ok(())
    }

    /// What a reader should know beyond the fact that it stands.
    fn remark(&self) -> Option<String> {
        match (&*self.in_force.borrow(), &*self.refusal.borrow()) {
            (Some((_, hold)), _) => hold.caution(),
            (None, Some(refusal)) => Some(refusal.clone()),
            (None, None) => Some("waiting for its class to load".to_owned()),
        }
    }

    fn class(&self) -> Option<Id> {
        self.in_force.borrow().as_ref()?.0.layer.class
    }
}

impl Patches {
    /// The newest patch below `below` that applies to this call.
    #[inline(always)]
    pub(super) fn next(
        &self,
        target: Target,
        object: Option<Object>,
        below: u64,
    ) -> Option<Rc<Link>> {
        let stacks = self.stacks.borrow();
        if stacks.is_empty() {
            return None;
        }
        let mut stack = stacks.get(&target)?.iter().rev();
        stack
            .find(|link| link.layer.serial < below && link.covers(object))
            .cloned()
    }

    pub fn add(
        &self,
        session: &Rc<Session>,
        class: &Value,
        name: &str,
        function: Function,
    ) -> Result<bool, String> {
        self.last_serial.update(|serial| serial + 1);
        let patch = Rc::new(Patch {
            serial: self.last_serial.get(),
            scope: Scope::read(session, class)?,
            name: name.to_owned(),
            function,
            made_by: session.state.reloader().origin(session.lua()),
            removed_by: RefCell::default(),
            in_force: RefCell::default(),
            reported: Cell::new(false),
            caution: Cell::default(),
            refusal: RefCell::default(),
        });
        patch.link(session)?;
        if let Some((link, hold)) = &*patch.in_force.borrow() {
            patch.caution.set(hold.caution());
            self.stacks
                .borrow_mut()
                .entry(link.layer.target)
                .or_default()
                .push(link.clone());
        }
        self.all.borrow_mut().push(patch);
        Ok(true)
    }

    /// Takes off the newest patch. If a file's statement does it, deleting that statement brings the patch back.
    pub fn remove(&self, session: &Rc<Session>, class: &Value, name: &str) -> Result<bool, String> {
        let scope = Scope::read(session, class)?;
        let is_meant = |patch: &Rc<Patch>| {
            patch.scope == scope && patch.name.eq_ignore_ascii_case(name) && patch.stands()
        };
        let Some(index) = self.all.borrow().iter().rposition(is_meant) else {
            return Ok(false);
        };
        match session.state.reloader().origin(session.lua()) {
            Some(statement) => self.all.borrow()[index]
                .removed_by
                .borrow_mut()
                .push(statement),
            None => drop(self.all.borrow_mut().remove(index)),
        }
        self.settle(session);
        Ok(true)
    }

    /// The patches' part of a rebind.
    pub fn follow(&self, session: &Rc<Session>, report: &mut Report) -> Result<(), String> {
        let all = self.all.borrow().clone();
        for patch in all
            .iter()
            .filter(|patch| patch.stands() && patch.refusal.borrow().is_none())
        {
            patch.link(session)?;
        }
        for patch in all
            .iter()
            .filter(|patch| patch.reported.replace(patch.stands()) != patch.stands())
        {
            if let Some(origin) = &patch.made_by
                && let Some(module) = report
                    .modules
                    .iter_mut()
                    .find(|module| module.name == origin.module())
            {
                let (subject, line) = (format!("patch of {}", patch.label()), origin.line());
                let outcome = if patch.stands() {
                    Outcome::Ran
                } else {
                    Outcome::Removed
                };
                module
                    .notes
                    .push(match patch.caution.take().filter(|_| patch.stands()) {
                        Some(reason) => caution(&subject, line, reason),
                        None => Note {
                            line,
                            subject,
                            outcome,
                            reason: patch.remark().filter(|_| patch.stands()),
                        },
                    });
            }
        }
        self.settle(session);
        Ok(())
    }

    /// Puts in force exactly the patches that stand and whose classes are loaded.
    pub fn settle(&self, session: &Rc<Session>) {
        self.all
            .borrow_mut()
            .retain(|patch| !patch.made_by.as_ref().is_some_and(Origin::is_gone));
        let all = self.all.borrow().clone();
        let mut stacks = FxHashMap::<_, Vec<_>>::default();
        for patch in &all {
            if !patch.stands() || patch.class().is_some_and(|class| !class.exists()) {
                patch.in_force.take();
            }
            if patch.stands() {
                let refusal = patch.link(session).err();
                if let (None, Some(reason)) = (patch.refusal.replace(refusal.clone()), refusal) {
                    tracing::error!(target: "lua", "{}: {reason}", place_of(&patch.function));
                }
            }
            if let Some((link, _)) = &*patch.in_force.borrow() {
                stacks
                    .entry(link.layer.target)
                    .or_default()
                    .push(link.clone());
            }
        }
        self.stacks.replace(stacks);
    }

    /// Says what no report has, for the patches made outside a reload.
    pub fn log_cautions(&self) {
        for patch in self.all.borrow().iter().filter(|patch| patch.stands()) {
            patch.reported.set(true);
            if let Some(reason) = patch.caution.take() {
                tracing::warn!("Patch of {}: {reason}", patch.label());
            }
        }
    }

    pub fn derive_from(&self, class: Id) -> bool {
        self.all
            .borrow()
            .iter()
            .any(|patch| patch.class().is_some_and(|it| it.is_subclass_of(class)))
    }

    pub fn unlink(&self) {
        self.stacks.take();
        self.all
            .borrow()
            .iter()
            .for_each(|patch| drop(patch.in_force.take()));
    }

    pub fn clear(&self) {
        self.unlink();
        self.all.take();
    }

    pub fn status(&self) -> Vec<String> {
        let all = self.all.borrow();
        let lines = all.iter().filter(|patch| patch.stands()).map(|patch| {
            let remark = patch
                .remark()
                .map(|text| format!(" ({text})"))
                .unwrap_or_default();
            format!(
                "patch {} from {}{remark}",
                patch.label(),
                place_of(&patch.function)
            )
        });
        lines.collect()
    }
}
