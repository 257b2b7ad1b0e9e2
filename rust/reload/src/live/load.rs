//! A module's first run.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, MultiValue, Value};

use super::Ledger;
use super::module::{FirstRun, Module};
use super::trace::Trace;
use crate::outline::{Earlier, KeyForm, Outline};
use crate::plan::imports;
use crate::syntax::Depth;
use crate::version::Version;
use crate::{Failure, Source, compile, instrument, text, vm};

/// A module that has been found, and has not finished running.
pub struct Load {
    pub trace: Trace,
    source: Source,
    /// The chunk's functions and `_ENV`. A chunk that could not be instrumented has none.
    shelf: OnceCell<Function>,
    outline: RefCell<Outline>,
    /// Whether the module has run before, so that what it finds in other tables may be its own.
    is_repeat: bool,
}

impl Load {
    pub fn new(module: &str, source: Source, is_repeat: bool) -> Self {
        Self {
            trace: Trace::new(module.into()),
            source,
            shelf: OnceCell::new(),
            outline: RefCell::default(),
            is_repeat,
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
            self.outline.replace(outline);
            return Ok(chunk);
        }
        // Either the file has a mistake, or it is so close to one of Lua's limits that only the
        // original fits. Then it still runs, but cannot be reloaded.
        compile(lua, &self.source)
    }

    /// Notes what the places of a survey hold.
    pub fn survey(
        &self,
        lua: &Lua,
        ledger: &Ledger,
        id: usize,
        place: &MultiValue,
    ) -> mlua::Result<()> {
        let outline = self.outline.borrow();
        let Some(survey) = outline.history.surveys.get(id) else {
            return Ok(());
        };
        let [table, computed] = [0, 1].map(|at| place.get(at).unwrap_or(&Value::Nil));
        for &slot in &survey.slots {
            let key = match outline.key(slot).map(|key| key.form) {
                Some(KeyForm::Word(word)) => {
                    Value::String(lua.create_string(word.of(self.source.code()))?)
                }
                Some(_) => computed.clone(),
                None => Value::Nil,
            };
            let prior = match (survey.kind, table) {
                (Earlier::Own, _) if outline.key(slot).is_none() => table.clone(),
                (Earlier::Default | Earlier::Foreign, _) if self.is_repeat => break,
                (Earlier::Default, Value::Table(table)) => table.raw_get(key)?,
                // It is about to be read anyway. Otherwise no metamethod may notice us.
                _ if outline.history.rereads(slot) => ledger.read(table, &key, false)?,
                _ => ledger.peek(table, &key)?,
            };
            if survey.kind == Earlier::Own || !prior.is_nil() {
                self.trace.findings.borrow_mut().priors.push((slot, prior));
            }
        }
        Ok(())
    }

    /// Notes the table that has just been put in a global of `env`.
    pub fn global(
        &self,
        lua: &Lua,
        ledger: &Ledger,
        id: usize,
        env: &MultiValue,
    ) -> mlua::Result<()> {
        let outline = self.outline.borrow();
        if let Some(&slot) = outline.history.globals.get(id)
            && let Some(KeyForm::Word(word)) = outline.key(slot).map(|key| key.form)
            && let Some(Value::Table(env)) = env.front()
            && let Some(made) =
                ledger.made(&env.raw_get(lua.create_string(word.of(self.source.code()))?)?)?
        {
            self.trace.findings.borrow_mut().made.push((slot, made));
        }
        Ok(())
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
        let imports = imports(&self.outline.take());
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
            Arc::new(Version::new(self.source.clone(), imports)),
            first,
        )
    }
}
