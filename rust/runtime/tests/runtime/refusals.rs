use std::fs;
use std::sync::Arc;

use luahotfix_runtime::{Disk, Mode, Runtime};
use luahotfix_scripts::author::Tree;
use luahotfix_scripts::{Digest, Manifest, Name};

use crate::rig::*;

/// A pak as another tool would make it.
pub fn repack(files: &Tree, mount_point: &str, folder: &str) -> Vec<u8> {
    let names: Vec<_> = files.keys().map(|it| format!("{folder}{it}")).collect();
    let files: Vec<_> = names
        .iter()
        .zip(files.values())
        .map(|it| (it.0.as_str(), &it.1[..]))
        .collect();
    let options = luahotfix_pak::Options {
        mount_point,
        seed: 99,
        ..Default::default()
    };
    luahotfix_pak::write(&files, options).unwrap()
}

#[test]
fn unsigned_wrongly_signed_altered_and_truncated_patches_are_refused() {
    let project = Project::new();
    let game = project.packaged();
    game.says();
    let patch = draft(1, &[("A.lua", &module("new"))]);
    let good = patch.pack(&project.signer, false, None).unwrap();
    let signed = patch.sign(&project.signer).unwrap();
    let with = |name: &str, text: Option<&str>| {
        let (mut files, name) = (signed.clone(), Name::new(name).unwrap());
        files.remove(&name);
        files.extend(text.map(|it| (name, it.as_bytes().into())));
        repack(&files, Manifest::DEFAULT_MOUNT_POINT, "")
    };
    let manifest = String::from_utf8(signed[&Name::new(Manifest::FILE).unwrap()].to_vec()).unwrap();
    let hash = |text| Digest::of(module(text).as_bytes()).to_string();
    let mut flipped = good.clone();
    flipped[60] ^= 1;
    for (pak, reason) in [
        (repack(&patch.files, "../../../", ""), "unsigned"),
        (with(Manifest::SIGNATURE, None), "unsigned"),
        (
            with(Manifest::SIGNATURE, Some("")),
            "signature cannot be read",
        ),
        (
            patch.pack(&signer(), false, None).unwrap(),
            "key that is not trusted",
        ),
        (
            with(
                Manifest::FILE,
                Some(&manifest.replace(&hash("new"), &hash("bad"))),
            ),
            "signature does not match",
        ),
        (
            with("A.lua", Some(&module("bad"))),
            "A.lua does not match its hash",
        ),
        (with("B.lua", Some(&module("bad"))), "B.lua was added"),
        (with("A.lua", None), "A.lua is missing"),
        (flipped, "A.lua does not match its checksum"),
        (good[..good.len() - 1].to_vec(), "truncated"),
        (Vec::new(), "truncated"),
    ] {
        assert_refused(game.runtime.mount(&project.write("bad.pak", pak)), reason);
        assert_eq!(game.says(), "base base");
    }
    assert!(game.engine.0.lock().mounted.is_empty() && !project.path("saved").exists());
}

#[test]
fn a_signed_folder_that_another_tool_packed_mounts() {
    for (mount_point, folder, engine_mounts) in [
        (Manifest::DEFAULT_MOUNT_POINT, "", 1),
        ("../../../", "Game/Content/Script/", 0),
    ] {
        let project = Project::new();
        let signed = draft(1, &[("A.lua", &module("1"))])
            .sign(&project.signer)
            .unwrap();
        let game = project.packaged();
        game.runtime
            .mount(&project.write("1.pak", repack(&signed, mount_point, folder)))
            .unwrap();
        assert_eq!(game.says(), "1 base");
        assert_eq!(game.engine.0.lock().mounted.len(), engine_mounts);
    }
}

#[test]
fn a_patch_that_the_engine_will_not_mount_is_refused() {
    let project = Project::new();
    let game = project.packaged();
    game.engine.0.lock().refuses_paks = true;
    assert_refused(game.runtime.mount(&project.patch(1, &["A"])), "no .sig");
    assert_eq!(game.says(), "base base");
}

