//! A pure Lua function, a Blueprint override and a C++ override, each added, changed and removed.

use super::game::{Game, Project, assert_has, class};

/// A parent, a child that inherits everything, and a class whose module inherits from the parent's.
const FAMILY: [&str; 3] = ["Parent", "Heir", "Derived"];

/// Adds, changes and removes one function. After each reload `call`, on objects of every class made before
/// and after it, must give the next of `answers`, and the report must end the function's line as `actions` say.
fn through_its_life(
    function: &str,
    body: &str,
    call: &str,
    answers: [&str; 4],
    kind: &str,
    actions: [&str; 3],
) {
    let derived = "local M = UnLua.Class('Thing')\nreturn M";
    let mut game = Project::new(&[("Thing", &class("")), ("Derived", derived)]).start(&[]);
    game.lua("objects = {}");
    let check = |game: &mut Game, answer: &str, count: usize| {
        for name in FAMILY {
            game.lua(&format!("table.insert(objects, P.spawn '{name}')"));
        }
        let said = game.lua(&format!("for _, it in ipairs(objects) do {call} end"));
        assert_eq!(said, vec![answer; count * FAMILY.len()].join("\n"));
    };
    check(&mut game, answers[0], 1);

    let version = |word| {
        format!(
            "function M:{function}(who) {} end",
            body.replace("WORD", word)
        )
    };
    let edits = [
        ("added   ", version("one")),
        ("changed ", version("two")),
        ("removed ", String::new()),
    ];
    for (step, (change, text)) in edits.iter().enumerate() {
        let report = game.reload_thing(text);
        let classes = FAMILY.map(|name| format!(", {} BP_{name}_C", actions[step]));
        let classes = if actions[step].is_empty() {
            String::new()
        } else {
            classes.concat()
        };
        let line = format!("{change}M:{function} (line 2): {kind}{classes}");
        assert_eq!(
            report.lines().skip(1).map(str::trim).collect::<Vec<_>>(),
            [line]
        );
        check(&mut game, answers[step + 1], step + 2);
    }
}

const BOUND: [&str; 3] = ["bound on", "stays bound on", "original restored on"];

#[test]
fn a_pure_lua_function_is_added_changed_and_removed() {
    let call = "print(it.Helper and it:Helper())";
    through_its_life(
        "Helper",
        "return 'WORD'",
        call,
        ["nil", "one", "two", "nil"],
        "pure Lua",
        [""; 3],
    );
}

#[test]
fn a_blueprint_override_is_added_changed_and_removed() {
    let answers = ["parent speaks", "one", "two", "parent speaks"];
    for call in ["P.Fire(it, 'Speak')", "it:RelaySpeak()"] {
        through_its_life(
            "Speak",
            "print 'WORD'",
            call,
            answers,
            "Blueprint override",
            BOUND,
        );
    }
}

#[test]
fn a_cpp_override_is_added_changed_and_removed() {
    for (call, who) in [("CppGreet", "C++"), ("RelayGreet", "bytecode")] {
        let answers =
            ["C++ greets", "one", "two", "C++ greets"].map(|word| format!("{word} {who}"));
        let (call, answers) = (
            format!("print(it:{call}())"),
            answers.each_ref().map(String::as_str),
        );
        through_its_life(
            "Greet",
            "return 'WORD ' .. who",
            &call,
            answers,
            "C++ override",
            BOUND,
        );
    }
}

#[test]
fn calls_that_are_bound_by_pointer_reach_the_override() {
    let mut game = Game::with_thing(
        "function M:Speak() print 'Lua' end function M:Greet(who) return who .. '!' end",
    );
    game.lua("it = P.spawn 'Heir'");
    assert_eq!(
        game.lua("it:SpeakByPointer() print(it:GreetByPointer())"),
        "Lua\npointer!"
    );
}

#[test]
fn objects_without_the_script_keep_the_originals() {
    let mut game = Game::with_thing(
        "function M:Label() return 0, 'Lua' end function M:Mix() return false, 0, 'Lua' end
         function M:Speak() print 'Lua' end",
    );
    game.lua("P.spawn 'Parent'; it = P.spawn 'Scriptless'");
    assert_eq!(
        game.lua("P.Fire(it, 'Speak') it:RelaySpeak()"),
        "parent speaks\nparent speaks"
    );
    assert_eq!(game.lua("it:Label(8)"), "9\tBlueprint 8");
    assert_eq!(game.lua("it:RelayLabel()"), "5\tBlueprint 4");
    assert_eq!(game.lua("it:CppMix()"), "1 8 text from C++");
    assert_eq!(game.lua("it:RelayMix()"), "true\t8\ttext from C++");
}

#[test]
fn parameters_outputs_and_results_cross_on_both_call_paths() {
    let mut game = Game::with_thing(
        "function M:Mix(flag, count, ratio, text, object)
             local result, old_count, old_text = self.Overridden.Mix(self, flag, count, ratio, text, object)
             return not result, old_count * 10, ('%s, %s, %s, ü'):format(old_text, ratio, object == self)
         end
         function M:Label(count)
             local result, text = self.Overridden.Label(self, count)
             return result * 10, text .. ' and Lua'
         end",
    );
    game.lua("it = P.spawn 'Parent'");
    assert_eq!(game.lua("it:CppMix()"), "0 80 text from C++, 0.5, true, ü");
    assert_eq!(
        game.lua("it:RelayMix()"),
        "false\t80\ttext from C++, 0.5, true, ü"
    );
    assert_eq!(game.lua("it:RelayLabel()"), "50\tBlueprint 4 and Lua");
}

