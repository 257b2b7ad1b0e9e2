//! Scripts under `Patches/` run by themselves.

use std::cell::RefCell;
use std::fs;
use std::rc::Rc;

use luahotfix_runtime::Mode;

use crate::rig::*;

/// Gives scripts `register(name)`. Returns a way to list the names whose statements are live.
fn registry(game: &Game) -> impl Fn() -> Vec<String> + use<> {
    let origins = Rc::new(RefCell::new(Vec::new()));
    let (lua, reloader, sink) = (
        game.state.lua(),
        game.state.reloader().clone(),
        origins.clone(),
    );
    let register = lua.create_function(move |lua, name: String| {
        sink.borrow_mut()
            .push((name, reloader.origin(lua).unwrap()));
        Ok(())
    });
    lua.globals().set("register", register.unwrap()).unwrap();
    move || {
        origins
            .borrow()
            .iter()
            .filter(|it| it.1.is_live())
            .map(|it| it.0.clone())
            .collect()
    }
}

#[test]
fn they_run_at_start_in_name_order_and_an_error_stops_only_its_own_file() {
    let project = Project::new();
    project.write("scripts/patches/b.v2.lua", "ORDER = ORDER .. 'b'");
    project.write("scripts/patches/ab.lua", "error('boom')");
    project.write("scripts/patches/notes.txt", "not Lua");
    let pak = project.pack("1.pak", &draft(1, &[("Patches/A.lua", "ORDER = 'a'")]));
    let mut config = project.config(Mode::Local);
    config.mounts.push(luahotfix_runtime::Mount::Pak(pak));
    let game = Game::start(config);
    assert_eq!(game.eval::<String>("ORDER"), "ab");
    assert!(matches!(&game.failures()[..], [only] if only.contains("ab.lua:1: boom")));
}

#[test]
fn one_that_a_pak_brings_runs_and_is_undone_with_the_pak() {
    let project = Project::new();
    let game = project.packaged();
    let live = registry(&game);
    let files = [
        (
            "Patches/Fix.lua",
            "local names = require 'Patches.Names'\nregister(names.fix)",
        ),
        ("Patches/Names.lua", "local M = {}\nM.fix = 'fix'\nreturn M"),
    ];
    let pak = project.pack("1.pak", &draft(1, &files));
    game.runtime.mount(&pak).unwrap();
    assert_eq!(live(), ["fix"]);
    game.runtime.rollback().unwrap();
    assert!(live().is_empty());
    game.runtime.mount(&pak).unwrap();
    assert_eq!(live(), ["fix"]);
    game.runtime.unmount("1").unwrap();
    assert!(live().is_empty());
}

#[test]
fn one_that_fails_takes_its_whole_pak_back() {
    let project = Project::new();
    let game = project.packaged();
    let live = registry(&game);
    game.says();
    let files = [
        ("A.lua", &*module("1")),
        ("Patches/Fix.lua", "register('fix')\nerror('boom')"),
    ];
    assert_refused(
        game.runtime
            .mount(&project.pack("1.pak", &draft(1, &files))),
        "boom",
    );
    assert!(live().is_empty() && game.says() == "base base");
}

#[test]
fn saving_emptying_and_deleting_one_takes_effect() {
    let project = Project::new();
    let game = Game::start(project.config(Mode::Editor));
    let live = registry(&game);
    let path = project.write("scripts/Patches/Fix.lua", "register('one')");
    game.until(|_| live() == ["one"]);
    fs::write(&path, "\n").unwrap();
    game.until(|_| live().is_empty());
    fs::write(&path, "register('two')").unwrap();
    game.until(|_| live() == ["two"]);
    fs::remove_file(path).unwrap();
    game.until(|_| live().is_empty());
}

#[test]
fn reloading_everything_runs_a_new_one() {
    let project = Project::new();
    let game = project.packaged();
    project.write("scripts/Patches/Fix.lua", "RAN = true");
    assert_eq!(game.runtime.plan(&[]).unwrap().modules.len(), 1);
    assert!(game.eval::<bool>("RAN == nil"));
    game.runtime.reload(&[]).unwrap();
    assert!(game.eval::<bool>("RAN"));
}
