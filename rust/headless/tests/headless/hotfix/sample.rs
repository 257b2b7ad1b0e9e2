//! The sample game, as someone who has just cloned it plays it.

use std::fs;

use super::game::{Game, Project, assert_has, without_errors};

fn script(game: &Game) -> String {
    fs::read_to_string(game.project.path("LuaScripts/Entity.lua")).unwrap()
}

#[test]
fn a_save_takes_effect_by_itself_and_the_count_goes_on() {
    let mut game = Project::sample().launch(&["--step"]);
    without_errors(game.start_log.clone());
    assert_eq!(game.run("key 1"), "PrintString from Lua, press 1");
    assert_eq!(game.run("key 3"), "TestString from C++");

    let edited = script(&game)
        .replace("from Lua, press", "edited, press")
        .replace("\n-- function", "\nfunction");
    game.project.save(
        "Entity",
        &edited
            .replace("\n--     ", "\n    ")
            .replace("\n-- end", "\nend"),
    );
    let report = game.wait_for("Reloaded Entity");
    assert_has(
        &report,
        &[
            "Blueprint override, stays bound on BP_Entity_C",
            "C++ override, bound on BP_Entity_C",
        ],
    );
    assert_eq!(game.run("key 1"), "PrintString edited, press 2");
    assert_eq!(
        game.run("key 3"),
        "TestString from Lua\nTestString from C++"
    );
}

#[test]
fn a_typo_shows_its_file_line_and_source_and_the_old_code_runs() {
    let mut game = Project::sample().launch(&["--step"]);
    let broken = script(&game).replace("self.presses + 1", "self.presses + * 1");
    let line = broken
        .lines()
        .position(|line| line.contains("+ *"))
        .unwrap()
        + 1;
    game.project.save("Entity", &broken);
    assert_has(
        &game.wait_for("old code keeps running"),
        &[&format!("Entity.lua:{line}:"), "self.presses + * 1"],
    );
    assert_eq!(game.run("key 1"), "PrintString from Lua, press 1");
}

#[test]
fn the_keys_work_whatever_the_script_defines() {
    let project = Project::sample();
    project.save("Entity", "local M = Class()\nreturn M");
    let mut game = project.start(&[]);
    assert_eq!(game.run("key 1"), "PrintString from Blueprint");
    game.project.save(
        "Entity",
        "local M = Class()\nfunction M:PrintString() print 'Lua' end\nreturn M",
    );
    assert_has(&game.run("key 2"), &["bound on BP_Entity_C"]);
    assert_has(&game.run("key 8"), &["up to date: Entity"]);
    assert_eq!(game.run("key 1"), "Lua");
    assert_has(&game.run("key 0"), &["Patches"]);
}

#[test]
fn a_script_in_the_older_manual_style_runs() {
    let manual = |extra: &str| {
        format!(
            r#"require "UnLua"
local hot = require "luahotmanager"
local Entity = Class()
function Entity:ReceiveBeginPlay() hot.Init() end
function Entity:PrintString()
    hot.Update()
    UE4.OnModuleHotfixed("Entity")
    self.Overridden.PrintString(self)
end
{extra}
return Entity"#
        )
    };
    let project = Project::sample();
    project.save("Entity", &manual(""));
    project.save("hotupdatelist", "return { 'Entity' }");
    let mut game = project.start(&[]);
    game.project.save(
        "Entity",
        &manual("function Entity:TestString() print 'TestString from Lua' end"),
    );
    assert_has(
        &without_errors(game.run("key 1")),
        &["C++ override, bound on", "PrintString from Blueprint"],
    );
    assert_eq!(game.run("key 3"), "TestString from Lua");
}

#[test]
fn the_entity_drinks_its_potion_falls_and_gets_up_in_new_code() {
    let mut game = Project::sample().start(&[]);
    let log: Vec<_> = (0..5).map(|_| without_errors(game.run("key 5"))).collect();
    assert_has(
        &log.join("\n"),
        &[
            "Lost 40 health, 60 left",
            "Lost 20 health, 0 left\nDrank a potion",
            "Down",
        ],
    );
    without_errors(game.try_reload(
        "Entity",
        &script(&game).replace("PrintString(self, text)", "PrintString(self, text .. '!')"),
    ));
    assert_eq!(game.run("tick 150"), "Up again!");
    game.run("key 5");
    game.run("tick 55");
    assert_eq!(game.run("key 5"), "Lost 40 health, 25 left!");
}
