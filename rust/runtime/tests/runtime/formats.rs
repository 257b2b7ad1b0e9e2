//! What earlier releases wrote must go on working. Never remake these samples; add new ones.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use crate::rig::*;

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        match from.is_dir() {
            true => copy(&from, &to),
            false => drop(fs::copy(from, to).unwrap()),
        }
    }
}

/// Patch 1 is withdrawn. Patch 2 makes A say "2" and deletes C.
fn format_1() -> Project {
    let mut project = Project::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    copy(&samples.join("format-1"), &project.path(""));
    project.earlier_key = fs::read_to_string(project.path("sample.pub")).ok();
    project.write("scripts/C.lua", "return 0");
    project
}

#[track_caller]
fn assert_runs_patch_2(game: &Game) {
    assert_eq!((game.says().as_str(), game.serials()), ("2 base", vec![2]));
    assert!(!game.state.has_module("C"));
    assert_eq!(game.runtime.status().set_aside[0].serial, 1);
}

#[test]
fn a_format_1_store_opens_whole() {
    let project = format_1();
    let game = project.packaged();
    assert_runs_patch_2(&game);
    assert!(game.runtime.status().patches[0].proven);
}

#[test]
fn a_format_1_site_is_followed_and_can_be_added_to_with_a_new_key() {
    let project = format_1();
    fs::remove_dir_all(project.path("saved")).unwrap();
    let (game, _) = project.online(Arc::default());
    game.until(|game| !game.serials().is_empty());
    assert_runs_patch_2(&game);
    project.publish(&[project.patch(3, &["B"])], &[]);
    game.until(|game| game.says() == "2 3");
}
