//! One game instance's Lua state, and what it answers to the runtime and to the binding.

use std::cell::OnceCell;
use std::rc::{Rc, Weak};

use luahotfix_reload::{Action, Failure, ModuleReport, Origin, Report};
use luahotfix_runtime::{Binder, Runtime, State, Trigger};
use mlua::{Lua, MultiValue, Table, Value};

use crate::binding::{Arguments, Binding, Host, Object};
use crate::bridge::{self, ELuaCommand};
use crate::engine::{self, Id};
use crate::overrides::{Patches, Script, Scripts};
use crate::{game, library, report};

pub struct Session {
    pub game_instance: Id,
    pub scripts: Scripts,
    pub patches: Patches,
    pub binding: Binding,
    /// Last, so that it outlives the Lua values above.
    pub state: State,
}

/// How what lives inside the Lua state finds its session, without keeping it open.
#[derive(Clone, Default)]
pub struct Handle(Rc<OnceCell<Weak<Session>>>);

impl Handle {
    pub fn get(&self) -> Result<Rc<Session>, String> {
        let session = self.0.get().and_then(Weak::upgrade);
        session.ok_or_else(|| "this Lua state is closing".to_owned())
    }
}

impl Session {
    pub fn open(runtime: &Runtime, game_instance: Id) -> mlua::Result<Rc<Self>> {
        let handle = Handle::default();
        let state = runtime.open(handle.clone())?;
        let binding = Binding::install(state.lua(), handle.clone())?;
        library::install(&state, &handle)?;
        let (scripts, patches) = Default::default();
        let session = Rc::new(Self {
            game_instance,
            scripts,
            patches,
            binding,
            state,
        });
        handle.0.get_or_init(|| Rc::downgrade(&session));
        Ok(session)
    }

    pub fn close(&self) {
        self.scripts.clear();
        self.patches.clear();
        self.binding.close();
    }

    pub fn lua(&self) -> &Lua {
        self.state.lua()
    }

    pub fn tick(&self) {
        self.binding.tick();
        self.patches.log_cautions();
    }

    /// Gives the object its `self` and runs `Initialize`.
    pub fn attach(&self, object: Object, script: &Script) {
        // Loading the module may have brought the object into Lua, and so bound it.
        if self
            .binding
            .bound(object)
            .is_none_or(|bound| bound.tag != script.tag)
            && let Err(error) = self.binding.bind(object, &script.table(), script.tag)
        {
            tracing::error!(target: "lua", "{error}");
        }
    }

    /// Brings the bindings up to date with these modules, or with all, and reloads nothing.
    pub fn module_hotfixed(self: &Rc<Self>, modules: &[String]) -> Result<Report, Failure> {
        let names = if modules.is_empty() {
            self.scripts.modules()
        } else {
            modules.to_vec()
        };
        let mut report = Report {
            action: Action::Reload,
            modules: Vec::new(),
        };
        let planner = self.state.reloader().planner();
        let result = names.iter().try_for_each(|name| {
            let source = planner
                .source(name)
                .ok_or_else(|| format!("module '{name}' is not loaded"))?;
            report.modules.push(ModuleReport {
                name: name.clone(),
                file: source.file,
                ..Default::default()
            });
            Ok(())
        });
        let result = result.and_then(|()| self.rebind(&mut report));
        report
            .modules
            .retain(|module| !module.functions.is_empty() || !module.notes.is_empty());
        let result = result.map(|()| report).map_err(Failure::new);
        match &result {
            Ok(_) if names.is_empty() => tracing::info!("No script is bound."),
            Ok(report) if report.modules.is_empty() => {
                tracing::info!("The bindings are up to date: {}", names.join(", "));
            }
            _ => self.announce(&result),
        }
        result
    }

    fn rebind(self: &Rc<Self>, report: &mut Report) -> Result<(), String> {
        let rebinding = self.scripts.plan(self, report)?;
        self.patches.follow(self, report)?;
        rebinding.commit(report);
        self.binding.reloaded();
        Ok(())
    }

