use std::fs;

use crate::desk::*;

#[test]
fn the_same_input_gives_the_same_bytes() {
    let desk = Desk::with_game();
    desk.write("aes.txt", "A".repeat(43) + "=\r\n");
    for (folder, flags) in [("plain", ""), ("sealed", " --compress --aes-key aes.txt")] {
        desk.ok(&format!("pack game -o {folder}/a.pak --key k.key{flags}"));
        desk.ok(&format!("pack next -o {folder}/b.pak --key k.key{flags}"));
        assert!(desk.read(&format!("{folder}/a.pak")) == desk.read(&format!("{folder}/b.pak")));
    }
    desk.fails("inspect sealed/a.pak", "no AES key");
    assert_has(
        &desk.ok("inspect sealed/a.pak --aes-key aes.txt"),
        "encrypted A.lua",
    );
}

#[test]
fn serials_count_up_by_themselves() {
    let desk = Desk::with_game();
    let pack = |text, rest: &str| {
        desk.write("next/A.lua", module(text));
        desk.ok(&format!("pack next --key k.key -o {rest}"))
    };
    assert_has(&pack("one", "a.pak"), "serial 1 ");
    assert_has(&pack("two", "a.pak"), "serial 2 ");
    assert_has(&pack("three", "Fix_10_P.pak"), "serial 10 ");
    assert_has(&pack("four", "b.pak"), "serial 11 ");
    assert_has(&pack("five", "c.pak --build 2.0"), "serial 1 ");
    assert_has(&pack("six", "far/d.pak --base b.pak"), "serial 12 ");
    assert_has(&pack("seven", "e.pak --serial 5"), "serial 5 ");
    desk.fails(
        "pack next --key k.key -o f.pak --serial 5 --withdraw 5",
        "not earlier",
    );
}

#[test]
fn with_a_base_it_holds_only_the_difference_and_prints_the_plan() {
    let desk = Desk::with_game();
    desk.write("game/Gone.lua", "return 0");
    desk.write("next/A.lua", module("new"));
    desk.write("next/ui/New.lua", "return 1");
    let plan = desk.ok("pack next -o 1.pak --key k.key --base game");
    for part in [
        "changed M.get (line 2)",
        "Adds ui/New.lua",
        "Deletes Gone.lua",
        "files: 2, deleted: 1",
    ] {
        assert_has(&plan, part);
    }
    let listing = desk.ok("inspect 1.pak --trust k.pub");
    assert!(
        listing.contains("deletes Gone.lua") && !listing.contains("B.lua"),
        "{listing}"
    );

    let again = "pack next -o 2.pak --key k.key --base game --base 1.pak";
    assert_has(&desk.ok(again), "changes no script");
    desk.write("next/B.lua", "return function() end");
    assert_has(
        &desk.ok(again),
        "Files that a running game cannot take as written: 1.",
    );
}

#[test]
fn scripts_that_do_not_compile_are_refused() {
    let desk = Desk::with_game();
    desk.write("game/ui/Bad.lua", "local a = 1\nlocal = 2");
    desk.write("game/Bytes.lua", "\x1bLua");
    desk.fails("pack game -o a.pak --key k.key", "ui/Bad.lua:2:");
    desk.fails("pack game -o a.pak --key k.key", "do not compile: 2");
    desk.fails("pack nowhere -o a.pak --key k.key", "cannot list nowhere");
    assert!(!desk.path("a.pak").exists());
}

#[test]
fn only_scripts_and_what_is_asked_for_leave_the_machine() {
    let desk = Desk::with_game();
    desk.write("game/k.key", desk.read("k.key"));
    desk.write("game/.git/hook.lua", "return 1");
    desk.write("game/data.CSV", "1,2");
    desk.ok("pack game -o game/a.pak --key game/k.key --include csv");
    let listing = desk.ok("inspect game/a.pak");
    assert_has(&listing, "data.CSV");
    assert!(
        !listing.contains("k.key") && !listing.contains("hook"),
        "{listing}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_differ_only_in_case_are_refused() {
    let desk = Desk::with_game();
    desk.write("game/a.lua", "return 1");
    desk.fails("pack game -o a.pak --key k.key", "letter case");
}

#[test]
fn a_signed_folder_comes_with_a_response_file() {
    let desk = Desk::with_game();
    desk.ok("pack game -o signed --folder --key k.key");
    let response = desk.text("signed.txt");
    assert_eq!(
        response.lines().count(),
        fs::read_dir(desk.path("signed")).unwrap().count()
    );
    assert_has(
        &response,
        r#"luahotfix.manifest" "../../../LuaHotfix/luahotfix.manifest""#,
    );
    desk.fails(
        "pack game -o next --folder --key k.key",
        "not an empty folder",
    );
}

#[test]
fn inspect_fails_for_what_a_game_would_refuse() {
    let desk = Desk::with_game();
    desk.ok("keygen -o other --no-password");
    desk.ok("pack game -o a.pak --key k.key --build 1.0");
    assert_has(&desk.ok("inspect a.pak"), "To check the signature");
    desk.ok("inspect a.pak --trust other.pub --trust k.pub --build 1.0");
    desk.fails("inspect a.pak --trust other.pub", "not trusted");
    desk.fails("inspect a.pak --build 2.0", "for build \"1.0\"");
    let mut pak = desk.read("a.pak");
    pak[60] ^= 1;
    desk.write("a.pak", pak);
    desk.fails("inspect a.pak", "A.lua does not match");
}

#[test]
fn a_patch_that_no_running_game_would_take_is_not_written() {
    let desk = Desk::with_game();
    desk.write("next/A.lua", module("new").replace("return M", ""));
    desk.fails(
        "pack next -o 1.pak --key k.key --base game",
        "no longer ends by returning",
    );
    desk.fails(
        "pack . -o 1.pak --key k.key --base game",
        "is it the script root?",
    );
    assert!(!desk.path("1.pak").exists());
}

#[test]
fn a_published_folder_is_a_base_so_that_a_revert_ships() {
    let desk = Desk::with_game();
    let pack = |rest: &str| {
        desk.ok(&format!(
            "pack next --key k.key --build 1 --base game -o {rest}"
        ))
    };
    desk.write("next/A.lua", module("fixed"));
    pack("1.pak");
    desk.ok("publish 1.pak -o site --key k.key");
    desk.write("next/A.lua", module("base"));
    assert_has(
        &pack("far/2.pak --base site"),
        "serial 2 for build \"1\"; files: 1",
    );
    assert_has(&pack("2.pak"), "players who have 1.pak keep its A.lua");
}

#[test]
fn a_patch_is_not_published_without_one_that_it_was_packed_over() {
    let desk = Desk::with_game();
    desk.write("next/A.lua", module("first"));
    desk.ok("pack next --key k.key --build 1 --base game -o 1.pak");
    desk.write("next/B.lua", module("second"));
    desk.ok("pack next --key k.key --build 1 --base 1.pak --base game -o 2.pak");
    desk.fails("publish 2.pak -o site --key k.key", "packed over patch 1");
    desk.ok("publish 1.pak 2.pak -o site --key k.key");
    desk.fails(
        "publish -o site --key k.key --withdraw 1",
        "--withdraw 2 too",
    );
    desk.ok("publish -o site --key k.key --withdraw 1 --withdraw 2");
}
