use std::fs;

use crate::desk::*;

const INSTALL: &str = "install Game/Game.uproject --plugin plugin";
const PROJECT: &str = "Game/Game.uproject";
const INI: &str = "Game/Config/DefaultGame.ini";
const STAGED: &str = "+DirectoriesToAlwaysStageAsUFS=";

fn studio() -> Desk {
    let desk = Desk::new();
    desk.write("plugin/LuaHotfix.uplugin", "{}");
    desk.write("plugin/Source/A.cpp", "one\n");
    desk.write("plugin/Source/Old.cpp", "old\n");
    desk.write(
        "plugin/Source/ThirdParty/LuaHotfixCore/Linux/lib.a",
        "library",
    );
    desk.write("plugin/Intermediate/junk.o", "");
    desk.write(
        PROJECT,
        "{\r\n\t\"FileVersion\": 3,\r\n\t\"Category\": \"游戏\"\r\n}\r\n",
    );
    desk
}

fn wide(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

#[test]
fn it_copies_enables_and_stages_and_a_second_run_changes_nothing() {
    let desk = studio();
    assert_has(&desk.ok(INSTALL), "with its library for Linux");
    let project = "{\r\n\t\"FileVersion\": 3,\r\n\t\"Category\": \"游戏\",\r\n\t\"Plugins\": [\r\n\t\t{\r\n\
        \t\t\t\"Name\": \"LuaHotfix\",\r\n\t\t\t\"Enabled\": true\r\n\t\t}\r\n\t]\r\n}\r\n";
    let ini = format!(
        "[/Script/UnrealEd.ProjectPackagingSettings]\n{STAGED}(Path=\"../LuaScripts\")\n{STAGED}(Path=\"Script\")\n"
    );
    assert_eq!([desk.text(PROJECT), desk.text(INI)], [project, &ini]);
    assert!(
        desk.path("Game/Plugins/LuaHotfix/Source/ThirdParty/LuaHotfixCore/Linux/lib.a")
            .exists()
    );
    assert!(
        desk.path("Game/LuaScripts").is_dir()
            && !desk.path("Game/Plugins/LuaHotfix/Intermediate").exists()
    );
    assert_has(&desk.ok(INSTALL), "is up to date");
    assert_eq!([desk.text(PROJECT), desk.text(INI)], [project, &ini]);
}

#[test]
fn the_users_encodings_and_settings_stay() {
    let desk = studio();
    let project = r#"{"FileVersion":3,"plugins":[{"name":"luahotfix","enabled":false,"X":1},]}"#;
    desk.write(PROJECT, wide(project));
    let ini = b"; \xd6\xd0\xce\xc4\r\n[/Script/UnrealEd.ProjectPackagingSettings]\r\n\
        +DirectoriesToAlwaysStageAsUFS = ( Path = \"lua/\" )\r\n[/Script/LuaHotfix.LuaHotfixSettings]\r\n\
        +ScriptRoots={Project}/Content/Lua/Core\r\n+ScriptRoots=\"{Project}/Mods\"\r\n+ScriptRoots=http://pc.test";
    desk.write(INI, ini);
    desk.ok(INSTALL);
    assert_eq!(desk.read(PROJECT), wide(&project.replace("false", "true")));
    let added = format!(
        "\r\n\r\n[/Script/UnrealEd.ProjectPackagingSettings]\r\n{STAGED}(Path=\"../Mods\")\r\n"
    );
    assert_eq!(desk.read(INI), [ini, added.as_bytes()].concat());

    let ini = format!("[/Script/UnrealEd.ProjectPackagingSettings]\n{STAGED}(Path=\"Script\")\n");
    desk.write(INI, wide(&ini));
    desk.ok(INSTALL);
    assert_eq!(
        desk.read(INI),
        wide(&format!("{ini}{STAGED}(Path=\"../LuaScripts\")\n"))
    );
}

#[test]
fn an_update_replaces_our_files_and_never_loses_the_users() {
    let desk = studio();
    let installed = |name: &str| format!("Game/Plugins/LuaHotfix/Source/{name}");
    desk.ok(INSTALL);
    desk.write(&installed("Mine.cpp"), "mine");
    desk.write(&installed("A.cpp"), "one\r\n");
    desk.write("plugin/Source/A.cpp", "two\n");
    fs::remove_file(desk.path("plugin/Source/Old.cpp")).unwrap();
    desk.ok(INSTALL);
    assert_eq!(desk.text(&installed("A.cpp")), "two\n");
    assert!(
        desk.path(&installed("Mine.cpp")).exists() && !desk.path(&installed("Old.cpp")).exists()
    );

    desk.write(&installed("A.cpp"), "edited");
    assert_has(&desk.ok(INSTALL), "Kept your");
    desk.write("plugin/Source/A.cpp", "three\n");
    desk.fails(INSTALL, "would overwrite your edits");
    assert_eq!(desk.text(&installed("A.cpp")), "edited");
    desk.ok(&format!("{INSTALL} --force"));
    assert_eq!(
        [
            desk.text(&installed("A.cpp")),
            desk.text(&installed("A.cpp.orig"))
        ],
        ["three\n", "edited"]
    );
}

#[test]
fn a_project_that_cannot_be_edited_is_left_alone() {
    let desk = studio();
    for (text, reason) in [
        ("{\n\"FileVersion\": ", "line 2"),
        ("[]", "not a project"),
        (r#"{"FileVersion":3,"Plugins":1}"#, "not a list"),
    ] {
        desk.write(PROJECT, text);
        desk.fails(INSTALL, reason);
    }
    desk.write(PROJECT, r#"{"FileVersion":3}"#);
    desk.write(INI, "");
    let mut permissions = desk.path(INI).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path(INI), permissions).unwrap();
    desk.fails(INSTALL, "read-only");
    assert!(!desk.path("Game/Plugins").exists());
    desk.write("Game/Plugins/Vendor/Hot/LuaHotfix.uplugin", "{}");
    desk.fails(INSTALL, "already has the plugin");
}

#[test]
fn another_plugin_with_its_own_lua_draws_a_warning() {
    let desk = studio();
    for plugin in ["Scripting", "Off", "Plain"] {
        desk.write(&format!("Game/Plugins/{plugin}/{plugin}.uplugin"), "{}");
    }
    desk.write("Game/Plugins/Scripting/Lib/Win64/Lua54.lib", "");
    desk.write("Game/Plugins/Off/Source/lua.h", "");
    let plugins = r#"[{"Name":"Off","Enabled":false},{"Name":"UnLua","Enabled":true}]"#;
    desk.write(
        PROJECT,
        format!(r#"{{"FileVersion":3,"Plugins":{plugins}}}"#),
    );
    for _ in 0..2 {
        let output = desk.ok(INSTALL);
        assert_eq!(output.matches("warning:").count(), 2, "{output}");
        for part in [
            "Scripting brings its own Lua",
            "UnLua brings",
            "loadable module",
        ] {
            assert_has(&output, part);
        }
    }
}
