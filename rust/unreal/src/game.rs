//! What the process shares: the runtime, which lives while any session does, and the sessions. Game thread only.
//!
//! Lua can call back into any of this, so no borrow is held while Lua runs.

use std::cell::{Cell, RefCell};
use std::fmt::Write;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use luahotfix_reload::Failure;
use luahotfix_runtime::Runtime;

use crate::binding::{self, GameThread, Object};
use crate::bridge::{EAction, ELuaCommand, FReportData, FSettingsData};
use crate::engine::{self, Id};
use crate::files::EngineFiles;
use crate::session::Session;
use crate::transport::{self, EngineTransport};
use crate::{config, report};

const NOT_RUNNING: &str = "No game is running, so there is no Lua state.";

static RUNTIME: GameThread<RefCell<Option<Runtime>>> = GameThread::new(RefCell::new(None));
static SESSIONS: GameThread<RefCell<Vec<Rc<Session>>>> = GameThread::new(RefCell::new(Vec::new()));
static SUSPENSIONS: GameThread<Cell<u32>> = GameThread::new(Cell::new(0));

fn runtime() -> Option<Runtime> {
    RUNTIME.borrow().clone()
}

/// The open sessions, oldest first. One may open or close between two steps.
#[inline(always)]
pub fn sessions() -> impl Iterator<Item = Rc<Session>> {
    (0..).map_while(|index| SESSIONS.borrow().get(index).cloned())
}

fn session_of(game_instance: Id) -> Option<Rc<Session>> {
    sessions().find(|session| session.game_instance == game_instance)
}

pub fn open(game_instance: Id, settings: &FSettingsData) {
    let session = start(settings).and_then(|runtime| {
        Session::open(&runtime, game_instance).map_err(|error| error.to_string())
    });
    match session {
        Ok(session) => {
            SESSIONS.borrow_mut().push(session.clone());
            session.state.run_patch_files();
        }
        Err(cause) => {
            tracing::error!("No script will run. Check the LuaHotfix project settings: {cause}")
        }
    }
}

fn start(settings: &FSettingsData) -> Result<Runtime, String> {
    if let Some(running) = runtime() {
        return Ok(running);
    }
    let config = config::from_settings(settings)?;
    let started = Runtime::start(
        config,
        Arc::new(EngineFiles),
        Some(Arc::new(EngineTransport)),
    );
    let started = started.map_err(|failure| failure.to_string())?;
    RUNTIME.replace(Some(started.clone()));
    Ok(started)
}

pub fn close(game_instance: Id) {
    if let Some(session) = session_of(game_instance) {
        SESSIONS.borrow_mut().retain(|it| !Rc::ptr_eq(it, &session));
        session.close();
    }
    if sessions().next().is_none()
        && let Some(runtime) = RUNTIME.take()
    {
        transport::cancel();
        runtime.shutdown();
    }
}

pub fn tick() {
    if let Some(runtime) = runtime() {
        runtime.tick();
        transport::send();
        sessions().for_each(|session| session.tick());
    }
}

/// The session that an object belongs to. One outside any world goes to `asking`, or else to the oldest.
pub fn home(object: Object, asking: Option<Rc<Session>>) -> Option<Rc<Session>> {
    let home = engine::home_of(object);
    match Id::new(home.game_instance) {
        Some(game_instance) => session_of(game_instance),
        None if home.in_world => None,
        None => asking.or_else(|| sessions().next()),
    }
}

pub fn prepare_class(object: Object) {
    if let Some(session) = home(object, None)
        && let Some(module) = engine::module_of(object)
    {
        session
            .scripts
            .find_or_log(&session, engine::class_of(object), &module);
    }
}

/// Binds the object to the module that its class names, if any. False if it is too early.
pub fn bind(object: Object, asking: Option<Rc<Session>>) -> bool {
    if sessions().any(|session| session.binding.bound(object).is_some()) {
        return true;
    }
    if !engine::is_ready(object) {
        return false;
    }
    let Some(module) = engine::module_of(object) else {
        return true;
    };
    let Some(session) = home(object, asking) else {
        return false;
    };
    if let Some(script) = session
        .scripts
        .find_or_log(&session, engine::class_of(object), &module)
    {
        session.attach(object, &script);
    }
    true
}

pub fn class_changed(class: Id) {
    if sessions()
        .any(|session| session.scripts.derive_from(class) || session.patches.derive_from(class))
    {
        suspend();
        resume();
    } else {
        sessions().for_each(|session| session.patches.settle(&session));
    }
}

pub fn collected() {
    for session in sessions() {
        session.scripts.forget_collected();
        session.patches.settle(&session);
    }
}

/// Whether every class must be left as it was, because one is being saved or compiled.
pub fn is_suspended() -> bool {
    SUSPENSIONS.get() > 0
}

pub fn suspend() {
    SUSPENSIONS.update(|count| count + 1);
    for session in sessions() {
        session.scripts.unhook();
        session.patches.unlink();
    }
}

pub fn resume() {
    SUSPENSIONS.update(|count| count.saturating_sub(1));
    if !is_suspended() {
        binding::forget_classes();
        for session in sessions() {
            session.scripts.rehook(&session);
            session.patches.settle(&session);
        }
    }
}

pub fn perform(action: EAction, arguments: &[String]) -> FReportData {
    let Some(runtime) = runtime() else {
        tracing::warn!("{NOT_RUNNING}");
        return report::refusal(NOT_RUNNING);
    };
    let file = arguments.first().map_or("", String::as_str);
    // What changes anything is logged and broadcast by each session when it is final.
    report::convert(&match action {
        EAction::Reload => runtime.reload(arguments),
        EAction::Rollback => runtime.rollback(),
        EAction::Mount => runtime.mount(Path::new(file)),
        EAction::MountNewest => runtime.mount_newest(),
        EAction::Unmount => runtime.unmount(file),
        EAction::Plan => {
            let mut plan = runtime.plan(arguments);
            if let (Ok(report), Some(session)) = (&mut plan, sessions().next()) {
                session.scripts.predict(&session, report);
            }
            report::log(&plan);
            plan
        }
        EAction::Rebind => {
            let results: Vec<_> = sessions().map(|it| it.module_hotfixed(arguments)).collect();
            let worst = results.into_iter().min_by_key(Result::is_ok);
            worst.unwrap_or_else(|| Err(Failure::new(NOT_RUNNING)))
        }
        _ => {
            runtime.healthy();
            return report::success("The game is marked healthy.");
        }
    })
}

pub fn run_lua(command: ELuaCommand, text: &str, game_instance: Id) {
    match session_of(game_instance).or_else(|| sessions().next()) {
        Some(session) => session.run(command, text),
        None => tracing::warn!("{NOT_RUNNING}"),
    }
}

/// Passes a script's error on to the development server, if there is one.
pub fn forward_error(text: &str) {
    if let Some(runtime) = runtime() {
        runtime.report_error(text);
    }
}

pub fn status() -> String {
    let Some(runtime) = runtime() else {
        return NOT_RUNNING.to_owned();
    };
    let mut text = runtime.status().to_string().trim_end().to_owned();
    for session in sessions() {
        let _ = write!(text, "\nLua state of {}", session.game_instance.name());
        for line in session
            .scripts
            .status()
            .into_iter()
            .chain(session.patches.status())
        {
            let _ = write!(text, "\n  {line}");
        }
    }
    text
}