#[test]
fn with_no_trusted_key_only_the_editor_takes_a_patch() {
    let project = Project::new();
    let mount = |mode| {
        let mut config = project.config(mode);
        config.trusted_keys.clear();
        Game::start(config).runtime.mount(&project.patch(1, &["A"]))
    };
    assert_refused(mount(Mode::Local), "no public key is trusted");
    mount(Mode::Editor).unwrap();
}

#[test]
fn two_keys_can_be_trusted_at_once() {
    let (project, next) = (Project::new(), signer());
    let mut config = project.config(Mode::Local);
    config
        .trusted_keys
        .push(format!("untrusted comment: x\r\n{}\r\n", next.public_key()));
    let game = Game::start(config.clone());
    game.runtime.mount(&project.patch(1, &["A"])).unwrap();
    let second = draft(2, &[("B.lua", &module("2"))]).pack(&next, false, None);
    game.runtime
        .mount(&project.write("2.pak", second.unwrap()))
        .unwrap();
    assert_eq!(game.says(), "1 2");
    config.trusted_keys.push("not a key".into());
    assert!(Runtime::start(config, Arc::new(Disk), None).is_err());
}

#[test]
fn an_older_patch_is_refused_even_after_the_newer_has_gone() {
    let project = Project::new();
    let newer = project.patch(5, &["A"]);
    let game = project.packaged();
    game.runtime.mount(&newer).unwrap();
    game.runtime.unmount("5").unwrap();
    drop(game);
    let game = project.packaged();
    assert_refused(
        game.runtime.mount(&project.patch(4, &["A"])),
        "4 is not newer than 5",
    );
    let twin = project.pack("twin.pak", &draft(5, &[("B.lua", &module("twin"))]));
    assert_refused(game.runtime.mount(&twin), "5 is not newer than 5");
    game.runtime.mount(&newer).unwrap();
    assert_eq!(game.says(), "5 base");
}

#[test]
fn a_patch_left_from_another_build_never_runs() {
    let project = Project::new();
    let start = |build: &str| {
        let mut config = project.config(Mode::Local);
        config.build = build.into();
        Game::start(config)
    };
    let patch = |build: &str, serial| {
        let mut patch = draft(serial, &[("A.lua", &module(build))]);
        patch.manifest.build = build.into();
        project.pack(&format!("{build}.pak"), &patch)
    };
    start("one").runtime.mount(&patch("one", 7)).unwrap();
    let game = start("two");
    assert_eq!(game.says(), "base base");
    assert_refused(
        game.runtime.mount(&patch("one", 8)),
        r#"for build "one", and this game is build "two""#,
    );
    game.runtime.mount(&patch("two", 1)).unwrap();
    assert_eq!(game.says(), "two base");
}

#[test]
fn an_old_patch_does_not_hide_a_new_build_that_has_no_name() {
    let project = Project::new();
    let pak = project.patch(1, &["A"]);
    project.packaged().runtime.mount(&pak).unwrap();
    project.write("scripts/A.lua", module("updated"));
    let game = project.packaged();
    assert_eq!(game.says(), "updated base");
    assert_refused(game.runtime.mount(&pak), "earlier build");
}

#[test]
fn a_damaged_store_is_begun_anew_and_a_newer_one_is_left_alone() {
    let project = Project::new();
    let newer = r#"{"kind":"patch store","format":99}"#;
    let ledger = project.write("saved/store/ledger.json", newer);
    let kept = project.write("saved/store/theirs.pak", "");
    assert_refused(
        project.packaged().runtime.mount(&project.patch(1, &["A"])),
        "needs a newer",
    );
    assert!(fs::read_to_string(&ledger).unwrap() == newer && kept.exists());
    fs::write(ledger, "{").unwrap();
    project
        .packaged()
        .runtime
        .mount(&project.patch(1, &["A"]))
        .unwrap();
    assert_eq!(project.packaged().says(), "1 base");
}
