//! The ways to ask for a reload: the console, the subsystem, and the calls that older scripts make.

use super::game::{Game, Project, assert_has, class};

fn counter(word: &str) -> String {
    format!("local M = {{}}\nfunction M.word() return '{word}' end\nreturn M")
}

fn two_edited_modules() -> Game {
    let mut game = Project::new(&[("A", &counter("old")), ("B", &counter("old"))]).start(&[]);
    game.lua("A, B = require 'A', require 'B'");
    game.project.save("A", &counter("new"));
    game.project.save("B", &counter("new"));
    game
}

#[test]
fn a_plan_classifies_and_changes_nothing() {
    let mut game = Game::with_thing("");
    game.lua("it = P.spawn 'Parent'");
    game.project.save(
        "Thing",
        &class("function M:Speak() end\nfunction M:Greet() end"),
    );
    let plan = game.run("LuaHotfix.Plan Thing");
    assert_has(
        &plan,
        &[
            "Would reload Thing",
            "M:Speak (line 2): Blueprint override",
            "M:Greet (line 3): C++ override",
        ],
    );
    assert_eq!(game.lua("P.Fire(it, 'Speak')"), "parent speaks");
}

#[test]
fn lua_and_blueprint_read_the_same_report() {
    let mut game = Game::with_thing("");
    game.lua(
        "it = P.spawn 'Parent'
         P.Subsystem().OnModuleHotfixed:Add(it, function(_, report)
             local change = report.bSucceeded and report.Modules[1].Functions[1]
             heard = change and { change.Kind, change.Bindings[1].ClassName, change.Bindings[1].Action } or { report.Line }
         end)",
    );
    game.project.save("Thing", &class("function M:Greet() end"));
    game.lua("change = require('luahotfix').reload().modules[1].functions[1]");
    assert_eq!(
        game.lua("change.kind, change.bindings[1].class, change.bindings[1].action"),
        "cpp\tBP_Parent_C\tbound"
    );
    let expected = "heard[1] == UE.ELuaHotfixKind.CppOverride, heard[2], heard[3] == UE.ELuaHotfixBindingAction.Bound";
    assert_eq!(game.lua(expected), "true\tBP_Parent_C\ttrue");

    game.project
        .save("Thing", &class("\nfunction M:Greet( end"));
    assert_has(
        &game.try_lua("print('succeeded', P.Subsystem():Reload({}).bSucceeded)"),
        &["succeeded\tfalse"],
    );
    assert_eq!(game.lua("heard[1]"), "3");
}

#[test]
fn on_module_hotfixed_binds_what_the_table_holds_and_may_be_repeated() {
    let mut game = Game::with_thing("");
    game.lua("it = P.spawn 'Parent'; require('Thing').Speak = function() print 'Lua' end");
    assert_has(
        &game.lua("assert(UE4.OnModuleHotfixed 'Thing')"),
        &["Speak", "Blueprint override, bound on"],
    );
    assert_has(
        &game.lua("assert(UE.OnModuleHotfixed 'Thing')"),
        &["up to date"],
    );
    assert_eq!(game.lua("P.Fire(it, 'Speak')"), "Lua");
    assert_has(
        &game.try_lua("UE.OnModuleHotfixed 'Nothing'"),
        &["nil\tmodule 'Nothing' is not loaded"],
    );
}

#[test]
fn the_update_list_is_read_afresh_and_limits_what_the_manager_reloads() {
    let mut game = two_edited_modules();
    game.project
        .save("hotupdatelist", "return { 'A', 'NeverLoaded' }");
    assert_has(
        &game.try_lua("manager = require 'luahotmanager'; manager.Init() assert(manager.Update())"),
        &["'NeverLoaded' is listed for reloading, but there is no such module"],
    );
    assert_eq!(game.lua("A.word(), B.word()"), "new\told");
    game.project.save("hotupdatelist", "return { '_ALL_' }");
    game.lua("assert(manager:Update())");
    assert_eq!(game.lua("A.word(), B.word()"), "new\tnew");
}

