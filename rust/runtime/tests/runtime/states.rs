//! Several Lua states on one set of mounts.

use crate::rig::*;

#[test]
fn a_patch_reaches_every_state_or_none() {
    let project = Project::new();
    let first = project.packaged();
    let second = first.second_client();
    let both = || [first.says(), second.says()];
    both();
    second.log.refuses_to_bind.set(true);
    assert_refused(
        first.runtime.mount(&project.patch(1, &["A"])),
        "cannot bind",
    );
    assert_eq!(both(), ["base base"; 2]);
    second.log.refuses_to_bind.set(false);
    first.runtime.mount(&project.patch(1, &["A"])).unwrap();
    assert_eq!(both(), ["1 base"; 2]);

    second.log.refuses_to_bind.set(true);
    assert_refused(first.runtime.rollback(), "cannot bind");
    assert_eq!(both(), ["1 base"; 2]);
    second.log.refuses_to_bind.set(false);
    first.runtime.rollback().unwrap();
    assert_eq!(both(), ["base base"; 2]);
}

#[test]
fn a_named_module_is_reloaded_wherever_it_is_loaded() {
    let project = Project::new();
    let first = project.packaged();
    let second = first.second_client();
    second.says();
    project.write("scripts/A.lua", module("edited"));
    assert_eq!(first.runtime.plan(&["A".into()]).unwrap().modules.len(), 1);
    assert_eq!(second.says(), "base base");
    first.runtime.reload(&["A".into()]).unwrap();
    assert_eq!(second.says(), "edited base");
    assert_refused(first.runtime.reload(&["C".into()]), "not loaded");
    drop(second);
    assert_refused(first.runtime.rollback(), "no reload to roll back");
}

#[test]
fn a_dropped_state_is_closed() {
    let game = Project::new().packaged();
    let second = game.second_client();
    let lua = second.state.lua().weak();
    drop(second);
    assert!(lua.try_upgrade().is_none());
}

#[test]
fn a_mount_from_inside_a_reload_is_refused() {
    let project = Project::new();
    let game = project.packaged();
    game.says();
    project.patch(2, &["B"]);
    let nested = module("1").replace(
        "return M",
        "_, WHY = require('luahotfix').mount('2.pak')\nreturn M",
    );
    game.runtime
        .mount(&project.pack("1.pak", &draft(1, &[("A.lua", &nested)])))
        .unwrap();
    assert_eq!(
        game.eval::<String>("WHY"),
        "a reload is already being applied"
    );
    assert_eq!(game.says(), "1 base");
}
