//! The modules of one Lua state, and the history of their reloads.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Lua, Table, Value};
use rustc_hash::FxHashMap;

use crate::hash::{self, Hash};
use crate::live::{Edit, Ledger, Module, Origin, Record, Trace, Transaction};
use crate::plan::{Dirty, Plan};
use crate::searcher::Searcher;
use crate::vm::{self, Tracker, Workshop};
use crate::{Action, Batch, Failure, Host, LoadError, Planner, Report, batch, compile, library};

/// How many reloads can be rolled back.
pub const HISTORY: usize = 32;

/// Reloads the modules of one Lua state. Clones share it.
#[derive(Clone)]
pub struct Reloader(pub(crate) Rc<Shared>);

pub struct Shared {
    pub host: Box<dyn Host>,
    pub searcher: Searcher,
    planner: Planner,
    modules: RefCell<FxHashMap<Rc<str>, Rc<Module>>>,
    /// The names under which each file has been required, by [`hash::module`].
    spellings: RefCell<FxHashMap<Hash, Vec<Rc<str>>>>,
    /// The module whose new statements are running.
    running: RefCell<Option<Rc<Trace>>>,
    busy: Cell<bool>,
    history: RefCell<VecDeque<Record>>,
    tracker: Rc<Tracker>,
    pub ledger: Ledger,
    library: Table,
}

impl Reloader {
    /// Puts our searcher first in `package.searchers` and registers the `luahotfix` module.
    ///
    /// Modules that are already loaded cannot be reloaded. The state's allocator is wrapped, and
    /// must not be replaced afterwards.
    pub fn install(lua: &Lua, host: impl Host) -> mlua::Result<Self> {
        let reloader = Self(Rc::new(Shared {
            tracker: Tracker::install(lua)?,
            host: Box::new(host),
            searcher: Searcher::default(),
            planner: Planner::default(),
            modules: RefCell::default(),
            spellings: RefCell::default(),
            running: RefCell::default(),
            busy: Cell::new(false),
            history: RefCell::default(),
            ledger: Ledger::new(lua)?,
            library: lua.create_table()?,
        }));
        Searcher::install(lua, &reloader)?;
        library::fill(lua, &reloader, &reloader.0.library)?;
        lua.register_module("luahotfix", &reloader.0.library)?;
        Ok(reloader)
    }

    /// The `luahotfix` table, for a host to add to.
    pub fn library(&self, _lua: &Lua) -> mlua::Result<Table> {
        Ok(self.0.library.clone())
    }

    /// A handle for preparing reloads on other threads.
    pub fn planner(&self) -> Planner {
        self.0.planner.clone()
    }

    /// Reloads the named modules, or with no names every module whose text has changed.
    pub fn reload(&self, lua: &Lua, names: &[String]) -> Result<Report, Failure> {
        self.commit(lua, self.edits(lua, names)?)
    }

    /// What [`Reloader::reload`] would do, if the game has changed no value.
    pub fn plan(&self, lua: &Lua, names: &[String]) -> Result<Report, Failure> {
        let edits = batch::complete(lua, self.edits(lua, names)?, [].into_iter())?;
        let modules = edits
            .iter()
            .map(|edit| edit.plan.preview(&edit.module.name));
        Ok(Report {
            action: Action::Plan,
            modules: modules.collect::<Result<_, _>>()?,
        })
    }

    /// Applies what the planner prepared, unless one of its modules has been reloaded since.
    pub fn apply(&self, lua: &Lua, batch: Batch) -> Result<Report, Failure> {
        let mut edits = Vec::new();
        for prepared in batch.0 {
            let module = self.0.modules.borrow().get(&*prepared.module).cloned();
            let Some(module) =
                module.filter(|module| Arc::ptr_eq(&module.version(), &prepared.plan.old))
            else {
                return Err(prepared.plan.new.source.failure(
                    None,
                    "the module changed while this reload was being prepared",
                ));
            };
            edits.push(Edit {
                module,
                plan: prepared.plan,
                chunk: vm::load_compiled(lua, &prepared.bytecode)?,
            });
        }
        self.commit(lua, edits)
    }

    /// Returns to the code before the last reload, and keeps the state.
    pub fn rollback(&self, lua: &Lua) -> Result<Report, Failure> {
        let _busy = self.enter()?;
        let record = self.0.history.borrow_mut().pop_back();
        let record = record.ok_or_else(|| Failure::new("there is no reload to roll back"))?;
        let rolled_back = Workshop::new(lua, &self.0.tracker)
            .map_err(Failure::from)
            .and_then(|workshop| {
                let transaction = Transaction::new(&workshop, &self.0.ledger, &self.0.running)?;
                let report = transaction.roll_back(&record);
                self.conclude(lua, transaction, report)
            });
        if rolled_back.is_err() {
            self.0.history.borrow_mut().push_back(record);
        }
        rolled_back.map(|(report, _)| report)
    }

    /// The top-level statement that is running, in a module's first load or in a reload.
    pub fn origin(&self, lua: &Lua) -> Option<Origin> {
        let reloading = self.0.running.borrow().clone();
        self.0
            .searcher
            .origin(lua, reloading.is_some())
            .or_else(|| reloading?.origin(0))
    }

    /// Takes our wrapper off the allocator. Call it just before dropping a state that mlua owns,
    /// which frees its allocator's bookkeeping only if it finds that allocator in place.
    pub fn close(&self) {
        self.0.tracker.remove();
    }

