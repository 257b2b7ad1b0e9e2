//! Patches under which the game dies.

use std::time::Duration;

use luahotfix_runtime::Mode;

use crate::rig::*;

/// A game under the proven patch 1 and the new patch 2.
fn on_trial(project: &Project) -> Game {
    let game = project.packaged();
    game.runtime.mount(&project.patch(1, &["A"])).unwrap();
    game.runtime.healthy();
    game.runtime.mount(&project.patch(2, &["A", "B"])).unwrap();
    game
}

#[test]
fn two_deaths_set_a_patch_aside_and_the_last_good_set_runs() {
    let project = Project::new();
    on_trial(&project).die();
    let game = project.packaged();
    assert_eq!(game.says(), "2 2");
    game.die();
    let game = project.packaged();
    assert_eq!(game.says(), "1 base");
    assert_refused(
        game.runtime.mount(&project.patch(2, &["A", "B"])),
        "died twice",
    );
    game.runtime.mount(&project.patch(3, &["B"])).unwrap();
    assert_eq!(game.says(), "1 3");
}

#[test]
fn clean_exits_are_not_deaths() {
    let project = Project::new();
    on_trial(&project).die();
    for _ in 0..4 {
        assert_eq!(project.packaged().says(), "2 2");
    }
}

#[test]
fn deaths_after_a_healthy_report_do_not_count() {
    let project = Project::new();
    on_trial(&project).die();
    let mut config = project.config(Mode::Local);
    config.healthy_after = Some(Duration::from_millis(10));
    let game = Game::start(config);
    game.until(|game| game.runtime.status().patches.iter().all(|it| it.proven));
    game.die();
    for _ in 0..4 {
        let game = project.packaged();
        assert_eq!(game.says(), "2 2");
        game.die();
    }
}

#[test]
fn a_patch_that_kills_the_game_while_it_is_applied_is_tried_only_twice() {
    let project = Project::new();
    let lethal = module("1").replace("return M", "crash()\nreturn M");
    let pak = project.pack("1.pak", &draft(1, &[("A.lua", &lethal)]));
    for _ in 0..2 {
        let game = project.packaged();
        assert_eq!(game.says(), "base base");
        let (lua, engine) = (game.state.lua(), game.engine.clone());
        let crash = lua.create_function(move |_, ()| {
            engine.fail(Fault::Killed, 0);
            Ok(())
        });
        lua.globals().set("crash", crash.unwrap()).unwrap();
        assert_refused(game.runtime.mount(&pak), "cannot write");
    }
    assert_refused(
        project.packaged().runtime.mount(&pak),
        "died twice while applying",
    );
}

#[test]
fn a_patch_whose_script_does_not_load_is_set_aside_with_those_packed_over_it() {
    let project = Project::new();
    let game = project.packaged();
    game.runtime.mount(&project.patch(1, &["A"])).unwrap();
    let mut over = draft(2, &[("B.lua", &module("2"))]);
    over.manifest.requires = [1].into();
    game.runtime.mount(&project.pack("2.pak", &over)).unwrap();
    game.runtime.healthy();
    drop(game);
    for fails in [true, false, true, true] {
        let game = project.packaged();
        assert_eq!(game.serials(), [1, 2]);
        if fails {
            game.state.failed_to_load("A", "boom");
        }
    }
    let game = project.packaged();
    assert_eq!(game.says(), "base base");
    assert_eq!(game.runtime.status().set_aside.len(), 2);
}
