use crate::desk::*;

#[test]
fn a_key_is_never_overwritten_and_only_its_owner_can_read_it() {
    let desk = Desk::new();
    desk.ok("keygen -o keys/v1.2 --no-password");
    let key = desk.read("keys/v1.2.key");
    desk.fails("keygen -o keys/v1.2 --no-password", "never overwritten");
    assert_eq!(desk.read("keys/v1.2.key"), key);
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(
            desk.path("keys/v1.2.key").metadata().unwrap().mode() & 0o077,
            0
        );
    }
}

#[test]
fn a_key_with_a_password_signs_only_with_that_password() {
    let desk = Desk::new();
    desk.write("game/A.lua", "return 1");
    desk.fails("keygen -o k", "--no-password");
    let with = |password, arguments, code| {
        finish(
            desk.command(arguments).env("LUAHOTFIX_PASSWORD", password),
            code,
        )
    };
    with("pässword", "keygen -o k", 0);
    let pack = "pack game -o a.pak --key k.key";
    desk.fails(pack, "set LUAHOTFIX_PASSWORD");
    assert_has(&with("other", pack, 1), "the password is wrong");
    with("pässword", pack, 0);
    desk.ok("inspect a.pak --trust k.pub");
}

#[test]
fn keys_work_as_windows_saves_them_and_swapped_ones_are_named() {
    let desk = Desk::with_game();
    desk.write(
        "bom.key",
        format!("\u{feff}{}\r\n", desk.text("k.key").replace('\n', "\r\n")),
    );
    let wide = format!("\u{feff}{}", desk.text("k.pub"));
    desk.write(
        "wide.pub",
        wide.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    desk.ok("pack game -o a.pak --key bom.key");
    desk.ok("inspect a.pak --trust wide.pub");
    desk.fails("pack game -o a.pak --key k.pub", "not a secret key");
    desk.fails("inspect a.pak --trust k.key", "not a public key");
}
