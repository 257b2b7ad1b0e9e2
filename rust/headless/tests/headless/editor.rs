//! The plugin's editor module, with the sample playing in the editor.

use std::fs;

use crate::hotfix::game::{Game, Project, assert_has, class};

const FROM_BLUEPRINT: &str = "PrintString from Blueprint";

fn script(text: &str) -> String {
    class(&format!(
        "function M:PrintString() print('{text}') self.Overridden.PrintString(self) end"
    ))
}

fn project() -> Project {
    let project = Project::sample();
    project.save("Entity", &script("first"));
    project
}

fn saved(game: &mut Game, file: &str) -> Vec<u8> {
    assert_has(
        &game.run(&format!("Asset.Save /Game/BP_Entity {file}")),
        &["saved"],
    );
    fs::read(game.project.path("Saved").join(file)).unwrap()
}

#[test]
fn saving_a_script_during_play_reloads_it_and_says_so() {
    let mut game = project().launch(&["--editor", "--step"]);
    game.project.save("Entity", &script("second"));
    assert_has(
        &game.wait_for("Notification: "),
        &["Message log LuaHotfix: Info: ", "Lua updated: Entity."],
    );
    assert_has(&game.run("key 1"), &["second"]);
}

#[test]
fn the_button_and_the_shortcut_reload_on_demand() {
    let mut game = project().start(&["--editor"]);
    for control in ["click ReloadLua", "key Alt+L"] {
        game.project.save("Entity", &script(control));
        assert_eq!(game.run("key L"), "");
        assert_has(&game.run(control), &["Notification: Lua updated: Entity."]);
        assert_has(&game.run("key 1"), &[control]);
    }
    assert_has(&game.run("click ReloadLua"), &["No Lua script has changed"]);
    game.run("stop");
    assert_has(
        &game.run("click ReloadLua"),
        &["Notification: No game is running"],
    );
}

#[test]
fn the_shortcut_can_be_changed() {
    let setting = "-ini:EditorPerProjectUserSettings:[/Script/LuaHotfixEditor.LuaHotfixEditorSettings]:ReloadShortcut=(Key=F7,bAlt=False)";
    let mut game = project().start(&["--editor", "--", setting]);
    assert_eq!(game.run("key Alt+L"), "");
    assert_has(&game.run("key F7"), &["Notification: "]);
}

#[test]
fn an_error_gives_file_and_line_once() {
    let mut game = project().start(&["--editor"]);
    let log = game.try_reload("Entity", &class("function M:PrintString( end"));
    assert_has(
        &log,
        &[
            "Message log LuaHotfix: Error: ",
            "Notification: Lua error in Entity.lua:2.",
        ],
    );
    assert_eq!(log.matches("Error: ").count(), 2, "one in each log:\n{log}");
    assert_has(&game.run("key 1"), &["first"]);
}

#[test]
fn a_saved_asset_is_the_same_before_during_and_after_play() {
    let project = project();
    let mut game = project.start(&["--editor"]);
    game.run("stop");
    let before = saved(&mut game, "before");
    game.run("play");
    game.try_reload("Entity", &class("function M:PrintString() print('own') end function M:TestString() print('inherited') end"));
    assert!(before == saved(&mut game, "during"));
    assert_has(
        &(game.run("key 1") + &game.run("key 3")),
        &["own", "inherited"],
    );
    game.run("stop");
    assert!(before == saved(&mut game, "after"));
}

/// Shows that the test above can fail: the editor module is all that keeps overrides out of the file.
#[test]
fn without_the_editor_module_a_save_would_hold_the_overrides() {
    let mut game = project().start(&[]);
    let overridden = saved(&mut game, "overridden");
    game.try_reload("Entity", &class(""));
    assert!(overridden != saved(&mut game, "plain"));
}

#[test]
fn overrides_return_after_a_save_that_failed() {
    let mut game = project().start(&["--editor"]);
    game.project.write("Saved/file", "");
    assert_has(
        &game.run("Asset.Save /Game/BP_Entity file/below"),
        &["the save failed"],
    );
    assert_has(&game.run("key 1"), &["first"]);
}

#[test]
fn overrides_follow_a_compiled_blueprint_and_a_second_play() {
    let mut game = project().start(&["--editor"]);
    for line in [
        "Asset.Compile /Game/BP_Entity",
        "obj gc",
        "play",
        "Asset.Compile /Game/BP_Entity",
    ] {
        game.run(line);
        assert_eq!(
            game.run("key 1"),
            format!("first\n{FROM_BLUEPRINT}"),
            "after {line}"
        );
    }
}

#[test]
fn a_created_script_is_where_its_class_looks_and_runs() {
    let project = project();
    let mut game = project.start(&["--editor"]);
    game.run("stop");
    let file = project.path("LuaScripts/Entity.lua");
    fs::remove_file(&file).unwrap();
    assert!(
        game.run("LuaHotfix.CreateScript BP_Entity")
            .ends_with("LuaScripts/Entity.lua")
    );

    let with_examples = fs::read_to_string(&file).unwrap().replace("\n-- ", "\n");
    fs::write(&file, with_examples).unwrap();
    assert!(!game.run("play").contains("Error"));
    assert_has(
        &game.run("LuaHotfix.Status"),
        &["PrintString", "TestString", "ReceiveTick"],
    );
    assert_eq!(game.run("key 1"), FROM_BLUEPRINT);
    assert_has(
        &game.run("LuaHotfix.CreateScript /Game/BP_Entity.BP_Entity_C"),
        &["already exists"],
    );
}

#[test]
fn a_commandlet_installs_nothing_even_when_it_plays_a_map() {
    let mut game = project().start(&["--editor", "--", "-run=cook"]);
    let playing = saved(&mut game, "playing");
    game.run("stop");
    assert!(playing == saved(&mut game, "stopped"));
}

#[test]
fn annotations_replace_their_own_files_and_no_others() {
    let project = project();
    let library = "Plugin/LuaHotfix/Resources/Annotations/Library.lua";
    let mut game = project.start(&["--editor"]);
    assert_has(
        &game.run("LuaHotfix.WriteAnnotations"),
        &["Error: Cannot read", library],
    );

    project.write(library, "---@meta _");
    let [stale, own] = ["Types2.lua", "Mine.lua"]
        .map(|name| project.write(&format!("Saved/LuaAnnotations/{name}"), ""));
    assert_has(
        &game.run("LuaHotfix.WriteAnnotations"),
        &["workspace.library"],
    );
    assert!(!stale.exists() && own.exists());
    let types = fs::read_to_string(project.path("Saved/LuaAnnotations/Types1.lua")).unwrap();
    assert_has(
        &types,
        &[
            "---@class BP_Entity_C : AEntity\n",
            " Hurt fun(self: AEntity, Strength: integer)\n",
        ],
    );
}
