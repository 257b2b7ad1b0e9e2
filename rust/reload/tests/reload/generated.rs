//! Generated edits, to generated programs and to libraries that others wrote.

use mlua::Table;

use crate::harness::{COLLECTORS, Game, NoFiles, script};

/// Each seed with a way to treat the collector. `RELOAD_SEEDS` asks for a longer run.
fn seeds() -> impl Iterator<Item = (u32, &'static &'static str)> {
    let count = std::env::var("RELOAD_SEEDS").map_or(30, |count| count.parse().unwrap());
    (0..count).zip(COLLECTORS.iter().cycle())
}

#[test]
fn random_edits_to_data_equal_a_fresh_load() {
    for (seed, collector) in seeds() {
        let game = Game::new(NoFiles);
        let played = script(&game.lua, "data.lua").call::<()>((game.driver(collector), seed));
        played.unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    }
}

#[test]
fn random_edit_chains_equal_a_fresh_load() {
    for (seed, collector) in seeds() {
        let game = Game::new(NoFiles);
        let program: Table = script(&game.lua, "program.lua").call(()).unwrap();
        let played = script(&game.lua, "property.lua").call::<()>((
            game.driver(collector),
            program,
            seed,
            30,
        ));
        played.unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    }
}

#[test]
#[ignore = "needs Debian's lua-penlight, lua-dkjson, lua-argparse and lua-inspect"]
fn installed_libraries_with_every_function_edited_equal_a_fresh_load() {
    for library in ["penlight", "dkjson", "argparse", "inspect"] {
        for (kind, collector) in ["captures", "registers"]
            .iter()
            .flat_map(|kind| COLLECTORS.map(|collector| (kind, collector)))
        {
            let game = Game::new(NoFiles);
            let edits = script(&game.lua, "libraries.lua").call::<u32>((
                game.driver(collector),
                library,
                *kind,
            ));
            let edits =
                edits.unwrap_or_else(|error| panic!("{library}, {kind}, {collector}: {error}"));
            println!("{library}: {edits} functions edited");
        }
    }
}
