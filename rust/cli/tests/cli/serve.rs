use std::io::{Read, Write};
use std::net::TcpStream;

use crate::desk::*;

fn get(address: &str, path: &str, header: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\n{header}\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_save_goes_to_the_device_and_its_report_comes_back() {
    let desk = Desk::with_game();
    desk.write("game/main.lua", "require 'A'");
    let server = desk.start("serve next --key k.key --port 0");
    let url = server.expect("Serving 2 files at ");
    let game = desk.start(&format!(
        "run game/main.lua --watch --trust k.pub --server {url}"
    ));
    game.expect("up to date");
    desk.write("next/A.lua", module("saved"));
    server.expect("Changed A.lua");
    server.expect("> game/main.lua: Reloaded A");
}

#[test]
fn it_listens_on_loopback_and_offers_nothing_by_path_or_to_web_pages() {
    let desk = Desk::with_game();
    let server = desk.start("serve next --key k.key --port 0");
    let address = format!("127.0.0.1:{}", server.expect("at http://127.0.0.1:"));
    assert_has(&get(&address, "/index", ""), "development index");
    for path in ["/A.lua", "/objects/../../k.key", "/objects/", "/"] {
        assert_has(&get(&address, path, ""), " 404 ");
    }
    assert_has(
        &get(&address, "/index", "Origin: http://page.test\r\n"),
        " 403 ",
    );
}
