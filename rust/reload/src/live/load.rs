//! A module's first run.

use std::rc::Rc;
use std::sync::Arc;

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, Value};

use super::module::{FirstRun, Module};
use super::trace::Trace;
use crate::outline::Outline;
use crate::syntax::Depth;
use crate::version::Version;
use crate::{Failure, Source, compile, instrument, text, vm};

/// A module that has been found, and has not finished running.
pub struct Load {
    pub trace: Trace,
    source: Source,
    /// The chunk's functions and `_ENV`. A chunk that could not be instrumented has none.
    shelf: std::cell::OnceCell<Function>,
}

impl Load {
    pub fn new(module: &str, source: Source) -> Self {
        Self {
            trace: Trace::new(module.into()),
            source,
            shelf: Default::default(),
        }
    }

    /// The chunk to run. Its added calls go to `callback`.
    pub fn compile(&self, lua: &Lua, callback: &Function) -> Result<Function, Failure> {
        self.source.admit()?;
        let code = self.source.code();
        if let Ok(outline) = Outline::read(code, Depth::TopLevel)
            && let Ok(chunk) =
                self.source
                    .load(lua, &instrument::module(code, &outline), ChunkMode::Text)
        {
            let shelf = vm::shelve(lua, &chunk, &instrument::real_functions(&outline), callback);
            let shelf = shelf.map_err(|error| self.source.failure(None, text::message(&error)))?;
            self.shelf.get_or_init(|| shelf);
            return Ok(chunk);
        }
        // Either the file has a mistake, or it is so close to one of Lua's limits that only the
        // original fits. Then it still runs, but cannot be reloaded.
        compile(lua, &self.source)
    }

    /// A `setfenv` or `module` in the style of Lua 5.1 gives a running chunk another `_ENV`.
    pub fn follow_environment(&self, lua: &Lua, chunk: &Function) -> mlua::Result<()> {
        let Some(shelf) = self.shelf.get() else {
            return Ok(());
        };
        let mut cells = vm::Cell::all(lua, shelf)?
            .into_iter()
            .zip(vm::Cell::all(lua, chunk)?);
        cells.try_for_each(|(ours, theirs)| ours.join(lua, &theirs))
    }

    pub fn finish(&self, value: Value, order: u64) -> Module {
        let mut findings = self.trace.findings.take();
        findings.holds.shrink_to_fit();
        findings.values.shrink_to_fit();
        let first = self.shelf.get().map(|shelf| FirstRun {
            shelf: shelf.clone(),
            findings,
            value,
        });
        Module::new(
            Rc::clone(&self.trace.module),
            order,
            Arc::new(Version::new(self.source.clone())),
            first,
        )
    }
}