#[test]
fn unluas_hot_reload_skips_ignored_modules_and_calls_its_hook() {
    let mut game = two_edited_modules();
    game.lua(
        "hot = require 'UnLua.HotReload'; hot.config.ignore_modules.B = true
         function hot.hook.module_loaded(module, name, is_reload) print('hook', module.word(), name, is_reload) end",
    );
    assert_has(
        &game.lua("assert(UnLua.HotReload())"),
        &["hook\tnew\tA\ttrue"],
    );
    assert_eq!(game.lua("A.word(), B.word()"), "new\told");
    game.lua("assert(hot.reload { 'B' })");
    assert_eq!(game.lua("B.word()"), "new");
    game.project.save("C", &counter("first"));
    assert_eq!(game.lua("C = require 'C'"), "hook\tfirst\tC\tfalse");
}

#[test]
fn unluas_console_commands_work() {
    let mut game = Project::new(&[("Once", "runs = (runs or 0) + 1")]).start(&[]);
    game.run("lua.dofile Once");
    game.run("lua.dofile Once");
    assert_eq!(game.run("lua.do print(runs)"), "2");
    game.lua("junk = setmetatable({}, { __gc = function() print 'collected' end }) junk = nil");
    assert_has(&game.run("lua.gc"), &["collected", "KB"]);
    assert_has(
        &game.run("lua.do error 'oops'"),
        &["Error: console:1: oops"],
    );
    assert_has(
        &game.run("lua.dofile Nothing"),
        &["Error: ", "'Nothing' not found", "LuaScripts"],
    );
}

#[test]
fn live_objects_follow_a_module_that_is_run_afresh() {
    let speaks = |word| {
        format!(
            "function M:Initialize() self.count = 0 end
         function M:Word() return '{word}' end
         function M:Speak() self.count = self.count + 1 print(self:Word(), self.count) end"
        )
    };
    let mut game = Game::with_thing(&speaks("first"));
    assert_eq!(
        game.lua("it = P.spawn 'Parent' it:RelaySpeak()"),
        "Blueprint begins\nfirst\t1"
    );
    game.project.save(
        "Thing",
        &class(&(speaks("second") + " function M:Greet() return 'Lua' end")),
    );
    game.lua("package.loaded.Thing = nil; require 'Thing'; UE4.OnModuleHotfixed 'Thing'");
    assert_eq!(
        game.lua("it:RelaySpeak() print(it:CppGreet())"),
        "second\t2\nLua"
    );
    game.reload_thing(&speaks("third"));
    assert_eq!(
        game.lua("it:RelaySpeak() print(it:CppGreet())"),
        "third\t3\nC++ greets C++"
    );
}

#[test]
#[cfg_attr(not(with_editor), ignore = "needs the editor")]
fn commands_say_so_when_no_game_runs() {
    let mut game = Project::new(&[]).start(&["--editor"]);
    game.run("stop");
    for command in [
        "LuaHotfix.Reload",
        "LuaHotfix.Status",
        "LuaHotfix.Mount x.pak",
        "LuaHotfix.Do x = 1",
    ] {
        assert_has(&game.run(command), &["No game is running"]);
    }
}

#[test]
fn later_script_roots_lie_over_earlier_ones() {
    let project = Project::new(&[("A", &counter("base")), ("B", &counter("base"))]);
    project.write("Content/Script/A.lua", counter("content"));
    project.write("Mods/b.lua", counter("mod"));
    let mut game = project.start(&[
        "--set",
        "!ScriptRoots=",
        "--set",
        "+ScriptRoots={Project}/LuaScripts",
        "--set",
        "+ScriptRoots={Project}/Mods",
    ]);
    assert_eq!(
        game.lua("require('A').word(), require('B').word()"),
        "base\tmod"
    );
    assert_eq!(
        project
            .start(&[])
            .lua("require('A').word(), require('B').word()"),
        "content\tbase"
    );
}

#[test]
fn a_wrong_setting_is_named_and_the_game_runs_without_scripts() {
    let game = Project::new(&[]).start(&["--set", "+ScriptRoots={Nowhere}/Scripts"]);
    assert_has(
        &game.start_log,
        &["Error: No script will run", "Script Roots", "Nowhere"],
    );
}
