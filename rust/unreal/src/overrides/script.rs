//! One class bound to one module, and the functions that the module overrides on it.

use std::cell::RefCell;
use std::rc::Rc;

use luahotfix_reload::Kind;
use mlua::{Function, Table};
use rustc_hash::FxHashMap;

use super::classify::{Role, classify};
use super::hooks::{self, Hook};
use crate::binding::{self, Binding, Callee};
use crate::engine::Id;
use crate::game;

/// All the objects of a class that use a module share one of these, so a rebind never visits objects.
pub struct Script {
    /// What the binding remembers for each of those objects.
    pub tag: u32,
    pub(super) table: RefCell<Table>,
    pub(super) class: Id,
    pub(super) module: String,
    pub(super) bound: RefCell<Overrides>,
}

#[derive(Default)]
pub(super) struct Overrides {
    /// Keyed by the function that the class itself finds under the name. A parent call names another function,
    /// so it runs the parent's own body and does not come back to Lua.
    pub functions: FxHashMap<Id, Override>,
    /// The names that the engine will not call, though they look as if it would.
    pub left_out: Vec<LeftOut>,
}

pub(super) struct Override {
    pub name: String,
    pub kind: Kind,
    pub function: Function,
    callee: Rc<Callee>,
    hooks: Vec<Rc<Hook>>,
}

pub(super) struct LeftOut {
    pub name: String,
    pub reason: String,
    /// Whether a reload that brings it is refused.
    pub is_error: bool,
}

impl Script {
    pub fn table(&self) -> Table {
        self.table.borrow().clone()
    }

    #[inline(always)]
    pub(super) fn callee(&self, function: Id) -> Option<Rc<Callee>> {
        self.bound
            .borrow()
            .functions
            .get(&function)
            .map(|it| it.callee.clone())
    }

    /// Classifies the module's functions as they are now, and takes the hooks that they need.
    pub(super) fn survey(&self, binding: &Binding) -> Overrides {
        let mut found = Overrides::default();
        for (name, function) in binding::functions(&self.table()) {
            let (reason, is_error) = match classify(self.class, &name) {
                Role::Lua => continue,
                // Names that differ only in case are one name to the engine; the nearest module's counts.
                Role::Override(member) if found.functions.contains_key(&member.id()) => continue,
                Role::Override(member) => {
                    match if game::is_suspended() {
                        Ok(Vec::new())
                    } else {
                        hooks::hold(member)
                    } {
                        Ok(hooks) => {
                            let (kind, callee) =
                                (member.kind(), Rc::new(binding.callee(&function)));
                            found.functions.insert(
                                member.id(),
                                Override {
                                    name,
                                    kind,
                                    function,
                                    callee,
                                    hooks,
                                },
                            );
                            continue;
                        }
                        Err(reason) => (reason, true),
                    }
                }
                Role::Unreachable(reason) => (reason, false),
                Role::Forbidden(reason) => (reason, true),
            };
            let class = self.class.name();
            let reason = if is_error {
                format!("{name} cannot be overridden on {class}: {reason}")
            } else {
                reason
            };
            found.left_out.push(LeftOut {
                name,
                reason,
                is_error,
            });
        }
        found
    }

    /// Binds whatever can be bound, and logs what newly cannot.
    pub(super) fn hook(&self, binding: &Binding) {
        let found = self.survey(binding);
        for LeftOut {
            reason, is_error, ..
        } in found.newly_left_out(&self.bound.borrow())
        {
            match is_error {
                true => tracing::error!(target: "lua", "{}: {reason}", self.module),
                false => tracing::warn!("{}: {reason}", self.module),
            }
        }
        self.bound.replace(found);
    }

    pub(super) fn unhook(&self) {
        self.bound
            .borrow_mut()
            .functions
            .values_mut()
            .for_each(|it| it.hooks.clear());
    }
}

impl Overrides {
    pub fn newly_left_out<'a>(&'a self, before: &'a Self) -> impl Iterator<Item = &'a LeftOut> {
        self.left_out
            .iter()
            .filter(|now| before.left_out.iter().all(|old| old.name != now.name))
    }
}
