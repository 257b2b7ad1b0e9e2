use std::time::Duration;

use crate::desk::*;

#[test]
fn a_script_gets_its_arguments_its_folder_and_the_lua_path() {
    let desk = Desk::with_game();
    desk.write("libs/far.lua", "return 'far'");
    desk.write(
        "game/main.lua",
        "\u{feff}print(require('a').get(), require('far'), arg[1], ...)",
    );
    let mut command = desk.command("run game/main.lua one -2 -- --three");
    let output = finish(command.env("LUA_PATH", desk.path("libs/?.lua")), 0);
    assert_eq!(output.trim_end(), "base\tfar\tone\tone\t-2\t--three");
}

#[test]
fn an_error_gives_file_and_line_and_a_failing_status() {
    let desk = Desk::new();
    desk.write("main.lua", "\nerror('boom')");
    desk.fails("run main.lua", "main.lua:2: boom");
    desk.fails("run none.lua", "cannot read none.lua");
}

#[test]
fn watching_reaches_a_script_that_never_returns() {
    let desk = Desk::with_game();
    let main = "local A = require 'A' print 'ready' while A.get() == 'base' do end print(A.get())";
    desk.write("game/main.lua", main);
    let game = desk.start("run game/main.lua --watch");
    game.expect("ready");
    desk.write("game/A.lua", module("typo").replace(" end", ""));
    game.expect("The old code keeps running.");
    desk.write("game/A.lua", module("saved"));
    game.expect("saved");
    game.expect("Watching for changes");
    desk.write("game/A.lua", module("again"));
    game.expect("Reloaded A");
}

#[test]
fn a_patch_under_which_the_script_dies_twice_is_set_aside() {
    let desk = Desk::with_game();
    desk.write("next/A.lua", module("fatal"));
    desk.ok("pack next -o a.pak --key k.key --base game");
    let main = "if ... then assert(require('luahotfix').mount(...)) end assert(require('A').get() == 'base', 'died')";
    desk.write("game/main.lua", main);
    let run = "run game/main.lua --trust k.pub --saved saved";
    desk.fails(&format!("{run} a.pak"), "died");
    desk.fails(run, "died");
    assert_has(&desk.ok(run), "Set aside a.pak");
}

#[test]
fn killing_the_process_at_random_leaves_the_old_set_or_the_new() {
    let desk = Desk::with_game();
    desk.write("next/A.lua", module("new"));
    desk.write("next/B.lua", module("new"));
    desk.ok("pack next -o a.pak --key k.key");
    let main = "local hotfix, A, B = require 'luahotfix', require 'A', require 'B'
        print('says ' .. A.get() .. ' ' .. B.get())
        while true do
          assert(hotfix.mount 'a.pak') hotfix.healthy() assert(hotfix.unmount 'a.pak')
          assert(hotfix.rollback()) hotfix.healthy() assert(hotfix.rollback())
        end";
    desk.write("game/main.lua", main);
    for round in 0..30 {
        let game = desk.start(&format!(
            "run game/main.lua --trust k.pub --saved saved{}",
            round / 2
        ));
        let says = game.expect("says ");
        assert!(says == "base base" || says == "new new", "{says}");
        game.expect("Mounted");
        std::thread::sleep(Duration::from_micros(700 * round));
    }
}
