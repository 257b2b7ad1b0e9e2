use std::fs;

use luahotfix_runtime::Mode;
use luahotfix_scripts::Name;

use crate::rig::*;

#[test]
fn a_patch_changes_running_code_and_keeps_state() {
    let project = Project::new();
    let game = project.packaged();
    assert_eq!((game.says().as_str(), game.count()), ("base base", 1));
    let files = [
        ("A.lua", &*module("new")),
        ("B.lua", &module("base")),
        ("C.lua", "return 3"),
    ];
    let report = game
        .runtime
        .mount(&project.pack("1.pak", &draft(1, &files)))
        .unwrap();
    let reloaded: Vec<_> = report.modules.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(reloaded, ["A"]);
    assert_eq!((game.says().as_str(), game.count()), ("new base", 2));
    assert_eq!(game.eval::<i32>("require 'C'"), 3);
    assert_eq!(game.engine.0.lock().mounted.len(), 1);
}

#[test]
fn a_patch_that_changes_no_script_says_so() {
    let project = Project::new();
    let game = project.packaged();
    game.says();
    let pak = project.pack("1.pak", &draft(1, &[("A.lua", &module("base"))]));
    assert_eq!(
        game.runtime.mount(&pak).unwrap().to_string(),
        "No loaded script has changed."
    );
    assert_eq!(game.log.results.borrow().len(), 1);
}

#[test]
fn patches_stack_and_come_out_one_at_a_time() {
    let project = Project::new();
    let game = project.packaged();
    game.says();
    for (serial, modules) in [(1, &["A"][..]), (2, &["B"]), (3, &["A", "B"])] {
        game.runtime.mount(&project.patch(serial, modules)).unwrap();
    }
    assert_eq!(game.says(), "3 3");
    game.runtime.unmount("3").unwrap();
    assert_eq!(game.says(), "1 2");
    game.runtime.unmount("inbox/2.pak").unwrap();
    assert_eq!(game.says(), "1 base");
    assert_eq!(game.engine.0.lock().mounted.len(), 1);
    assert_refused(
        game.runtime.unmount("2"),
        r#"no mounted patch is called "2""#,
    );
    drop(game);
    assert_eq!(project.packaged().says(), "1 base");
    assert_eq!(
        fs::read_dir(project.path("saved/store")).unwrap().count(),
        2
    );
}

#[test]
fn the_same_file_wins_in_every_order_of_mounting() {
    for order in [
        [1, 2, 10],
        [1, 10, 2],
        [2, 1, 10],
        [2, 10, 1],
        [10, 1, 2],
        [10, 2, 1],
    ] {
        let project = Project::new();
        let game = project.packaged();
        game.says();
        for serial in order {
            let _ = game.runtime.mount(&project.patch(serial, &["A"]));
        }
        assert_eq!(game.says(), "10 base", "{order:?}");
    }
}

#[test]
fn accepted_patches_are_in_place_before_the_first_script_loads() {
    let project = Project::new();
    let game = project.packaged();
    game.runtime.mount(&project.patch(2, &["A", "B"])).unwrap();
    game.runtime.mount(&project.patch(10, &["B"])).unwrap();
    drop(game);
    fs::remove_dir_all(project.path("inbox")).unwrap();
    let game = project.packaged();
    assert_eq!(game.says(), "2 10");
    assert_eq!(game.engine.0.lock().mounted.len(), 2);
    game.runtime.shutdown();
    assert!(game.engine.0.lock().mounted.is_empty());
    assert_refused(game.runtime.reload(&[]), "shut down");
}

#[test]
fn in_the_editor_a_patch_lasts_until_exit() {
    let project = Project::new();
    let game = Game::start(project.config(Mode::Editor));
    game.runtime.mount(&project.patch(1, &["A"])).unwrap();
    assert_eq!(game.says(), "1 base");
    drop(game);
    assert_eq!(
        Game::start(project.config(Mode::Editor)).says(),
        "base base"
    );
}

#[test]
fn the_bytes_that_run_are_the_bytes_that_were_verified() {
    let project = Project::new();
    let game = project.packaged();
    let offered = project.patch(1, &["A"]);
    game.runtime.mount(&offered).unwrap();
    let other = fs::read(project.patch(2, &["A"])).unwrap();
    for path in [&offered, &game.engine.0.lock().mounted[0]] {
        fs::write(path, &other).unwrap();
    }
    assert_eq!(game.says(), "1 base");
    drop(game);
    assert_eq!(project.packaged().says(), "base base");
}

#[test]
fn a_patch_that_fails_to_apply_changes_nothing() {
    let project = Project::new();
    let game = project.packaged();
    game.says();
    let broken = module("new").replace("return M", "error('boom')\nreturn M");
    let files = [
        ("A.lua", &*module("new")),
        ("B.lua", &broken),
        ("C.lua", "return 3"),
    ];
    for _ in 0..3 {
        assert_refused(
            game.runtime
                .mount(&project.pack("5.pak", &draft(5, &files))),
            "boom",
        );
    }
    game.log.refuses_to_bind.set(true);
    assert_refused(game.runtime.mount(&project.patch(4, &["A"])), "cannot bind");
    assert_eq!(game.says(), "base base");
    assert!(!game.state.has_module("C") && game.engine.0.lock().mounted.is_empty());
    drop(game);
    let game = project.packaged();
    assert!(game.serials().is_empty() && game.runtime.status().set_aside.is_empty());
    game.runtime.mount(&project.patch(1, &["A"])).unwrap();
}

