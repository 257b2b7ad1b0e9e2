use std::fs::{self, File};
use std::path::Path;

use luahotfix_runtime::{Config, Library, Mode, Mount};

use crate::rig::*;

#[test]
fn later_mounts_lie_over_earlier_ones_and_over_the_plugins_own_lua() {
    let project = Project::new();
    project.write("mod/B.lua", module("mod"));
    let mut config = project.config(Mode::Local);
    config.mounts.push(Mount::Folder(project.path("absent")));
    config.mounts.push(Mount::Folder(project.path("mod")));
    config.builtin = vec![("A.lua", "error()"), ("own/lib.lua", "return 7")];
    let game = Game::start(config);
    assert_eq!(game.says(), "base mod");
    assert_eq!(game.eval::<i32>("require 'own.lib'"), 7);
    assert_eq!(game.eval::<String>("dofile('B.lua').get()"), "mod");
    assert_eq!(game.eval::<String>("require('luahotfix').mode"), "local");
}

#[test]
fn names_resolve_alike_from_a_folder_and_from_a_pak() {
    let files = [
        ("UI/Menu.lua", "return 'menu'"),
        ("Pkg/init.lua", "return 'init'"),
        ("Extra/Lib.LUA", "return 'lib'"),
        ("Far/Away.lua", "return 'away'"),
        (
            "脚本/Élan.lua",
            "\u{feff}#!lua\r\nreturn debug.getinfo(1).short_src .. (x or '')",
        ),
    ];
    for packed in [false, true] {
        let project = Project::new();
        let mut config = project.config(Mode::Local);
        if packed {
            config
                .mounts
                .push(Mount::Pak(project.pack("base.pak", &draft(1, &files))));
        } else {
            for (name, text) in files {
                project.write(&format!("scripts/{name}"), text);
            }
        }
        let game = Game::start(config);
        let root = project.path("scripts").display().to_string();
        game.eval::<()>(&format!(
            "package.path = 'extra/?.lua;' .. [[{root}/Far/?.lua]]"
        ));
        for (code, wanted) in [
            ("require 'UI.Menu'", "menu"),
            ("require 'ui/MENU'", "menu"),
            ("require 'pkg'", "init"),
            ("require 'lib'", "lib"),
            ("require 'Away'", "away"),
            ("require '脚本.élan'", "脚本/Élan.lua"),
            (r"dofile [[.\ui\..\UI\menu.lua]]", "menu"),
            (
                "loadfile('脚本/ÉLAN.lua', 't', {debug = debug, x = '!'})()",
                "脚本/Élan.lua!",
            ),
        ] {
            assert_eq!(
                game.eval::<String>(code),
                wanted,
                "{code}, packed: {packed}"
            );
        }
    }
}

#[test]
fn a_miss_lists_the_places_tried() {
    let project = Project::new();
    let game = project.packaged();
    game.runtime.mount(&project.patch(1, &["A"])).unwrap();
    let message: String = game.eval("select(2, pcall(require, 'no.such'))");
    let loose = project
        .path("scripts")
        .join("no/such.lua")
        .display()
        .to_string();
    for place in [
        "'no/such.lua' in 1.pak",
        "'no/such/init.lua' in 1.pak",
        &loose,
    ] {
        assert!(message.contains(place), "{message}");
    }
    let message: String = game.eval("select(2, pcall(dofile, 'no/such.lua'))");
    assert!(message.contains(&loose), "{message}");
}

#[test]
fn no_name_escapes_its_mount() {
    let project = Project::new();
    let outside = project.write("outside.lua", "return 1");
    for mode in [Mode::Editor, Mode::Local] {
        let game = Game::start(project.config(mode));
        let sneaky = project.path("scripts/../outside.lua");
        let paths = [outside.to_str().unwrap(), sneaky.to_str().unwrap()];
        for name in ["../outside.lua", r"..\outside.lua", "a/../../outside.lua"]
            .iter()
            .chain(&paths)
        {
            assert!(
                game.eval::<bool>(&format!("loadfile [[{name}]] == nil")),
                "{name}"
            );
        }
        let root = project.path("").display().to_string();
        game.eval::<()>(&format!("package.path = '../?.lua;' .. [[{root}/?.lua]]"));
        for name in ["outside", "../outside", "...outside", ""] {
            assert!(
                !game.eval::<bool>(&format!("(pcall(require, '{name}'))")),
                "{name}"
            );
        }
    }
}