#[test]
fn a_cpp_class_needs_no_blueprint_to_be_bound() {
    let mut game =
        Game::with_thing("function M:Greet() return 'Lua' end function M:Ping() print 'pong' end");
    game.lua("it, plain = P.spawn(UE.ANativeProbe), P.spawn(UE.AProbe)");
    assert_eq!(game.lua("P.Fire(it, 'Ping') P.Fire(plain, 'Ping')"), "pong");
    assert_eq!(
        game.lua("it:CppGreet(), plain:CppGreet()"),
        "Lua\tC++ greets C++"
    );
    game.reload_thing("");
    assert_eq!(
        game.lua("it:CppGreet(), P.Fire(it, 'Ping')"),
        "C++ greets C++"
    );
}

#[test]
fn events_in_the_event_graph_and_rep_notifies_are_overridden() {
    let mut game = Game::with_thing(
        "function M:ReceiveBeginPlay() print 'Lua begins' self.Overridden.ReceiveBeginPlay(self) end
         function M:OnRep_Ammo() print 'Lua sees ammo' self.Overridden.OnRep_Ammo(self) end",
    );
    assert_eq!(
        game.lua("it = P.spawn 'Parent'"),
        "Lua begins\nBlueprint begins"
    );
    assert_eq!(
        game.lua("P.Fire(it, 'OnRep_Ammo')"),
        "Lua sees ammo\nC++ sees ammo"
    );
    assert_eq!(game.lua("it = P.spawn 'Scriptless'"), "Blueprint begins");
}

#[test]
fn a_failed_bind_undoes_the_code_and_the_bindings() {
    let mut game = Game::with_thing("function M:Speak() print 'old' end");
    game.lua("it = P.spawn 'Parent'; before = P.Snapshot(P.class 'Parent')");
    let log = game.try_reload(
        "Thing",
        &class(
            "function M:Speak() print 'new' end
             function M:Greet() return 'Lua' end
             function M:ExecuteUbergraph_BP_Parent() end",
        ),
    );
    assert_has(
        &log,
        &[
            "Error: ",
            "Thing.lua:4",
            "cannot be overridden on BP_Parent_C",
            "old code keeps running",
        ],
    );
    assert_eq!(
        game.lua("P.Fire(it, 'Speak') print(it:CppGreet())"),
        "old\nC++ greets C++"
    );
    assert_eq!(game.lua("before == P.Snapshot(P.class 'Parent')"), "true");
}

#[test]
fn a_rollback_brings_the_bindings_back_too() {
    let mut game = Game::with_thing("function M:Speak() print 'Lua' end");
    game.lua("it = P.spawn 'Parent'");
    game.reload_thing("function M:Greet() return 'Lua' end");
    assert_has(
        &game.run("LuaHotfix.Rollback"),
        &["M:Speak", "bound on", "M:Greet", "original restored"],
    );
    assert_eq!(
        game.lua("P.Fire(it, 'Speak') print(it:CppGreet())"),
        "Lua\nC++ greets C++"
    );
}

#[test]
fn functions_made_in_a_loop_are_bound_and_reported() {
    let mut game = Game::with_thing("");
    game.lua("it = P.spawn 'Parent'");
    let report = game.reload_thing(
        "for _, name in ipairs { 'Speak', 'ping' } do M[name] = function() print(name) end end",
    );
    assert_has(
        &report,
        &[
            "Speak (line 2): Blueprint override, bound on",
            "ping (line 2): C++ override, bound on",
        ],
    );
    assert_eq!(
        game.lua("P.Fire(it, 'Speak') P.Fire(it, 'Ping')"),
        "Speak\nping"
    );
}

#[test]
fn removing_a_child_modules_override_uncovers_its_parents() {
    let derived = |body| format!("local M = UnLua.Class('Thing')\n{body}\nreturn M");
    let scripts = [
        ("Thing", &*class("function M:Speak() print 'base' end")),
        ("Derived", &derived("function M:Speak() print 'own' end")),
    ];
    let mut game = Project::new(&scripts).start(&[]);
    game.lua("it = P.spawn 'Derived'");
    assert_eq!(game.lua("P.Fire(it, 'Speak')"), "own");
    assert_has(
        &game.try_reload("Derived", &derived("")),
        &["removed M:Speak", "stays bound on BP_Derived_C"],
    );
    assert_eq!(game.lua("P.Fire(it, 'Speak')"), "base");
}

#[test]
fn a_plain_cpp_function_is_not_overridden_and_the_report_says_so() {
    let mut game = Game::with_thing("");
    game.lua("it = P.spawn 'Parent'");
    assert_has(
        &game.reload_thing("function M:Twice() return 0 end"),
        &["pure Lua", "is not an event", "luahotfix.patch"],
    );
    assert_eq!(game.lua("it:RelayTwice(4)"), "8");
}

#[test]
fn a_method_added_by_a_reload_reaches_old_and_new_objects() {
    let mut game = Game::with_thing("function M:Speak() print(self.Word and self:Word()) end");
    game.lua("old = P.spawn 'Parent'");
    game.reload_thing("function M:Speak() print(self.Word and self:Word()) end function M:Word() return 'new' end");
    game.lua("new = P.spawn 'Parent'");
    assert_eq!(
        game.lua("P.Fire(old, 'Speak') P.Fire(new, 'Speak')"),
        "new\nnew"
    );
}
