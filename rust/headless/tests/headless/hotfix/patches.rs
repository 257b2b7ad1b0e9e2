//! `luahotfix.patch`, on classes that have no script.

use super::game::{Game, Project, assert_has, without_errors};

fn start() -> Game {
    let mut game = Game::with_thing(
        "function M:Greet(who) return 'override ' .. self.Overridden.Greet(self, who) end",
    );
    game.lua("patch, unpatch = require('luahotfix').patch, require('luahotfix').unpatch; it = P.spawn 'Scriptless'");
    game
}

fn patch_file(word: &str) -> String {
    format!(
        "local hotfix = require 'luahotfix'\nhotfix.patch(UE.AProbe, 'Greet', function() return '{word}' end)\n"
    )
}

#[test]
fn patches_stack_and_come_off_newest_first() {
    let mut game = start();
    game.lua(
        "bound = P.spawn 'Parent'
         for _, word in ipairs { 'a', 'b' } do
             patch(UE.AProbe, 'Greet', function(original, self, who) return word .. ' ' .. original(self, who .. word) end)
         end",
    );
    assert_eq!(game.lua("it:CppGreet()"), "b a C++ greets C++ba");
    assert_eq!(
        game.lua("bound:RelayGreet()"),
        "b a override C++ greets bytecodeba"
    );
    assert_eq!(
        game.lua("unpatch(UE.AProbe, 'Greet'), it:CppGreet()"),
        "true\ta C++ greets C++a"
    );
    assert_eq!(
        game.lua("unpatch(UE.AProbe, 'Greet'), it:CppGreet()"),
        "true\tC++ greets C++"
    );
    assert_eq!(game.lua("unpatch(UE.AProbe, 'Greet')"), "false");
}

#[test]
fn a_patch_covers_its_class_and_subclasses_only() {
    let mut game = start();
    game.lua(
        "patch(P.class 'Parent', 'Twice', function() return 0 end)
         patch(P.class 'Scriptless', 'Label', function(original, self, count) return original(self, count * 2) end)
         plain, parent = P.spawn(UE.AProbe), P.spawn 'Parent'",
    );
    assert_eq!(
        game.lua("it:RelayTwice(4), parent:Twice(4), plain:Twice(4)"),
        "0\t0\t8"
    );
    assert_eq!(game.lua("it:RelayLabel()"), "9\tBlueprint 8");
    assert_eq!(game.lua("parent:RelayLabel()"), "5\tBlueprint 4");
}

#[test]
fn static_functions_are_told_apart_in_bytecode() {
    let mut game = start();
    game.lua(
        "patch(UE.AProbe, 'Square', function(original, value) return original(value) + 1000 end)
         patch(UE.AProbe, 'Negate', function(original, value) return original(value) - 1 end)",
    );
    assert_eq!(
        game.lua("it:RelaySquare(2), UE.AProbe.Square(2)"),
        "1009\t1004"
    );
    game.lua("assert(unpatch(UE.AProbe, 'Square'))");
    assert_eq!(game.lua("it:RelaySquare(2)"), "9");
}

#[test]
fn a_patch_that_fails_before_the_original_lets_it_run_once() {
    let mut game = start();
    game.lua("patch(P.class 'Parent', 'Label', function() error 'early' end)");
    assert_has(
        &game.try_lua("it:RelayLabel()"),
        &["so the original runs", "early", "5\tBlueprint 4"],
    );
    game.lua("patch(P.class 'Parent', 'Speak', function(original, self) original(self) error 'late' end)");
    let log = game.try_lua("it:RelaySpeak()");
    assert_eq!(
        (
            log.matches("parent speaks").count(),
            log.matches("late").count()
        ),
        (1, 1),
        "{log}"
    );
}

#[test]
fn a_class_named_by_path_is_patched_whenever_it_loads() {
    let mut game = start();
    game.lua("patch('/Game/Overrides/BP_Other', 'Speak', function(_, _, word) print('patched ' .. word) end)");
    assert_has(
        &game.run("LuaHotfix.Status"),
        &["patch BP_Other_C.Speak from console:1 (waiting"],
    );
    game.project.save("Other", "return Class()");
    for _ in 0..2 {
        assert_eq!(
            game.lua("P.IsLoaded '/Game/Overrides/BP_Other.BP_Other_C'"),
            "false"
        );
        assert_eq!(
            game.lua("local other = P.spawn 'Other' other:RelaySpeak() other:K2_DestroyActor()"),
            "patched word"
        );
        game.run("obj gc");
    }
}

#[test]
fn a_files_patch_follows_its_line() {
    let mut game = start();
    assert_has(
        &without_errors(game.try_reload("Patches/Fix", &patch_file("one"))),
        &["patch of Probe.Greet (line 2)"],
    );
    assert_eq!(game.lua("it:CppGreet()"), "one");
    without_errors(game.try_reload("Patches/Fix", &patch_file("two")));
    assert_eq!(game.lua("it:CppGreet()"), "two");
    assert_eq!(
        game.run("LuaHotfix.Status")
            .matches("patch Probe.Greet from ")
            .count(),
        1
    );

    let deleted = game.try_reload("Patches/Fix", "local hotfix = require 'luahotfix'\n");
    assert_has(&deleted, &["removed patch of Probe.Greet"]);
    assert_eq!(game.lua("it:CppGreet()"), "C++ greets C++");
    for expected in ["two", "one", "C++ greets C++"] {
        without_errors(game.run("LuaHotfix.Rollback"));
        assert_eq!(game.lua("it:CppGreet()"), expected);
    }
}