#[test]
fn a_packaged_game_has_no_way_to_run_programs_native_code_or_bytecode() {
    let project = Project::new();
    let probe = "local chunk = string.dump(function() end)
        return os.execute ~= nil, io.popen ~= nil, package.loadlib ~= nil, #package.searchers > 2,
            load(chunk) ~= nil or load(chunk, 'x', 'b') ~= nil, loadfile('dump.lua') ~= nil";
    let run = |config: Config| {
        let game = Game::start(config);
        let dump: mlua::BString = game.eval("string.dump(function() end)");
        project.write("scripts/dump.lua", &dump[..]);
        assert_eq!(
            game.eval::<i32>("load('return x', 'x', 'bt', {x = 1})() + load('return #_VERSION')()"),
            8
        );
        <[bool; 6]>::from(game.eval::<(_, _, _, _, _, _)>(probe))
    };
    assert_eq!(run(project.config(Mode::Local)), [false; 6]);
    assert_eq!(run(project.config(Mode::Editor)), [true; 6]);
    let mut config = project.config(Mode::Local);
    config.library = Library::Full;
    assert_eq!(run(config), [true; 6]);
}

#[test]
fn a_folder_of_paks_follows_numbered_priority() {
    let project = Project::new();
    for (name, serial) in [
        ("Z.pak", 1),
        ("M_10_P.pak", 10),
        ("M_2_P.pak", 2),
        ("N_P.pak", 3),
    ] {
        let text = module(&serial.to_string());
        let b = if serial % 2 == 1 { "B.lua" } else { "C.lua" };
        project.pack(
            &format!("mods/{name}"),
            &draft(1, &[("A.lua", &text), (b, &text)]),
        );
    }
    project.write("mods/unsigned_99_P.pak", "junk");
    let mut config = project.config(Mode::Local);
    config.mounts.push(Mount::Paks(project.path("mods")));
    assert_eq!(Game::start(config).says(), "10 3");
}

#[test]
fn mounts_are_written_with_placeholders() {
    let places = [
        ("Project", Path::new("/game")),
        ("Plugin", Path::new("/plugin")),
    ];
    let parse = |text| Mount::parse(text, &places);
    for (text, mount) in [
        (
            "{Project}/LuaScripts",
            Mount::Folder("/game/LuaScripts".into()),
        ),
        (r" {plugin}\Lua\ ", Mount::Folder("/plugin/Lua".into())),
        (
            "Content/Script",
            Mount::Folder("/game/Content/Script".into()),
        ),
        ("{Project}/a.PAK", Mount::Pak("/game/a.PAK".into())),
        ("{Project}/Mods/*.pak", Mount::Paks("/game/Mods".into())),
        (
            "http://pc.test:7878",
            Mount::Server("http://pc.test:7878".into()),
        ),
    ] {
        assert_eq!(parse(text).unwrap(), mount);
    }
    let message = parse("{Projekt}/x").unwrap_err().to_string();
    assert!(message.contains("{Project}, {Plugin}"), "{message}");
}

#[test]
fn an_edit_that_keeps_size_and_timestamp_is_reloaded() {
    let project = Project::new();
    let game = project.packaged();
    assert_eq!(game.says(), "base base");
    let time = fs::metadata(project.path("scripts/A.lua"))
        .unwrap()
        .modified()
        .unwrap();
    let path = project.write("scripts/A.lua", module("BASE"));
    File::options()
        .write(true)
        .open(path)
        .unwrap()
        .set_modified(time)
        .unwrap();
    game.runtime.reload(&[]).unwrap();
    assert_eq!(game.says(), "BASE base");
}

#[test]
fn the_editor_finds_a_new_file_under_another_letter_case() {
    let project = Project::new();
    let mut config = project.config(Mode::Editor);
    config.watch = false;
    let game = Game::start(config);
    assert!(!game.state.has_module("late"));
    project.write("scripts/Late.lua", "return 1");
    assert_eq!(game.eval::<i32>("require 'late'"), 1);
}
