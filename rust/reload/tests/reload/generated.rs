//! Generated edits, to generated programs and to libraries that others wrote.

use mlua::Table;

use crate::harness::{COLLECTORS, Game, NoFiles, script};

/// `RELOAD_SEEDS` asks for a longer run.
#[test]
fn random_edit_chains_equal_a_fresh_load() {
    let seeds = std::env::var("RELOAD_SEEDS").map_or(30, |count| count.parse().unwrap());
    for (seed, collector) in (0..seeds).zip(COLLECTORS.iter().cycle()) {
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