#[test]
fn a_refused_reload_leaves_no_patch_behind() {
    let mut game = start();
    let log = game.try_reload(
        "Patches/Fix",
        &(patch_file("one") + "hotfix.patch(UE.AProbe, 'Gret', print)"),
    );
    assert_has(
        &log,
        &["Fix.lua:3", "cannot patch Probe.Gret: no such function"],
    );
    assert_eq!(game.lua("it:CppGreet()"), "C++ greets C++");
}

#[test]
fn patch_files_run_once_in_each_lua_state_before_any_script() {
    let fix = "require('luahotfix').patch(UE.AProbe, 'Greet', function(original, ...) return original(...) .. '!' end)";
    let mut game = Project::new(&[("Patches/Fix", fix)]).start(&[]);
    game.lua("it = P.spawn(UE.AProbe) P.StartSecondGame(UE.AProbe)");
    assert_eq!(
        game.lua("it:CppGreet(), P.GreetInSecondGame()"),
        "C++ greets C++!\tC++ greets C++!"
    );
    game.lua("P.EndSecondGame()");
}

#[test]
fn the_report_says_when_direct_calls_bypass_a_patch() {
    let mut game = start();
    let report = game.try_reload(
        "Patches/Fix",
        "require('luahotfix').patch(UE.AProbe, 'Twice', function() return 0 end)",
    );
    assert_has(
        &report,
        &["caution patch of Probe.Twice (line 1): direct C++ calls bypass it"],
    );
    assert_eq!(game.lua("it:RelayTwice(4), it:CppTwice(4)"), "0\t8");
}

#[test]
fn a_marked_cpp_function_is_patched_for_direct_calls() {
    let mut game = start();
    game.lua(
        "patch(P.class 'Scriptless', 'Scale', function(original, self, vector, factor)
             local scaled, remark = original(self, vector, factor * 2)
             return scaled + UE.FVector(0, 0, 100), remark .. ' and Lua'
         end)
         plain = P.spawn(UE.AProbe)",
    );
    assert_eq!(
        game.lua("it:CppScale(2), plain:CppScale(2)"),
        "4 8 112 by C++ and Lua\t2 4 6 by C++"
    );
    game.lua("patch(UE.AProbe, 'Scale', function() error 'early' end)");
    assert_has(
        &game.try_lua("plain:CppScale(2)"),
        &["early", "2 4 6 by C++"],
    );
    game.lua("assert(unpatch(UE.AProbe, 'Scale') and unpatch(P.class 'Scriptless', 'Scale'))");
    assert_eq!(game.lua("it:CppScale(2)"), "2 4 6 by C++");
}

#[test]
fn a_marked_function_that_recurses_meets_its_patch_each_time() {
    let mut game = start();
    game.lua(
        "patch('ProbeMath', 'Factorial', function(original, value) kept = original print(value) return original(value) end)
         patch('ProbeMath', 'One', function() return 10 end)",
    );
    assert_eq!(game.lua("UE.AProbe.CppFactorial(3)"), "3\n2\n1\n60");
    assert_has(&game.try_lua("kept(1)"), &["only during its patch"]);
}

#[test]
fn what_cannot_be_patched_is_an_error_that_says_why() {
    let mut game = start();
    for (arguments, reason) in [
        (
            "nil, 'Greet', print",
            "a class or a class's path expected, got nil",
        ),
        ("it, 'Greet', print", "a class or a class's path expected"),
        (
            "UE.AProbe, 'Greet'",
            "bad argument #3 to 'patch' (function expected, got nil)",
        ),
        ("UE.AProbe, ('x'):rep(2000), print", "no such function"),
        ("'Nowhere', 'Greet', print", "no such function is marked"),
        (
            "P.class 'Parent', 'ExecuteUbergraph_BP_Parent', print",
            "event graph",
        ),
    ] {
        assert_has(
            &game.try_lua(&format!("patch({arguments}) print 'went on'")),
            &["Error: console:1: ", reason],
        );
    }
    assert!(!game.run("LuaHotfix.Status").contains("  patch "));
}

#[test]
fn the_status_lists_overrides_with_their_files() {
    let mut game = start();
    game.lua("it = P.spawn 'Parent'");
    assert_has(
        &game.run("LuaHotfix.Status"),
        &[
            "BP_Parent_C is bound to Thing",
            "override BP_Parent_C.Greet from ",
            "Thing.lua:2",
        ],
    );
}

#[test]
fn a_patch_that_fails_after_the_original_leaves_its_result() {
    let mut game = Game::with_thing("");
    let twice = "print(P.spawn('Parent'):Twice(4))";
    game.lua("require('luahotfix').patch(UE.AProbe, 'Twice', function(original, ...) original(...) error 'late' end)");
    let log = game.try_lua(twice);
    assert!(log.contains("late") && log.ends_with("\n8"), "{log}");
}