#[test]
fn rollback_undoes_mounts_and_unmounts_for_good() {
    let project = Project::new();
    let game = project.packaged();
    game.says();
    game.runtime.mount(&project.patch(1, &["A"])).unwrap();
    game.runtime.mount(&project.patch(2, &["A", "B"])).unwrap();
    game.runtime.unmount("1").unwrap();
    for (says, serials) in [("2 2", &[1, 2][..]), ("1 base", &[1]), ("base base", &[])] {
        game.runtime.rollback().unwrap();
        assert_eq!((game.says().as_str(), &game.serials()[..]), (says, serials));
    }
    assert_refused(game.runtime.rollback(), "no reload to roll back");
    assert!(game.runtime.reload(&[]).unwrap().modules.is_empty());
    drop(game);
    assert_eq!(project.packaged().says(), "base base");
}

#[test]
fn rollback_covers_a_module_first_loaded_from_the_patch() {
    let project = Project::new();
    let game = project.packaged();
    game.count();
    game.runtime.mount(&project.patch(1, &["A", "B"])).unwrap();
    assert_eq!(game.says(), "1 1");
    game.runtime.rollback().unwrap();
    assert_eq!((game.says().as_str(), game.count()), ("base base", 2));
}

#[test]
fn a_deleted_script_cannot_be_required_and_a_loaded_one_is_reported() {
    let project = Project::new();
    let game = project.packaged();
    game.count();
    let mut patch = draft(1, &[]);
    patch.manifest.deleted = ["a.lua", "B.lua"].map(|it| Name::new(it).unwrap()).into();
    let report = game.runtime.mount(&project.pack("1.pak", &patch)).unwrap();
    assert!(report.has_warnings() && report.to_string().contains("its file is gone"));
    assert_eq!(game.count(), 2);
    let message: String = game.eval("select(2, pcall(require, 'B'))");
    assert!(message.contains("1.pak deletes it"), "{message}");
}

#[test]
fn a_patch_can_withdraw_an_earlier_one() {
    let project = Project::new();
    let game = project.packaged();
    let bad = project.patch(1, &["A"]);
    game.runtime.mount(&bad).unwrap();
    assert_eq!(game.says(), "1 base");
    let mut fix = draft(2, &[("B.lua", &module("2"))]);
    fix.manifest.withdraws = [1].into();
    game.runtime.mount(&project.pack("2.pak", &fix)).unwrap();
    assert_eq!(game.says(), "base 2");
    assert_refused(game.runtime.rollback(), "no reload to roll back");
    drop(game);
    let game = project.packaged();
    assert_refused(game.runtime.mount(&bad), "withdrew");
    assert_eq!(game.says(), "base 2");
}

#[test]
fn the_newest_patch_is_the_one_with_the_highest_serial() {
    let project = Project::new();
    let game = project.packaged();
    assert_refused(game.runtime.mount_newest(), "there is no .pak");
    project.write("inbox/junk.pak", "junk");
    assert_refused(game.runtime.mount_newest(), "not a pak");
    project.patch(10, &["A"]);
    project.patch(9, &["A"]);
    game.runtime.mount_newest().unwrap();
    game.runtime.mount_newest().unwrap();
    assert_eq!(
        (game.says().as_str(), game.serials()),
        ("10 base", vec![10])
    );
}

#[test]
fn scripts_can_mount_unmount_and_ask_for_the_status() {
    let project = Project::new();
    project.patch(1, &["A"]);
    project.packaged().eval::<()>(
        "local hotfix, A = require 'luahotfix', require 'A'
        assert(hotfix.mount('1.pak').modules[1].name == 'A' and A.get() == '1')
        assert(hotfix.status().patches[1].proven == false)
        assert(tostring(hotfix.status()):find('1.pak (serial 1, files: 1, on trial)', 1, true))
        hotfix.healthy()
        assert(hotfix.status().patches[1].proven)
        assert(hotfix.unmount(1) and A.get() == 'base')
        assert(hotfix.rollback() and A.get() == '1')
        assert(select(2, hotfix.mount('none.pak')):find('cannot read'))
        assert(select(2, hotfix.mount({})):find('takes the path'))",
    );
}

#[test]
fn a_compressed_and_encrypted_patch_needs_the_key() {
    let project = Project::new();
    let key = "A".repeat(43) + "=";
    let patch = draft(
        1,
        &[(
            "A.lua",
            &(module("1") + &format!("--{}", " filler".repeat(12_000))),
        )],
    );
    let pak = patch.pack(&project.signer, true, Some(&key.parse().unwrap()));
    let pak = project.write("1.pak", pak.unwrap());
    assert_refused(project.packaged().runtime.mount(&pak), "no AES key");
    let mut config = project.config(Mode::Local);
    config.pak_key = Some(key);
    let game = Game::start(config);
    game.runtime.mount(&pak).unwrap();
    assert_eq!(game.says(), "1 base");
}

#[test]
fn the_engines_own_signature_is_stored_beside_the_pak() {
    let project = Project::new();
    project.write("inbox/1.sig", "signed by UnrealPak");
    project
        .packaged()
        .runtime
        .mount(&project.patch(1, &["A"]))
        .unwrap();
    let game = project.packaged();
    let signature = game.engine.0.lock().mounted[0].with_extension("sig");
    assert_eq!(fs::read(signature).unwrap(), b"signed by UnrealPak");
}
