//! The reflection binding. The cases are Lua, in `scripts`, and run inside the game against the `BindingTests` module.

use std::fs;
use std::path::Path;

use crate::hotfix::game::{Project, assert_has};

const INPUT_MAPPINGS: &str = r#"[/Script/Engine.InputSettings]
+ActionMappings=(ActionName="Jump",Key=SpaceBar)
+AxisMappings=(AxisName="MoveForward",Key=W,Scale=1)
"#;

fn project() -> Project {
    let project = Project::new(&[]);
    project.write("Config/DefaultInput.ini", INPUT_MAPPINGS);
    let scripts = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/headless/binding/scripts");
    for file in fs::read_dir(scripts).unwrap().map(Result::unwrap) {
        let name = format!("LuaScripts/{}", file.file_name().display());
        project.write(&name, fs::read(file.path()).unwrap());
    }
    project
}

/// Runs one suite. `check.lua` prints what it wants of us, and we answer by letting it take its next step.
fn run(project: &Project, suite: &str, options: &[&str]) {
    let mut game = project.start(options);
    let folder = project.path("LuaScripts");
    let mut output = game.try_lua(&format!(
        "require('check').start('{suite}', [[{}]])",
        folder.display()
    ));
    let (mut log, mut faults, mut passed) = (Vec::new(), Vec::new(), 0);
    loop {
        let (requests, lines): (Vec<_>, Vec<_>) =
            output.lines().partition(|line| line.starts_with("CHECK "));
        log.extend(lines.into_iter().map(str::to_owned));
        let request = requests
            .first()
            .unwrap_or_else(|| panic!("the suite stopped:\n{output}"));
        match request["CHECK ".len()..].split_once(' ') {
            Some(("passed", _)) => passed += 1,
            Some(("failed", why)) => faults.push(why.to_owned()),
            Some(("type", command)) => log.extend(game.run(command).lines().map(str::to_owned)),
            Some(("logged", text)) => match log.iter().position(|line| line.contains(text)) {
                Some(found) => drop(log.remove(found)),
                None => faults.push(format!("the log lacks {text:?}")),
            },
            _ => break,
        }
        output = game.try_lua("require('check').step()");
    }
    faults.extend(
        log.into_iter()
            .filter(|line| line.starts_with("Error: ") || line.starts_with("Warning: ")),
    );
    assert!(
        faults.is_empty() && passed > 0,
        "{passed} passed\n{}",
        faults.join("\n")
    );
}

fn suite(name: &str) {
    run(&project(), name, &[]);
}

#[test]
fn every_kind_of_value_crosses_both_ways() {
    suite("values");
}

#[test]
fn classes_and_calls_follow_unlua() {
    suite("classes");
}

#[test]
fn containers_are_live() {
    suite("containers");
}

#[test]
fn maths_types_compute() {
    suite("maths");
}

#[test]
fn no_script_reaches_freed_memory() {
    suite("lifetime");
}

#[test]
fn delegates_timers_and_latent_calls_reach_lua() {
    suite("callbacks");
}

#[test]
fn input_reaches_the_handlers_that_a_module_has_now() {
    suite("input");
}

#[test]
fn seeded_misuse_never_crashes() {
    suite("misuse");
}

#[test]
#[cfg_attr(not(with_editor), ignore = "needs the editor")]
fn a_recompiled_blueprint_leaves_nothing_dangling() {
    run(&project(), "recompile", &["--editor"]);
}

#[test]
fn values_work_without_the_editors_data() {
    let project = project();
    for name in ["values", "maths", "lifetime"] {
        run(&project, name, &["--packaged"]);
    }
}

#[test]
#[cfg_attr(not(with_editor), ignore = "needs the editor")]
fn a_packaged_game_has_the_exported_default_arguments() {
    let project = project();
    let mut editor = project.start(&[]);
    let log = editor.lua("print(UE.ABindingActor.Stroll())");
    assert_has(
        &log,
        &["'Steps' defaults to 3", "LuaHotfix.ExportDefaults", "3 1 7"],
    );
    editor.run("LuaHotfix.ExportDefaults");
    run(&project, "defaults", &[]);
    run(&project, "defaults", &["--packaged"]);
}

#[test]
#[cfg_attr(not(with_editor), ignore = "needs the editor")]
fn no_callback_outlives_its_lua_state() {
    let mut editor = project().start(&["--editor"]);
    let count = "print(UE.UBindingRig.CountObjects('LuaHotfixCallback'))";
    editor.lua(
        "local actor, System = require('check').spawn(), UE.UKismetSystemLibrary
        local lasting = UE.ABindingActor.StaticClass():GetDefaultObject()
        lasting.OnScored:Add(lasting, function() print('old listener') end)
        System.K2_SetTimerDelegate({ actor, function() print('old timer') end }, 1, true)
        coroutine.wrap(function() System.Delay(actor, 1) print('old delay') end)()",
    );
    assert_eq!(editor.lua(count), "2");
    editor.run("stop");
    editor.run("play");
    let log = editor.lua("UE.ABindingActor.StaticClass():GetDefaultObject():Score(1, '')")
        + &editor.run("tick 90");
    assert_eq!((log.as_str(), editor.lua(count).as_str()), ("", "0"));
    assert_eq!(editor.lua("print(UE.UObject.LuaHotfixResume)"), "nil");
}
