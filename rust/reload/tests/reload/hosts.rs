//! What a host sees: rebinding, origins, reloads prepared elsewhere, and the limits.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use luahotfix_reload::{
    Change, Host, LoadError, MAX_SOURCE_BYTES, Origin, Outcome, Reloader, Report, Source, check,
    plan,
};
use mlua::Lua;

use crate::harness::Game;

fn source(text: &str) -> Source {
    Source {
        text: text.as_bytes().into(),
        file: "m.lua".into(),
    }
}

/// Has one script, and a binding step that can be made to fail.
#[derive(Clone)]
struct OneScript(Rc<(RefCell<Source>, Cell<bool>)>);

impl Host for OneScript {
    fn load(&self, _: &Lua, _: &str) -> Result<Source, LoadError> {
        Ok(self.0.0.borrow().clone())
    }

    fn rebind(&self, _: &Lua, _: &mut Report) -> Result<(), String> {
        if self.0.1.get() {
            Err("cannot bind".into())
        } else {
            Ok(())
        }
    }
}

struct Session {
    game: Game,
    host: OneScript,
    origins: Rc<RefCell<Vec<Origin>>>,
}

impl Session {
    fn start(first: Source) -> Self {
        let host = OneScript(Rc::new((RefCell::new(first), Cell::new(false))));
        let game = Game::new(host.clone());
        let origins = Rc::<RefCell<Vec<_>>>::default();
        let (reloader, seen) = (game.reloader.clone(), origins.clone());
        let register = game.lua.create_function(move |lua, ()| {
            seen.borrow_mut().extend(reloader.origin(lua));
            Ok(())
        });
        game.lua
            .globals()
            .set("register", register.unwrap())
            .unwrap();
        game.lua.load("m = require 'm'").exec().unwrap();
        Self {
            game,
            host,
            origins,
        }
    }

    fn reload(&self, next: Source) -> Result<Report, String> {
        self.host.0.0.replace(next);
        self.game
            .reloader
            .reload(&self.game.lua, &[])
            .map_err(|failure| failure.to_string())
    }

    fn eval(&self, code: &str) -> i64 {
        self.game.lua.load(code).eval().unwrap()
    }

    fn live(&self) -> Vec<u32> {
        self.origins
            .borrow()
            .iter()
            .filter(|origin| origin.is_live())
            .map(Origin::line)
            .collect()
    }
}

#[test]
fn a_failed_bind_takes_the_code_and_the_data_back() {
    let session = Session::start(source("return { k = 1, f = function() return 10 end }"));
    let edited = source("return { k = 2, f = function() return 20 end }");
    session.host.0.1.set(true);
    assert_eq!(session.reload(edited.clone()), Err("cannot bind".into()));
    assert_eq!(session.eval("m.k + m.f()"), 11);

    session.host.0.1.set(false);
    session.reload(edited).unwrap();
    session.host.0.1.set(true);
    assert!(session.game.reloader.rollback(&session.game.lua).is_err());
    assert_eq!(session.eval("m.k + m.f()"), 22);
    session.host.0.1.set(false);
    session.game.reloader.rollback(&session.game.lua).unwrap();
    assert_eq!(session.eval("m.k + m.f()"), 11);
}

#[test]
fn an_origin_lives_as_long_as_its_statement() {
    let session = Session::start(source(
        "register(1) register(2)\nlocal function f() register() end",
    ));
    assert_eq!(session.live(), [1, 1]);
    session
        .reload(source("\nregister(2)\nregister(3)"))
        .unwrap();
    assert_eq!(session.live(), [2, 3]);
    assert!(session.reload(source("register(4) error()")).is_err());
    assert_eq!(session.live(), [2, 3]);
    session.game.reloader.rollback(&session.game.lua).unwrap();
    assert_eq!(session.live(), [1, 1]);
    let gone: Vec<_> = session
        .origins
        .borrow()
        .iter()
        .map(Origin::is_gone)
        .collect();
    assert_eq!(gone, [false, false, true, true]);

    session.game.lua.load("register()").exec().unwrap();
    assert_eq!(
        session.origins.borrow().len(),
        4,
        "a call from outside a top level has no origin"
    );
}

#[test]
fn a_script_can_come_and_go() {
    let absent = || Source::absent("m.lua".into());
    let full = || source("local M = { k = 7 }\nregister()\nreturn M");
    let session = Session::start(absent());
    for _ in 0..2 {
        session.reload(full()).unwrap();
        assert_eq!(
            (session.live(), session.eval("require('m').k")),
            (vec![2], 7)
        );
        session.reload(absent()).unwrap();
        assert_eq!(session.live(), []);
    }
}

