//! A session's scripts: loading a class's module, and trying again when one that failed has been mended.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use mlua::{Table, Value};
use rustc_hash::FxHashMap;

use super::script::Script;
use crate::bridge;
use crate::engine::Id;
use crate::session::{self, Session};

#[derive(Default)]
pub struct Scripts {
    by_tag: RefCell<FxHashMap<u32, Rc<Script>>>,
    /// Keyed by class and module table. A script holds its table, so that address is not used again.
    tags: RefCell<FxHashMap<(Id, usize), u32>>,
    last_tag: Cell<u32>,
    loading: RefCell<Vec<String>>,
    /// The modules that failed to load, each with whether it is to be tried again.
    broken: RefCell<FxHashMap<String, bool>>,
}

impl Scripts {
    #[inline(always)]
    pub(super) fn with_tag<T>(
        &self,
        tag: u32,
        read: impl FnOnce(&Script) -> Option<T>,
    ) -> Option<T> {
        read(self.by_tag.borrow().get(&tag)?)
    }

    /// Oldest first.
    pub(super) fn all(&self) -> Vec<Rc<Script>> {
        let mut all: Vec<_> = self.by_tag.borrow().values().cloned().collect();
        all.sort_by_key(|script| script.tag);
        all
    }

    /// The script for this class and module. The first call loads the module and hooks the class.
    pub fn find(&self, session: &Session, class: Id, module: &str) -> Result<Rc<Script>, String> {
        self.loading.borrow_mut().push(module.to_owned());
        let value = session::require(session.lua(), module);
        self.loading.borrow_mut().pop();
        let Value::Table(table) = value.map_err(|error| session::message(&error))? else {
            return Err(format!("module '{module}' must return a table"));
        };

        let key = (class, table.to_pointer() as usize);
        if let Some(tag) = self.tags.borrow().get(&key) {
            return Ok(self.by_tag.borrow()[tag].clone());
        }
        self.last_tag.update(|tag| tag + 1);
        let (tag, module) = (self.last_tag.get(), module.to_owned());
        let script = Rc::new(Script {
            tag,
            table: RefCell::new(table),
            class,
            module,
            bound: RefCell::default(),
        });
        self.tags.borrow_mut().insert(key, tag);
        self.by_tag.borrow_mut().insert(tag, script.clone());
        script.hook(&session.binding);
        Ok(script)
    }

    /// As `find`, for when no script is there to be told. A failure is logged once, not once for each object.
    pub fn find_or_log(&self, session: &Session, class: Id, module: &str) -> Option<Rc<Script>> {
        // A module may make an object of its own class as it loads. That object is bound by the next frame.
        if self.broken.borrow().get(module) == Some(&false)
            || self.loading.borrow().iter().any(|it| it == module)
        {
            return None;
        }
        let found = self.find(session, class, module).inspect_err(|error| {
            self.broken.borrow_mut().insert(module.to_owned(), false);
            session.state.failed_to_load(module, error);
            tracing::error!(target: "lua", "{} runs without its script until this is mended: {error}", class.name());
        });
        if found.is_ok() && self.broken.borrow_mut().remove(module).is_some() {
            tracing::warn!(
                "{module} is bound now. Its objects have missed the events that came before, such as ReceiveBeginPlay."
            );
        }
        found.ok()
    }

    /// Follows a module that was taken out of `package.loaded` and run afresh: its objects move to the new table.
    pub fn replace_table(&self, session: &Session, module: &str, table: &Table) {
        let is_behind = |script: &&Rc<Script>| script.module == module && script.table() != *table;
        let behind: Vec<_> = self
            .by_tag
            .borrow()
            .values()
            .filter(is_behind)
            .cloned()
            .collect();
        for script in behind {
            let old = script.table.replace(table.clone());
            let key = |table: &Table| (script.class, table.to_pointer() as usize);
            self.tags.borrow_mut().remove(&key(&old));
            self.tags.borrow_mut().insert(key(table), script.tag);
            script.hook(&session.binding);
            if let Err(error) = session.binding.retarget(script.tag, table) {
                tracing::error!(target: "lua", "{error}");
            }
            session.binding.reloaded();
        }
    }

    pub fn retry_all(&self) {
        self.broken
            .borrow_mut()
            .values_mut()
            .for_each(|retry| *retry = true);
        if !self.broken.borrow().is_empty() {
            bridge::QueueExistingObjects();
        }
    }

    pub fn modules(&self) -> Vec<String> {
        let mut modules: Vec<_> = self
            .all()
            .iter()
            .map(|script| script.module.clone())
            .collect();
        modules.sort();
        modules.dedup();
        modules
    }

    pub fn derive_from(&self, class: Id) -> bool {
        self.by_tag
            .borrow()
            .values()
            .any(|script| script.class.is_subclass_of(class))
    }

    pub fn unhook(&self) {
        self.all().iter().for_each(|script| script.unhook());
    }

    /// Looks every function up again by name, so it also follows a recompiled Blueprint.
    pub fn rehook(&self, session: &Session) {
        self.all()
            .iter()
            .for_each(|script| script.hook(&session.binding));
    }

    pub fn forget_collected(&self) {
        self.tags
            .borrow_mut()
            .retain(|(class, _), _| class.exists());
        self.by_tag
            .borrow_mut()
            .retain(|_, script| script.class.exists());
    }

    pub fn clear(&self) {
        self.unhook();
        self.tags.take();
        self.by_tag.take();
    }

    pub fn status(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for script in self.all() {
            let class = script.class.name();
            lines.push(format!("{class} is bound to {}", script.module));
            let bound = script.bound.borrow();
            let mut overrides: Vec<_> = bound.functions.values().collect();
            overrides.sort_by_key(|it| &it.name);
            for found in overrides {
                let place = super::rebind::place_of(&found.function);
                lines.push(format!("  override {class}.{} from {place}", found.name));
            }
        }
        lines.extend(
            self.broken
                .borrow()
                .keys()
                .map(|module| format!("{module} failed to load")),
        );
        lines
    }
}
