use crate::desk::{Desk, assert_has, module};

#[test]
fn two_files_give_a_report() {
    let desk = Desk::new();
    desk.write(
        "old.lua",
        "local C = class('A')\nfunction C.f() return 1 end\nreturn C",
    );
    desk.write(
        "new.lua",
        "local C = class('B')\nfunction C.f() return 2 end\nreturn C",
    );
    let printed = desk.ok("plan old.lua new.lua");
    assert_has(
        &printed,
        "Would reload new (new.lua)\n  changed C.f (line 2)\n  restart C (line 1): ",
    );
    assert_eq!(desk.ok("plan old.lua old.lua"), "No script has changed.\n");
}

#[test]
fn two_folders_give_json_for_the_scripts_that_differ() {
    let desk = Desk::new();
    for name in [
        "old/Same.lua",
        "new/Same.lua",
        "old/UI/Menu.lua",
        "old/Gone.lua",
        "new/Fresh.lua",
    ] {
        desk.write(name, module("base"));
    }
    desk.write("new/ui/Menu.lua", module("edited"));
    let output = desk.command("plan old new --json").output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let function = serde_json::json!({ "name": "M.get", "key": "get", "line": 2, "change": "changed", "kind": "lua", "bindings": [] });
    let menu = serde_json::json!({ "name": "ui.Menu", "file": "ui/Menu.lua", "functions": [function], "notes": [] });
    assert_eq!(
        report,
        serde_json::json!({ "action": "plan", "modules": [menu] })
    );
    let aside = String::from_utf8(output.stderr).unwrap();
    assert_has(&aside, "Gone.lua is gone");
    assert_has(&aside, "Fresh.lua is new");
}

#[test]
fn mistakes_are_named() {
    let desk = Desk::new();
    desk.write("a/m.lua", module("base"));
    desk.write("b/m.lua", "local M = {}\nfunction M.get( end");
    desk.fails("plan a b", "m.lua:2:");
    desk.fails("plan a b/m.lua", "two files or two folders");
    desk.fails("plan a/m.lua nowhere.lua", "cannot read nowhere.lua");
}