    pub(crate) fn is_running_statements(&self) -> bool {
        self.0.running.borrow().is_some()
    }

    pub(crate) fn knows(&self, module: &str) -> bool {
        self.0
            .spellings
            .borrow()
            .contains_key(&hash::module(module))
    }

    /// Starts to track a module, in place of any earlier one of that name.
    pub(crate) fn register(&self, module: Module) {
        let name = module.name.clone();
        self.0.planner.record(&name, module.version());
        let replaced = self
            .0
            .modules
            .borrow_mut()
            .insert(name.clone(), Rc::new(module));
        match replaced {
            Some(replaced) => replaced.retire(),
            None => self
                .0
                .spellings
                .borrow_mut()
                .entry(hash::module(&name))
                .or_insert_with(|| Vec::with_capacity(1))
                .push(name),
        }
    }

    fn edits(&self, lua: &Lua, names: &[String]) -> Result<Vec<Edit>, Failure> {
        let mut edits = Vec::new();
        for module in self.select(lua, names)? {
            let running = module.version();
            let source = match self.0.searcher.load(lua, &*self.0.host, &module.name) {
                Ok(source) if source.text != running.source.text => source,
                Err(LoadError::Unreadable(cause)) => {
                    return Err(running.source.failure(None, cause));
                }
                Err(LoadError::Missing(tried)) if !names.is_empty() => {
                    return Err(running
                        .source
                        .failure(None, format!("the file is gone:\n\t{}", tried.join("\n\t"))));
                }
                _ => continue,
            };
            let chunk = compile(lua, &source)?;
            edits.push(Edit {
                plan: Plan::new(running, source, Dirty::new(&module.name))?,
                module,
                chunk,
            });
        }
        Ok(edits)
    }

    /// The loaded modules of those names, or all of them, in the order in which they were loaded.
    fn select(&self, lua: &Lua, names: &[String]) -> Result<Vec<Rc<Module>>, Failure> {
        let mut selected = Vec::new();
        for name in names {
            let spellings = self.0.spellings.borrow().get(&hash::module(name)).cloned();
            let modules = spellings.ok_or_else(|| self.untracked(lua, name))?;
            selected.extend(
                modules
                    .iter()
                    .map(|spelling| self.0.modules.borrow()[spelling].clone()),
            );
        }
        if names.is_empty() {
            selected.extend(self.0.modules.borrow().values().cloned());
        }
        selected.sort_unstable_by_key(|module| module.order);
        selected.dedup_by_key(|module| module.order);
        Ok(selected)
    }

    fn untracked(&self, lua: &Lua, name: &str) -> Failure {
        let loaded = lua
            .named_registry_value::<Table>("_LOADED")
            .and_then(|loaded| loaded.raw_get::<Value>(name));
        Failure::new(match loaded {
            _ if self.0.searcher.is_loading(name) => {
                format!("module '{name}' has not finished loading, so it cannot be reloaded")
            }
            Ok(value) if !value.is_nil() => format!(
                "module '{name}' was loaded before luahotfix or by another searcher, so it cannot be reloaded"
            ),
            _ if name.to_lowercase().ends_with(".lua") => {
                format!("module '{name}' is not loaded; name it as require does, without .lua")
            }
            _ => format!("module '{name}' is not loaded"),
        })
    }

    fn commit(&self, lua: &Lua, edits: Vec<Edit>) -> Result<Report, Failure> {
        let _busy = self.enter()?;
        if edits.is_empty() {
            return Ok(Report {
                action: Action::Reload,
                modules: Vec::new(),
            });
        }
        let edits = batch::complete(lua, edits, self.0.modules.borrow().values())?;
        let workshop = Workshop::new(lua, &self.0.tracker)?;
        let transaction = Transaction::new(&workshop, &self.0.ledger, &self.0.running)?;
        let report = transaction.reload(&edits);
        let (report, record) = self.conclude(lua, transaction, report)?;
        let mut history = self.0.history.borrow_mut();
        if history.len() == HISTORY {
            history.pop_front();
        }
        history.push_back(record);
        Ok(report)
    }

    /// Has the host rebind, and then keeps everything or nothing.
    fn conclude(
        &self,
        lua: &Lua,
        transaction: Transaction,
        report: Result<Report, Failure>,
    ) -> Result<(Report, Record), Failure> {
        let rebind = |mut report| {
            self.0
                .host
                .rebind(lua, &mut report)
                .map(|()| report)
                .map_err(Failure::new)
        };
        match report.and_then(rebind) {
            Ok(report) => {
                let record = transaction.commit();
                for (module, _) in &record.previous {
                    if self
                        .0
                        .modules
                        .borrow()
                        .get(&module.name)
                        .is_some_and(|current| Rc::ptr_eq(current, module))
                    {
                        self.0.planner.record(&module.name, module.version());
                    }
                }
                Ok((report, record))
            }
            Err(mut failure) => {
                if let Err(error) = transaction.undo() {
                    failure.cause += &format!(
                        "; and it could not be fully undone: {}",
                        Failure::from(error)
                    );
                }
                Err(failure)
            }
        }
    }

    fn enter(&self) -> Result<Busy<'_>, Failure> {
        match self.0.busy.replace(true) {
            true => Err(Failure::new("a reload is already being applied")),
            false => Ok(Busy(&self.0.busy)),
        }
    }
}

struct Busy<'a>(&'a Cell<bool>);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.set(false);
    }
}