    fn announce(&self, result: &Result<Report, Failure>) {
        report::log(result);
        bridge::BroadcastReport(self.game_instance.0, &report::convert(result));
    }

    /// Runs a console command.
    pub fn run(&self, command: ELuaCommand, text: &str) {
        let lua = self.lua();
        let result = match command {
            ELuaCommand::Code => self.evaluate(text),
            ELuaCommand::Module => loaded_modules(lua)
                .and_then(|loaded| loaded.set(text, Value::Nil))
                .and_then(|()| require(lua, text).map(drop)),
            _ => lua.gc_collect().and_then(|()| lua.gc_collect()).map(|()| {
                tracing::info!("Lua uses {} KB", lua.used_memory() / 1024);
            }),
        };
        if let Err(error) = result {
            tracing::error!(target: "lua", "{}", message(&error));
        }
    }

    /// Runs statements, or prints the value of an expression.
    fn evaluate(&self, code: &str) -> mlua::Result<()> {
        let chunk = self
            .lua()
            .load(code)
            .set_name("=console")
            .set_mode(mlua::chunk::ChunkMode::Text);
        let values: MultiValue = chunk.eval()?;
        if !values.is_empty() {
            let texts = values
                .iter()
                .map(Value::to_string)
                .collect::<Result<Vec<_>, _>>()?;
            tracing::info!("{}", texts.join("\t"));
        }
        Ok(())
    }
}

/// `package.loaded`, whatever scripts have done to the globals.
fn loaded_modules(lua: &Lua) -> mlua::Result<Table> {
    lua.named_registry_value("_LOADED")
}

/// What `require` gave for the module, or nil.
pub fn loaded(lua: &Lua, module: &str) -> Value {
    loaded_modules(lua)
        .and_then(|all| all.raw_get(module))
        .unwrap_or(Value::Nil)
}

pub fn require(lua: &Lua, module: &str) -> mlua::Result<Value> {
    match loaded(lua, module) {
        Value::Nil => lua.globals().get::<mlua::Function>("require")?.call(module),
        loaded => Ok(loaded),
    }
}

/// An error in Lua's own words, without mlua's prefix.
pub fn message(error: &mlua::Error) -> String {
    match error {
        mlua::Error::RuntimeError(message) | mlua::Error::SyntaxError { message, .. } => {
            message.clone()
        }
        other => other.to_string(),
    }
}

impl Binder for Handle {
    fn rebind(&self, _: &Lua, report: &mut Report) -> Result<(), String> {
        self.get()?.rebind(report)
    }

    fn loaded(&self, lua: &Lua, module: &str, value: &Value) {
        if let (Ok(session), Value::Table(table)) = (self.get(), value) {
            session.scripts.replace_table(&session, module, table);
        }
        library::module_loaded(lua, module, value.clone(), false);
    }

    fn finished(&self, lua: &Lua, _: Trigger, result: &Result<Report, Failure>) {
        let Ok(session) = self.get() else { return };
        // A refused reload may have run statements that made patches.
        session.patches.settle(&session);
        session.announce(result);
        for module in result.iter().flat_map(|report| &report.modules) {
            library::module_loaded(lua, &module.name, loaded(lua, &module.name), true);
        }
    }

    fn sources_changed(&self) {
        if let Ok(session) = self.get() {
            session.scripts.retry_all();
        }
    }
}

impl Host for Handle {
    fn call_original(
        &self,
        object: Object,
        function: Object,
        arguments: &Arguments,
    ) -> Result<(), String> {
        let original = Id::of(function).original();
        original.map_or(Ok(()), |original| arguments.invoke(object, original))
    }

    fn bind_dynamic(&self, object: Object, module: &str) -> Result<(), String> {
        let session = self.get()?;
        let script = session
            .scripts
            .find(&session, engine::class_of(object), module)?;
        session.attach(object, &script);
        Ok(())
    }

    fn bind_static(&self, object: Object) {
        game::bind(object, self.get().ok());
    }

    fn origin(&self, lua: &Lua) -> Option<Origin> {
        self.get().ok()?.state.reloader().origin(lua)
    }
}
