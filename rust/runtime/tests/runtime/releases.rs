//! Games that follow a published folder.

use std::fs;
use std::sync::Arc;

use luahotfix_scripts::Digest;

use crate::rig::*;

fn polled_again(game: &Game, cdn: &Cdn) {
    let polls = || cdn.asked.lock().iter().filter(|it| *it == "index").count();
    let before = polls();
    game.until(|_| polls() > before + 1);
}

#[test]
fn published_patches_arrive_once_and_can_be_withdrawn() {
    let project = Project::new();
    let (game, cdn) = project.online(Arc::default());
    game.count();
    game.until(|game| game.server_says("404"));
    project.publish(&[project.patch(2, &["B"]), project.patch(1, &["A"])], &[]);
    game.until(|game| game.says() == "1 2");
    project.publish(&[], &[1]);
    game.until(|game| game.says() == "base 2");
    assert_eq!(game.count(), 2);
    assert_eq!(
        cdn.asked
            .lock()
            .iter()
            .filter(|it| it.starts_with("objects/"))
            .count(),
        2
    );
    drop(game);

    let (game, cdn) = project.online(Arc::default());
    assert_eq!(game.says(), "base 2");
    polled_again(&game, &cdn);
    assert!(cdn.asked.lock().iter().all(|it| it == "index"));
}

#[test]
fn an_old_index_cannot_bring_a_withdrawn_patch_back() {
    let project = Project::new();
    project.publish(&[project.patch(1, &["A"])], &[]);
    let old = fs::read(project.path("site/index")).unwrap();
    project.publish(&[], &[1]);
    let (game, _) = project.online(Arc::default());
    game.until(|game| game.server_says("up to date"));
    drop(game);
    project.write("site/index", old);
    let (game, _) = project.online(Arc::default());
    game.until(|game| game.server_says("is not newer than"));
    assert_eq!(game.says(), "base base");
}

#[test]
fn an_altered_index_or_object_is_refused_until_it_is_mended() {
    let project = Project::new();
    let pak = project.patch(1, &["A"]);
    let bytes = fs::read(&pak).unwrap();
    project.publish(&[pak], &[]);
    let index = fs::read_to_string(project.path("site/index")).unwrap();
    let object = format!("site/objects/{}", Digest::of(&bytes));
    project.write("site/index", index.replace("1.pak", "2.pak"));
    project.write(&object, &bytes[1..]);
    let (game, _) = project.online(Arc::default());
    game.until(|game| game.server_says("signature does not match"));
    project.write("site/index", index);
    game.until(|game| game.server_says("does not match its hash"));
    assert_eq!(game.says(), "base base");
    project.write(&object, bytes);
    game.until(|game| game.says() == "1 base");
}

#[test]
fn a_withdrawal_holds_when_the_patch_beside_it_fails() {
    let project = Project::new();
    project.publish(&[project.patch(1, &["A"])], &[]);
    let (game, cdn) = project.online(Arc::default());
    game.until(|game| game.says() == "1 base");
    let broken = module("2").replace("return M", "error('boom')\nreturn M");
    project.publish(
        &[project.pack("2.pak", &draft(2, &[("B.lua", &broken)]))],
        &[1],
    );
    game.until(|game| game.says() == "base base");
    polled_again(&game, &cdn);
    assert_eq!(game.failures().len(), 1, "a failed release is tried once");
    project.publish(&[project.patch(3, &["B"])], &[2]);
    game.until(|game| game.says() == "base 3");
}

#[test]
fn a_withdrawal_that_cannot_be_applied_live_holds_from_the_next_start() {
    let project = Project::new();
    project.publish(&[project.patch(1, &["A"])], &[]);
    let (game, _) = project.online(Arc::default());
    game.until(|game| game.says() == "1 base");
    game.log.refuses_to_bind.set(true);
    project.publish(&[], &[1]);
    game.until(|game| !game.runtime.status().set_aside.is_empty());
    assert_eq!(game.says(), "1 base");
    drop(game);
    assert_eq!(project.packaged().says(), "base base");
}

#[test]
fn a_stored_patch_that_was_damaged_is_fetched_again() {
    let project = Project::new();
    project.publish(&[project.patch(1, &["A"]), project.patch(2, &["B"])], &[]);
    let (game, _) = project.online(Arc::default());
    game.until(|game| game.says() == "1 2");
    let stored = game.engine.0.lock().mounted[0].clone();
    drop(game);
    fs::write(stored, "rot").unwrap();
    let (game, _) = project.online(Arc::default());
    assert_eq!(game.says(), "base 2");
    game.until(|game| game.says() == "1 2");
}

#[test]
fn a_patch_that_was_removed_by_hand_is_not_fetched_again() {
    let project = Project::new();
    project.publish(&[project.patch(1, &["A"])], &[]);
    let (game, _) = project.online(Arc::default());
    game.until(|game| game.says() == "1 base");
    game.runtime.unmount("1").unwrap();
    project.publish(&[project.patch(2, &["B"])], &[]);
    game.until(|game| game.says() == "base 2");
}

#[test]
fn the_patches_before_a_bad_one_run_and_the_status_names_it() {
    let project = Project::new();
    let broken = module("2").replace("return M", "error('boom')\nreturn M");
    let bad = project.pack("bad.pak", &draft(2, &[("B.lua", &broken)]));
    project.publish(
        &[project.patch(1, &["A"]), bad, project.patch(3, &["A"])],
        &[],
    );
    let (game, _) = project.online(Arc::default());
    game.says();
    game.until(|game| game.server_says("bad.pak could not be applied"));
    assert_eq!(game.says(), "1 base");
    project.publish(&[], &[2]);
    game.until(|game| game.says() == "3 base" && game.server_says("up to date"));
}

#[test]
fn withdrawn_code_goes_even_if_an_old_statement_cannot_run_again() {
    let project = Project::new();
    let with = |text, call: &str| module(text).replace("return M", &format!("{call}\nreturn M"));
    project.write("scripts/A.lua", with("base", "assert(not Ran) Ran = true"));
    let pak = project.pack("1.pak", &draft(1, &[("A.lua", &with("1", "Ran = true"))]));
    project.publish(&[pak], &[]);
    let (game, _) = project.online(Arc::default());
    game.says();
    game.until(|game| game.says() == "1 base");
    project.publish(&[], &[1]);
    game.until(|game| game.says() == "base base");
    let results = game.log.results.borrow();
    let report = results.last().unwrap().as_ref().unwrap().to_string();
    assert!(report.contains("restart assert(not Ran)"), "{report}");
}
