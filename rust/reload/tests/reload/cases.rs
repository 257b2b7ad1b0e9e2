//! Runs every scenario in `tests/lua/cases`, each in a state of its own.

use mlua::{Function, Table};

use crate::harness::{Game, NoFiles, script, scripts};

fn run_all(collector: &str) {
    let (mut passed, mut failures) = (0, Vec::new());
    for entry in std::fs::read_dir(scripts().join("cases")).unwrap() {
        let file = format!("cases/{}", entry.unwrap().file_name().display());
        for index in 1.. {
            let game = Game::new(NoFiles);
            let cases: Table = script(&game.lua, &file).call(()).unwrap();
            let Some(case) = cases.get::<Option<Table>>(index).unwrap() else {
                break;
            };
            let (name, body): (String, Function) =
                (case.get("name").unwrap(), case.get("body").unwrap());
            let version: String = game.lua.globals().get("_VERSION").unwrap();
            if case
                .get::<Option<String>>("needs")
                .unwrap()
                .is_some_and(|needs| needs != version)
            {
                println!("{name} is not for {version}");
                continue;
            }
            match body.call::<()>(game.driver(collector)) {
                Ok(()) => passed += 1,
                Err(error) => failures.push(format!(
                    "{name}: {}",
                    luahotfix_reload::Failure::from(error)
                )),
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(passed >= 48, "only {passed} cases were found");
}

#[test]
fn every_case_passes() {
    run_all("untouched");
}

#[test]
fn every_case_passes_in_the_middle_of_a_collection() {
    run_all("incremental");
}

#[test]
fn every_case_passes_under_the_generational_collector() {
    run_all("generational");
}
