//! Overrides while objects, classes, threads and Lua states come and go.

use super::game::{Game, Project, assert_has, class};

const SPEAKS: &str = "function M:Speak() print 'Lua' self.Overridden.Speak(self) end";
const EVERY_KIND: &str =
    "function M:Speak() end function M:Greet() return 'Lua' end function M:Ping() end
                          function M:ReceiveBeginPlay() end function M:OnRep_Ammo() end";
const PARENT: &str = "/Game/Overrides/BP_Parent.BP_Parent_C";

#[test]
fn a_parent_call_from_the_childs_graph_does_not_come_back_to_lua() {
    for order in [
        "parent = P.spawn 'Parent' child = P.spawn 'Child'",
        "child = P.spawn 'Child' parent = P.spawn 'Parent'",
    ] {
        let mut game = Game::with_thing(SPEAKS);
        game.lua(order);
        assert_eq!(
            game.lua("P.Fire(child, 'Speak')"),
            "Lua\nchild speaks\nparent speaks"
        );
        assert_eq!(game.lua("P.Fire(parent, 'Speak')"), "Lua\nparent speaks");
    }
}

#[test]
fn two_lua_states_share_a_class_and_each_gets_its_own_objects() {
    let greets =
        |word| format!("function M:Greet() return '{word} in ' .. (P and 'first' or 'second') end");
    let mut game = Game::with_thing(&greets("old"));
    game.lua("it = P.spawn(UE.ANativeProbe) P.StartSecondGame(UE.ANativeProbe)");
    assert_eq!(
        game.lua("it:CppGreet(), P.GreetInSecondGame()"),
        "old in first\told in second"
    );
    game.reload_thing(&greets("new"));
    assert_eq!(
        game.lua("it:CppGreet(), P.GreetInSecondGame()"),
        "new in first\tnew in second"
    );
    game.lua("P.EndSecondGame()");
    game.run("obj gc");
    assert_eq!(game.lua("it:CppGreet()"), "new in first");
}

#[test]
#[cfg_attr(not(with_editor), ignore = "needs the editor")]
fn closing_the_last_state_leaves_every_class_as_it_was() {
    let mut game = Project::new(&[("Thing", &class(EVERY_KIND))]).start(&["--editor"]);
    let snapshot = |game: &mut Game| game.run(&format!("Probe.Snapshot {PARENT}"));
    let before = snapshot(&mut game);
    for _ in 0..2 {
        game.lua("P = require 'probe'; it = P.spawn 'Parent'; P.StartSecondGame(P.class 'Parent')");
        game.lua("require('luahotfix').patch(UE.AProbe, 'Twice', function() return 0 end)");
        game.lua("P.EndSecondGame()");
        assert_eq!(game.lua("it:CppGreet()"), "Lua");
        assert_ne!(snapshot(&mut game), before);
        game.run("stop");
        assert_eq!(snapshot(&mut game), before);
        game.run("play");
    }
}

#[test]
fn a_suspended_class_is_as_it_was_and_comes_back() {
    let mut game = Game::with_thing(EVERY_KIND);
    game.lua("pin = UnLua.Ref(P.class 'Parent') before = P.Snapshot(P.class 'Parent') it = P.spawn 'Parent'");
    let state = "before == P.Snapshot(P.class 'Parent'), it:CppGreet()";
    assert_eq!(game.lua(state), "false\tLua");
    game.lua("P.SetSuspended(true) P.SetSuspended(true) P.SetSuspended(false)");
    game.reload_thing(&EVERY_KIND.replace("'Lua'", "'newer'"));
    assert_eq!(game.lua(state), "true\tC++ greets C++");
    game.lua("P.SetSuspended(false)");
    assert_eq!(game.lua(state), "false\tnewer");
    game.reload_thing("");
    assert_eq!(game.lua(state), "true\tC++ greets C++");
}

#[test]
fn a_recompiled_blueprint_keeps_its_overrides() {
    let mut game = Game::with_thing(&format!("{SPEAKS} function M:Greet() return 'Lua' end"));
    game.lua("parent, child = P.spawn 'Parent', P.spawn 'Child'");
    let calls = "P.Fire(parent, 'Speak') child:RelaySpeak() print(child:CppGreet())";
    let said = "Lua\nparent speaks\nLua\nchild speaks\nparent speaks\nLua";
    assert_eq!(
        game.lua(&format!("P.Recompile(P.class 'Parent') {calls}")),
        said
    );
    game.run("obj gc");
    assert_eq!(game.lua(calls), said);
}

#[test]
fn an_actor_from_a_loading_thread_is_initialised_before_it_begins_play() {
    let mut game = Game::with_thing(
        "function M:Initialize() print 'Initialize' end function M:ReceiveBeginPlay() print 'BeginPlay' end",
    );
    // The first of its class is found as its level appears. A later one needs no event at all.
    for is_announced in [true, false] {
        let log = game.lua(&format!(
            "P.LoadOnWorker(P.class 'Parent') P.BeginLoaded({is_announced})"
        ));
        assert_eq!(log, "Initialize\nBeginPlay");
    }
    assert_eq!(game.lua("P.LoadOnWorker(P.class 'Parent')"), "Initialize");
    assert_eq!(game.run("tick 2"), "");
}

#[test]
fn nothing_is_installed_while_cooking() {
    let project = Project::new(&[("Thing", &class(EVERY_KIND))]);
    assert_eq!(project.start(&[]).run("Probe.Greet"), "Lua");
    assert_eq!(
        project.start(&["--", "-run=cook"]).run("Probe.Greet"),
        "C++ greets C++"
    );
}