#[test]
fn a_reload_is_prepared_on_another_thread_and_applies_once() {
    let session = Session::start(source("return function() return 1 end"));
    let prepare = |text: &'static str| {
        let planner = session.game.reloader.planner();
        let edits = vec![
            ("m".into(), source(text)),
            ("never loaded".into(), source("not Lua")),
        ];
        std::thread::spawn(move || planner.prepare(edits))
            .join()
            .unwrap()
    };
    assert_eq!(
        prepare("return function() return 1 + end")
            .err()
            .unwrap()
            .line,
        Some(1)
    );
    assert!(
        prepare("return function() return 1 end")
            .unwrap()
            .is_empty()
    );
    let (first, second) = (
        prepare("return function() return 2 end"),
        prepare("return function() return 3 end"),
    );
    let Game { lua, reloader } = &session.game;
    reloader.apply(lua, first.unwrap()).unwrap();
    assert!(
        reloader
            .apply(lua, second.unwrap())
            .unwrap_err()
            .cause
            .contains("changed while")
    );
    assert_eq!(session.eval("m()"), 2);
}

#[test]
fn a_coroutine_from_before_the_reloader_is_found() {
    let lua = Lua::new();
    lua.load(
        "co = coroutine.wrap(function() while true do coroutine.yield(require('m')()) end end)",
    )
    .exec()
    .unwrap();
    let host = OneScript(Rc::new((
        RefCell::new(source("return function() coroutine.yield() return 1 end")),
        Cell::new(false),
    )));
    let game = Game {
        reloader: Reloader::install(&lua, host.clone()).unwrap(),
        lua,
    };
    game.lua.load("co()").exec().unwrap();
    host.0.0.replace(source("return function() return 2 end"));
    game.reloader.reload(&game.lua, &[]).unwrap();
    assert_eq!(
        game.lua
            .load("collectgarbage() return co() * 10 + co()")
            .eval::<i64>()
            .unwrap(),
        12
    );
}

#[test]
fn endless_loops_are_stopped_and_undone() {
    let loops = [
        "while true do pcall(function() while true do end end) end",
        "spin()",
        "while true do M[#M + 1] = 0 end",
        "function M.__reload() repeat until false end",
    ];
    std::thread::scope(|scope| {
        for endless in loops {
            scope.spawn(move || {
                let session = Session::start(source("local M = { k = 1 }\nreturn M"));
                session
                    .game
                    .lua
                    .load("spin = coroutine.wrap(function() while true do end end)")
                    .exec()
                    .unwrap();
                let refusal = session
                    .reload(source(&format!(
                        "local M = {{ k = 2 }}\n{endless}\nreturn M"
                    )))
                    .unwrap_err();
                assert!(
                    refusal.starts_with("m.lua:2:") && refusal.contains("endless loop"),
                    "{refusal}"
                );
                assert_eq!(session.eval("m.k + #m + (debug.gethook() and 100 or 0)"), 1);
            });
        }
    });
}

#[test]
fn a_dry_run_needs_no_game() {
    let old = source(
        "local C = class('A')\nfunction C.f(a, b) return function() return a end end\nfunction C.g() end\nreturn C",
    );
    let new = source(
        "local C = class('B')\nfunction C.f(a, b) return function() return b end end\nreturn C",
    );
    let report = plan("m", &old, &new).unwrap();
    let functions: Vec<_> = report
        .functions
        .iter()
        .map(|function| (function.key.as_deref(), function.change))
        .collect();
    assert_eq!(
        functions,
        [(None, Change::Changed), (Some("g"), Change::Removed)]
    );
    let notes: Vec<_> = report
        .notes
        .iter()
        .map(|note| (note.line, note.outcome))
        .collect();
    assert_eq!(notes, [(2, Outcome::Stale), (1, Outcome::Restart)]);
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let failure = check(&source(&" ".repeat(MAX_SOURCE_BYTES + 1))).unwrap_err();
    assert!(failure.cause.contains("64 MiB"));
}

#[test]
fn a_closed_reloader_refuses() {
    let session = Session::start(source("return 1"));
    session.game.reloader.close();
    assert!(session.reload(source("return 2")).is_err());
    assert_eq!(session.eval("require 'm'"), 1);
}
