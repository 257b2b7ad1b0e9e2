//! Seeded damage to manifests. The pak reader has its own.

use luahotfix_scripts::author::Tree;
use luahotfix_scripts::{Manifest, Name, Trust, Verifier};

use crate::refusals::repack;
use crate::rig::*;

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

/// Verifies `signed` with another manifest, which is taken as correctly signed.
fn with_manifest(signed: &Tree, body: &[u8]) -> Result<luahotfix_scripts::Patch, String> {
    let mut files = signed.clone();
    files.insert(name(Manifest::FILE), body.into());
    let verifier = Verifier {
        trust: Trust::any_signer(),
        ..Verifier::default()
    };
    verifier
        .verify("fuzz", &repack(&files, "", ""))
        .map_err(|it| it.to_string())
}

fn signed() -> Tree {
    let mut patch = draft(3, &[("A.lua", "return 1"), ("é/B.lua", "return 2")]);
    patch.manifest.deleted.insert(name("C.lua"));
    patch.manifest.withdraws.insert(1);
    patch.sign(&signer()).unwrap()
}

#[test]
fn a_damaged_manifest_is_refused_or_yields_only_the_packed_files() {
    let signed = signed();
    let pieces = [
        "\"", "{", "[", "]", "}", ",", "../", "/", "\\u0000", "-1", "1e999", "null", "\u{feff}",
    ];
    let mut rng = fastrand::Rng::with_seed(5);
    let mut accepted = 0;
    for _ in 0..4000 {
        let mut body = signed[&name(Manifest::FILE)].to_vec();
        let start = rng.usize(..body.len());
        let end = body.len().min(start + rng.usize(..3));
        match rng.bool() {
            true => drop(body.splice(start..end, rng.choice(pieces).unwrap().bytes())),
            false => body[start] = rng.u8(..),
        }
        if let Ok(patch) = with_manifest(&signed, &body) {
            accepted += 1;
            for (name, text) in patch.overlay.files {
                assert!(text.is_none_or(|text| text == signed[&name]));
                assert!(name.as_str().split('/').all(|part| part != ".."), "{name}");
            }
        }
    }
    assert!((50..2000).contains(&accepted), "{accepted}");
}

#[test]
fn a_change_to_any_byte_of_a_signed_pak_is_refused() {
    let signer = signer();
    let trust = Trust::new(&[signer.public_key().into()]).unwrap();
    let verifier = Verifier {
        trust,
        ..Verifier::default()
    };
    for compress in [false, true] {
        let draft = draft(1, &[("A.lua", &module("1"))]);
        let pak = draft.pack(&signer, compress, None).unwrap();
        verifier.verify("good", &pak).unwrap();
        for at in 0..pak.len() {
            let mut damaged = pak.clone();
            damaged[at] ^= 1 << (at % 8);
            let size = pak.len();
            assert!(
                verifier.verify("damaged", &damaged).is_err(),
                "byte {at} of {size}"
            );
        }
    }
}

#[test]
fn hostile_manifests_are_refused_with_the_cause() {
    let signed = signed();
    let good = String::from_utf8(signed[&name(Manifest::FILE)].to_vec()).unwrap();
    for (body, cause) in [
        (good.replace("C.lua", "../C.lua"), "leads out of"),
        (
            good.replace("\"format\":1", "\"format\":2"),
            "needs a newer LuaHotfix",
        ),
        (
            good.replace("patch manifest", "release index"),
            "it is a release index",
        ),
        (good.replace("[1]", &"[".repeat(100_000)), "malformed"),
        (" ".repeat(49 << 20), "over the limit of 48 MB"),
    ] {
        let message = with_manifest(&signed, body.as_bytes()).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
