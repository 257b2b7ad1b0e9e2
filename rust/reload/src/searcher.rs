//! Loads modules for `require`, in a way that lets them be reloaded.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use mlua::{Function, IntoLuaMulti, Lua, LuaString, MultiValue, Table, Value};

use crate::instrument::event;
use crate::live::{Load, Origin};
use crate::text::message;
use crate::{Host, LoadError, Reloader, Source, vm};

/// Events of our own for a module's callback, around those of [`crate::instrument`].
const BEGIN: i64 = -1;
const FINISH: i64 = -2;

#[derive(Default)]
pub struct Searcher {
    /// What `set_loader` was given.
    pub loader: RefCell<Option<Function>>,
    /// Modules that have started and not finished. One that failed stays until it is tried again.
    loading: RefCell<Vec<Loading>>,
    finished: Cell<u64>,
}

struct Loading {
    load: Rc<Load>,
    chunk: Value,
    /// Whether a reload's statement required it.
    in_reload: bool,
}

impl Searcher {
    pub fn install(lua: &Lua, reloader: &Reloader) -> mlua::Result<()> {
        let reloader = reloader.clone();
        let find = lua.create_function(move |lua, name: LuaString| {
            find(lua, &reloader, &name.to_string_lossy())
        })?;
        let searcher: Function =
            vm::load_own(lua, include_str!("searcher.lua"))?.call((find, BEGIN, FINISH))?;
        let package: Table = lua
            .named_registry_value::<Table>("_LOADED")?
            .get("package")?;
        package.get::<Table>("searchers")?.raw_insert(1, searcher)
    }

    /// The text of a module: from the script's own loader if that knows it, or else from the host.
    pub fn load(&self, lua: &Lua, host: &dyn Host, module: &str) -> Result<Source, LoadError> {
        let loader = self.loader.borrow().clone();
        let answer = loader.map(|loader| loader.call::<(Value, Option<LuaString>)>(module));
        match answer
            .transpose()
            .map_err(|error| LoadError::Unreadable(message(&error)))?
        {
            Some((Value::String(text), name)) => {
                let name = name.map_or_else(|| module.into(), |name| name.to_string_lossy());
                let file = name.strip_prefix(['@', '=']).unwrap_or(&name).into();
                Ok(Source {
                    text: (*text.as_bytes()).into(),
                    file,
                })
            }
            None | Some((Value::Nil | Value::Boolean(false), _)) => host.load(lua, module),
            Some((other, _)) => Err(LoadError::Unreadable(format!(
                "the loader returned a {}, not Lua source",
                other.type_name()
            ))),
        }
    }

    pub fn is_loading(&self, module: &str) -> bool {
        self.loading
            .borrow()
            .iter()
            .any(|loading| *loading.load.trace.module == *module)
    }

    /// The running statement of the innermost module that is being loaded.
    pub fn origin(&self, lua: &Lua, in_reload: bool) -> Option<Origin> {
        let frame = |level| {
            lua.inspect_stack(level, |frame| {
                (frame.function().to_pointer(), frame.current_line())
            })
        };
        if self.loading.borrow().is_empty() {
            return None;
        }
        (0..).map_while(frame).find_map(|(function, line)| {
            let loading = self.loading.borrow();
            let found = loading.iter().find(|loading| {
                loading.chunk.to_pointer() == function && loading.in_reload == in_reload
            })?;
            Some(found.load.trace.origin(line.unwrap_or(0) as u32))
        })?
    }

    fn forget(&self, module: &str) -> Option<Loading> {
        let mut loading = self.loading.borrow_mut();
        let place = loading
            .iter()
            .position(|loading| *loading.load.trace.module == *module)?;
        Some(loading.swap_remove(place))
    }
}

fn find(lua: &Lua, reloader: &Reloader, name: &str) -> mlua::Result<MultiValue> {
    let refuse = |cause: &dyn std::fmt::Display| {
        (false, format!("error loading module '{name}':\n\t{cause}")).into_lua_multi(lua)
    };
    let source = match reloader.0.searcher.load(lua, &*reloader.0.host, name) {
        Ok(source) => source,
        Err(LoadError::Missing(tried)) if tried.is_empty() => return Ok(MultiValue::new()),
        Err(LoadError::Missing(tried)) => {
            return (
                Value::Nil,
                format!("{}{}", vm::MISS_PREFIX, tried.join("\n\t")),
            )
                .into_lua_multi(lua);
        }
        Err(LoadError::Unreadable(cause)) => return refuse(&cause),
    };
    let file = source.file.clone();
    let load = Rc::new(Load::new(name, source, reloader.knows(name)));
    let (own, reloader) = (load.clone(), reloader.clone());
    let callback =
        lua.create_function(move |lua, call: (i64, usize, MultiValue)| match call.0 {
            BEGIN | FINISH => bracket(lua, &reloader, &own, call.0, call.2),
            event::SURVEY => own
                .survey(lua, &reloader.0.ledger, call.1, &call.2)
                .map(|()| call.2),
            event::GLOBAL => own
                .global(lua, &reloader.0.ledger, call.1, &call.2)
                .map(|()| call.2),
            _ => own.trace.receive(lua, call),
        })?;
    match load.compile(lua, &callback) {
        Ok(chunk) => (chunk, file, callback).into_lua_multi(lua),
        Err(failure) => refuse(&failure),
    }
}

/// Notes that a module's chunk is about to run, or has returned `values`.
fn bracket(
    lua: &Lua,
    reloader: &Reloader,
    load: &Rc<Load>,
    event: i64,
    values: MultiValue,
) -> mlua::Result<MultiValue> {
    let (searcher, name) = (&reloader.0.searcher, &*load.trace.module);
    let mut first = values.front().cloned().unwrap_or(Value::Nil);
    let earlier = searcher.forget(name);
    if event == BEGIN {
        // What a failed attempt registered must not be there twice.
        earlier.inspect(|failed| drop(failed.load.trace.findings.take()));
        let in_reload = reloader.is_running_statements();
        searcher.loading.borrow_mut().push(Loading {
            load: load.clone(),
            chunk: first,
            in_reload,
        });
        return Ok(values);
    }
    if let Some(Value::Function(chunk)) = earlier.map(|loading| loading.chunk) {
        load.follow_environment(lua, &chunk)?;
    }
    if first.is_nil() {
        first = lua
            .named_registry_value::<Table>("_LOADED")?
            .raw_get(name)?;
    }
    let order = searcher.finished.replace(searcher.finished.get() + 1);
    reloader.register(load.finish(first.clone(), order));
    reloader.0.host.loaded(lua, name, &first);
    Ok(values)
}
