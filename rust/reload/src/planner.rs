//! Prepares reloads away from the game's thread.

use std::sync::Arc;

use mlua::{Lua, LuaOptions, StdLib};
use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use crate::plan::{Dirty, Plan};
use crate::version::Version;
use crate::{Failure, ModuleReport, Source, compile};

/// The texts that one Lua state runs, readable from any thread.
#[derive(Clone, Default)]
pub struct Planner(Arc<RwLock<FxHashMap<String, Arc<Version>>>>);

/// Edits that are compiled and planned, for [`crate::Reloader::apply`].
#[derive(Default)]
pub struct Batch(pub(crate) Vec<Prepared>);

pub struct Prepared {
    pub module: String,
    pub plan: Plan,
    pub bytecode: Vec<u8>,
}

impl Batch {
    /// Whether no loaded module has changed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For code that must go: a statement or a hook that fails is reported, and the rest is applied.
    pub fn insist(&mut self) {
        self.0.iter_mut().for_each(|it| it.plan.insists = true);
    }
}

impl Planner {
    /// The loaded modules by name, with the text that runs.
    pub fn modules(&self) -> Vec<(String, Source)> {
        let versions = self.0.read();
        let mut all: Vec<_> = versions
            .iter()
            .map(|(name, version)| (name.clone(), version.source.clone()))
            .collect();
        all.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        all
    }

    /// The text that one module runs.
    pub fn source(&self, module: &str) -> Option<Source> {
        self.0
            .read()
            .get(module)
            .map(|version| version.source.clone())
    }

    /// Compiles and compares new texts. Modules that are unchanged or not loaded are left out.
    pub fn prepare(&self, edits: Vec<(String, Source)>) -> Result<Batch, Failure> {
        let edits: FxHashMap<_, _> = edits.into_iter().collect();
        let mut edits: Vec<_> = edits.into_iter().collect();
        edits.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        let mut batch = Batch::default();
        let scratch = scratch()?;
        for (module, source) in edits {
            let running = self.0.read().get(&module).cloned();
            if let Some(running) = running.filter(|running| running.source.text != source.text) {
                let bytecode = compile(&scratch, &source)?.dump(false);
                batch.0.push(Prepared {
                    plan: Plan::new(running, source, Dirty::new(&module))?,
                    module,
                    bytecode,
                });
            }
        }
        Ok(batch)
    }

    pub(crate) fn record(&self, module: &str, version: Arc<Version>) {
        self.0.write().insert(module.into(), version);
    }
}

fn scratch() -> mlua::Result<Lua> {
    Lua::new_with(StdLib::NONE, LuaOptions::default())
}

/// Whether a script is Lua source that compiles, within the limits.
pub fn check(source: &Source) -> Result<(), Failure> {
    thread_local!(static SCRATCH: mlua::Result<Lua> = scratch());
    SCRATCH.with(|lua| compile(lua.as_ref().map_err(Clone::clone)?, source).map(drop))
}

/// What reloading from `old` to `new` would do in a game that has changed no value.
pub fn plan(module: &str, old: &Source, new: &Source) -> Result<ModuleReport, Failure> {
    check(old)?;
    check(new)?;
    let old = Version::new(old.clone(), Box::default());
    Plan::new(Arc::new(old), new.clone(), Dirty::new(module))?.preview(module)
}
