use std::time::Duration;
use std::{fs, thread};

use luahotfix_runtime::{Mode, Mount};

use crate::rig::*;

fn editor(project: &Project) -> Game {
    let game = Game::start(project.config(Mode::Editor));
    assert_eq!((game.says().as_str(), game.count()), ("base base", 1));
    game
}

/// Waits for one more save, so that anything still on its way has arrived, and counts the rest.
fn results_before_a_last_save(project: &Project, game: &Game) -> usize {
    project.write("scripts/B.lua", module("last"));
    game.until(|game| game.says().ends_with("last"));
    game.log.results.borrow().len() - 1
}

#[test]
fn a_save_is_read_and_planned_off_the_game_thread() {
    let project = Project::new();
    let game = editor(&project);
    game.engine.0.lock().readers.clear();
    project.write("scripts/A.lua", module("saved"));
    game.until(|game| game.says() == "saved base");
    assert_eq!(game.count(), 2);
    let readers = game.engine.0.lock().readers.clone();
    assert!(!readers.is_empty() && !readers.contains(&thread::current().id()));
}

#[test]
fn emptying_and_then_writing_is_one_reload() {
    let project = Project::new();
    let game = editor(&project);
    project.write("scripts/A.lua", "");
    thread::sleep(Duration::from_millis(80));
    project.write("scripts/A.lua", module("saved"));
    game.until(|game| game.says() == "saved base");
    assert_eq!(
        (results_before_a_last_save(&project, &game), game.count()),
        (1, 2)
    );
}

#[test]
fn saving_by_rename_is_one_reload() {
    let project = Project::new();
    let game = editor(&project);
    let fresh = project.write("scripts/A.lua.tmp", module("saved"));
    fs::rename(
        project.path("scripts/A.lua"),
        project.path("scripts/A.lua~"),
    )
    .unwrap();
    thread::sleep(Duration::from_millis(80));
    fs::rename(fresh, project.path("scripts/A.lua")).unwrap();
    game.until(|game| game.says() == "saved base");
    assert_eq!(
        (results_before_a_last_save(&project, &game), game.count()),
        (1, 2)
    );
}

#[test]
fn a_file_that_is_locked_for_a_moment_needs_no_second_save() {
    let project = Project::new();
    let game = editor(&project);
    game.engine.0.lock().locked_reads = 5;
    project.write("scripts/A.lua", module("saved"));
    game.until(|game| game.says() == "saved base");
    assert!(game.failures().is_empty());
}

#[test]
fn mending_a_typo_brings_in_what_was_saved_with_it() {
    let project = Project::new();
    let game = editor(&project);
    project.write(
        "scripts/B.lua",
        module("x").replace("return M", "return M M"),
    );
    project.write("scripts/A.lua", module("saved"));
    game.until(|game| !game.failures().is_empty());
    assert!(
        game.failures()[0].starts_with("B.lua:5:"),
        "{:?}",
        game.failures()
    );
    project.write("scripts/B.lua", module("mended"));
    game.until(|game| game.says() == "saved mended");
}

#[test]
fn folders_that_appear_or_are_swapped_are_noticed() {
    let project = Project::new();
    project.write("scripts/ui/Menu.lua", module("old"));
    let mut config = project.config(Mode::Editor);
    config.mounts.push(Mount::Folder(project.path("late")));
    let game = Game::start(config);
    let menu = |game: &Game| game.eval::<String>("require('ui.Menu').get()");
    assert_eq!(
        (menu(&game).as_str(), game.says().as_str()),
        ("old", "base base")
    );
    project.write("elsewhere/Menu.lua", module("new"));
    fs::remove_dir_all(project.path("scripts/ui")).unwrap();
    fs::rename(project.path("elsewhere"), project.path("scripts/ui")).unwrap();
    game.until(|game| menu(game) == "new");
    project.write("late/A.lua", module("late"));
    game.until(|game| game.says() == "late base");
}

#[test]
fn a_save_that_was_prepared_before_another_reload_is_prepared_again() {
    let project = Project::new();
    let game = editor(&project);
    game.engine.0.lock().readers.clear();
    project.write("scripts/A.lua", module("first"));
    while game.engine.0.lock().readers.len() < 2 {
        thread::sleep(Duration::from_millis(5));
    }
    project.write("scripts/A.lua", module("second"));
    game.runtime.reload(&[]).unwrap();
    assert_eq!(results_before_a_last_save(&project, &game), 1);
    assert_eq!(game.says(), "second last");
}

#[test]
fn a_root_that_is_replaced_is_watched_again() {
    let project = Project::new();
    let game = editor(&project);
    project.write("new/A.lua", module("moved"));
    project.write("new/B.lua", module("base"));
    fs::rename(project.path("scripts"), project.path("old")).unwrap();
    fs::rename(project.path("new"), project.path("scripts")).unwrap();
    game.until(|game| game.says() == "moved base");
    project.write("scripts/B.lua", module("saved"));
    game.until(|game| game.says() == "moved saved");
}

#[test]
fn creating_a_missing_module_brings_in_the_edit_that_required_it() {
    let project = Project::new();
    let game = editor(&project);
    project.write(
        "scripts/A.lua",
        format!("require 'Shop'\n{}", module("saved")),
    );
    game.until(|game| !game.failures().is_empty());
    project.write("scripts/Shop.lua", "return {}");
    game.until(|game| game.says() == "saved base");
}
