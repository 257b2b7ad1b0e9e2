use std::fs;

use crate::desk::*;

#[test]
fn a_site_takes_only_patches_that_games_would_take() {
    let desk = Desk::with_game();
    desk.ok("keygen -o new --no-password");
    for (name, rest) in [
        ("1", "k.key --build a"),
        ("2", "k.key --build a"),
        ("3", "new.key --build a"),
        ("4", "k.key --build b"),
        ("5", "k.key"),
    ] {
        desk.ok(&format!(
            "pack game -o {name}.pak --serial {name} --key {rest}"
        ));
    }
    desk.ok("publish 2.pak 4.pak -o site --key k.key");
    let index = desk.read("site/index");
    desk.fails("publish 1.pak -o site --key k.key", "1 is not newer than 2");
    desk.fails("publish 3.pak -o site --key k.key", "not trusted");
    desk.fails("publish 5.pak -o site --key k.key", "names no build");
    desk.fails(
        "publish -o site --key k.key --withdraw 9",
        "no patch with serial 9",
    );
    desk.fails("publish 3.pak -o site --key new.key", "not trusted");
    assert_eq!(desk.read("site/index"), index);

    let listing = desk.ok("publish 3.pak -o site --key new.key --trust k.pub --withdraw 2");
    for part in ["3: 3.pak", "2: withdrawn", "4: 4.pak"] {
        assert_has(&listing, part);
    }
    desk.fails(
        "publish 2.pak -o site --key new.key --trust k.pub",
        "withdrawn",
    );
    assert_eq!(fs::read_dir(desk.path("site/objects")).unwrap().count(), 3);
}