#[test]
fn a_call_off_the_game_thread_runs_the_original() {
    let mut game = Game::with_thing(&format!("{SPEAKS} function M:OnRep_Ammo() print 'Lua' end"));
    game.lua("it = P.spawn 'Parent'");
    let said = game.lua("for _, name in ipairs { 'Speak', 'RelaySpeak', 'OnRep_Ammo' } do P.FireOnWorker(it, name) end");
    assert_eq!(said, "parent speaks\nparent speaks\nC++ sees ammo");
}

#[test]
fn collecting_a_child_class_leaves_the_parent_bound() {
    let mut game = Game::with_thing(&format!("{SPEAKS} function M:Greet() return 'Lua' end"));
    game.lua("parent = P.spawn 'Parent'; P.spawn('Child'):K2_DestroyActor()");
    game.run("lua.gc");
    game.run("obj gc");
    assert_eq!(
        game.lua("P.IsLoaded '/Game/Overrides/BP_Child.BP_Child_C'"),
        "false"
    );
    assert_eq!(
        game.lua("P.Fire(parent, 'Speak') print(parent:CppGreet())"),
        "Lua\nparent speaks\nLua"
    );
    assert!(!game.run("LuaHotfix.Status").contains("BP_Child"));
}

#[test]
fn a_function_at_a_freed_ones_address_gets_its_own_arguments() {
    let speaks = class("function M:Speak(...) print('Lua', ...) end");
    let mut game = Project::new(&[("Thing", &speaks), ("Other", &speaks)]).start(&[]);
    for _ in 0..3 {
        for (name, said) in [("Parent", "Lua"), ("Other", "Lua\tword\t3")] {
            game.lua(&format!("it = P.spawn '{name}'"));
            assert_eq!(game.lua("it:RelaySpeak() it:K2_DestroyActor()"), said);
            game.run("obj gc");
            assert_eq!(
                game.lua(&format!(
                    "P.IsLoaded '/Game/Overrides/BP_{name}.BP_{name}_C'"
                )),
                "false"
            );
        }
    }
}

#[test]
#[cfg_attr(not(with_editor), ignore = "needs the editor")]
fn the_first_and_last_events_of_a_game_reach_lua_once() {
    let events = |names: &[&str]| {
        class(
            &names
                .iter()
                .map(|it| format!("function M:{it}() print '{it}' end\n"))
                .collect::<String>(),
        )
    };
    let project = Project::new(&[
        ("Thing", &events(&["ReceiveEndPlay"])),
        ("Game", &events(&["ReceiveInit", "ReceiveShutdown"])),
    ]);
    let settings = "[/Script/EngineSettings.GameMapsSettings]\nGameInstanceClass=/Game/Overrides/BP_Game.BP_Game_C\n";
    project.write("Config/DefaultEngine.ini", settings);
    for (arguments, end) in [(&[][..], None), (&["--editor"], Some("stop"))] {
        let mut game = project.start(arguments);
        assert_eq!(
            game.start_log.matches("ReceiveInit").count(),
            1,
            "{}",
            game.start_log
        );
        game.lua("it = P.spawn 'Parent'");
        let log = match end {
            Some(command) => game.run(command),
            None => game.quit(),
        };
        assert_eq!(log, "ReceiveEndPlay\nReceiveShutdown");
    }
}

#[test]
fn an_override_may_remove_itself_while_it_runs() {
    let mut game = Game::with_thing(
        "function M:Speak() assert(require('luahotfix').reload()) print 'still here' self.Overridden.Speak(self) end",
    );
    game.lua("it = P.spawn 'Parent'");
    game.project.save("Thing", &class(""));
    let log = game.lua("it:RelaySpeak() it:RelaySpeak()");
    assert!(
        log.ends_with("original restored on BP_Parent_C\nstill here\nparent speaks\nparent speaks"),
        "{log}"
    );
}

#[test]
fn a_blueprint_function_may_be_overridden_while_it_runs() {
    let reloads = "function M:Speak() assert(require('luahotfix').reload()) end";
    let mut game = Game::with_thing(reloads);
    game.lua("it = P.spawn 'Parent'");
    game.project.save(
        "Thing",
        &class(&format!(
            "{reloads} function M:RelaySpeak() print 'Lua' end"
        )),
    );
    assert_has(&game.lua("P.Fire(it, 'RelaySpeak')"), &["bound on"]);
    assert_eq!(game.lua("P.Fire(it, 'RelaySpeak')"), "Lua");
}

#[test]
fn an_error_in_an_override_is_logged_and_the_caller_goes_on() {
    let mut game = Game::with_thing("function M:Label() error 'broken' end");
    game.lua("it = P.spawn 'Parent'");
    assert_has(
        &game.try_lua("it:RelayLabel() print 'went on'"),
        &["Thing.lua:2: broken", "traceback", "went on"],
    );
}

#[test]
fn objects_whose_script_did_not_load_are_bound_once_it_is_mended() {
    let mut game = Project::new(&[("Thing", &class("function M:Speak( end"))]).launch(&["--step"]);
    let log = game.try_lua("it = P.spawn 'Parent'; P.spawn 'Parent'");
    assert_eq!(log.matches("Thing.lua:2").count(), 1, "{log}");
    assert_eq!(game.lua("P.Fire(it, 'Speak')"), "parent speaks");
    game.project.save(
        "Thing",
        &class(&format!(
            "{SPEAKS} function M:Initialize() print 'bound' end"
        )),
    );
    assert_has(&game.wait_for("bound\nbound"), &["Thing is bound now"]);
    assert_eq!(game.lua("P.Fire(it, 'Speak')"), "Lua\nparent speaks");
}
