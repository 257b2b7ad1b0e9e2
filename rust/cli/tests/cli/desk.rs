//! A scratch folder to run the tool in.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

pub fn module(text: &str) -> String {
    format!("local M = {{}}\nfunction M.get() return '{text}' end\nreturn M\n")
}

pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the key pair `k`, and the folders `game` and `next` that both hold A and B.
    pub fn with_game() -> Self {
        let desk = Self::new();
        desk.ok("keygen -o k --no-password");
        for name in ["game/A.lua", "game/B.lua", "next/A.lua", "next/B.lua"] {
            desk.write(name, module("base"));
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_luahotfix"));
        command
            .args(arguments.split(' '))
            .current_dir(self.0.path());
        command
            .env_remove("LUAHOTFIX_PASSWORD")
            .stdin(Stdio::null());
        command
    }

    /// Everything that a successful run prints.
    #[track_caller]
    pub fn ok(&self, arguments: &str) -> String {
        finish(&mut self.command(arguments), 0)
    }

    #[track_caller]
    pub fn fails(&self, arguments: &str, reason: &str) {
        assert_has(&finish(&mut self.command(arguments), 1), reason);
    }

    pub fn start(&self, arguments: &str) -> Running {
        let (reader, writer) = std::io::pipe().unwrap();
        let mut command = self.command(arguments);
        let child = command
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn();
        let (sender, lines) = mpsc::channel();
        let mut source = BufReader::new(reader).lines().map_while(Result::ok);
        std::thread::spawn(move || source.try_for_each(|line| sender.send(line)));
        Running {
            child: child.unwrap(),
            lines,
        }
    }
}

#[track_caller]
pub fn finish(command: &mut Command, code: i32) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!(output.status.code(), Some(code), "{text}");
    text
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// Killed when dropped.
pub struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    /// Waits for a line that has `part`, and returns what follows that.
    #[track_caller]
    pub fn expect(&self, part: &str) -> String {
        let mut seen = String::new();
        while let Ok(line) = self.lines.recv_timeout(Duration::from_secs(60)) {
            match line.split_once(part) {
                Some((_, rest)) => return rest.into(),
                None => seen += &(line + "\n"),
            }
        }
        panic!("no {part:?} in:\n{seen}");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
