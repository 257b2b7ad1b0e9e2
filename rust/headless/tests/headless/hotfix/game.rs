//! A running game with a project of its own.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Long enough for a loaded machine under a sanitizer. No test passes by waiting this long.
const PATIENCE: Duration = Duration::from_secs(120);
const DONE: &str = "-- done --";

/// A module that makes a class `M` with these functions.
pub fn class(body: &str) -> String {
    format!("local M = UnLua.Class()\n{body}\nreturn M\n")
}

#[derive(Clone)]
pub struct Project(Rc<TempDir>);

impl Project {
    pub fn new(scripts: &[(&str, &str)]) -> Self {
        let project = Self(Rc::new(TempDir::with_prefix("spiel ü ").unwrap()));
        project.save("probe", include_str!("probe.lua"));
        scripts
            .iter()
            .for_each(|(module, text)| project.save(module, text));
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn save(&self, module: &str, text: &str) {
        self.write(&format!("LuaScripts/{module}.lua"), text);
    }

    /// A copy of the sample's settings and script.
    pub fn sample() -> Self {
        let project = Self::new(&[]);
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for name in [
            "Config/DefaultEngine.ini",
            "Config/DefaultGame.ini",
            "LuaScripts/Entity.lua",
        ] {
            project.write(name, fs::read(checkout.join(name)).unwrap());
        }
        project
    }

    /// Starts it frame by frame, with no watcher.
    pub fn start(&self, arguments: &[&str]) -> Game {
        self.launch(&[&["--step", "--set", "bReloadOnSave=False"], arguments].concat())
    }

    pub fn launch(&self, arguments: &[&str]) -> Game {
        let mut command = Command::new(env!("CARGO_BIN_EXE_luahotfix-headless"));
        command.arg("--project").arg(self.0.path()).args(arguments);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut game = Game {
            project: self.clone(),
            child,
            lines,
            start_log: String::new(),
        };
        game.start_log = game.run("LuaHotfix.Do P = require 'probe'");
        game
    }
}

pub struct Game {
    pub project: Project,
    /// What it logged before the first command.
    pub start_log: String,
    child: Child,
    lines: Receiver<String>,
}

impl Game {
    /// A game whose module `Thing`, which the test Blueprints name, has these functions.
    pub fn with_thing(body: &str) -> Self {
        Project::new(&[("Thing", &class(body))]).start(&[])
    }

    /// Types a line, and gives what was logged for it, without the log's categories and object names.
    pub fn run(&mut self, line: &str) -> String {
        let input = self.child.stdin.as_mut().unwrap();
        writeln!(input, "{}\necho {DONE}", line.replace('\n', " ")).unwrap();
        let mut log = Vec::new();
        loop {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(text) if text == DONE => return log.join("\n"),
                Ok(text) => log.push(without_category(&text).to_owned()),
                Err(error) => panic!("{error} after `{line}`:\n{}", log.join("\n")),
            }
        }
    }

    /// The process's resident kilobytes.
    pub fn memory(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let mut words = status.split_once("VmRSS:").unwrap().1.split_whitespace();
        words.next().unwrap().parse().unwrap()
    }

    pub fn try_lua(&mut self, code: &str) -> String {
        self.run(&format!("LuaHotfix.Do {code}"))
    }

    /// Runs Lua that must log no error.
    #[track_caller]
    pub fn lua(&mut self, code: &str) -> String {
        without_errors(self.try_lua(code))
    }

    pub fn try_reload(&mut self, module: &str, text: &str) -> String {
        self.project.save(module, text);
        self.run("LuaHotfix.Reload")
    }

    /// Gives `Thing` these functions, and returns the report.
    #[track_caller]
    pub fn reload_thing(&mut self, body: &str) -> String {
        without_errors(self.try_reload("Thing", &class(body)))
    }

    /// Runs frames until `text` is logged, and gives all that was.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        let (start, mut log) = (Instant::now(), String::new());
        while !log.contains(text) {
            assert!(
                start.elapsed() < PATIENCE,
                "`{text}` was never logged:\n{log}"
            );
            thread::sleep(Duration::from_millis(5));
            log += &self.run("tick 1");
        }
        log
    }

    /// Ends the game in good order, and gives what it logged as it did.
    pub fn quit(&mut self) -> String {
        self.child.stdin.take();
        let log: Vec<_> = self
            .lines
            .iter()
            .map(|line| without_category(&line).to_owned())
            .collect();
        assert!(self.child.wait().unwrap().success(), "{log:#?}");
        log.join("\n")
    }

    /// Ends it as a crash would.
    pub fn kill(mut self) {
        self.child.kill().unwrap();
        // This also closes its input, so that dropping it does nothing more.
        self.child.wait().unwrap();
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if thread::panicking() {
            let _ = self.child.kill();
        } else if self.child.stdin.is_some() {
            without_errors(self.quit());
        }
    }
}

fn without_category(line: &str) -> &str {
    let text = line
        .split_once(": ")
        .filter(|(category, _)| category.starts_with("Log"))
        .map_or(line, |it| it.1);
    let text = text.strip_prefix("Display: ").unwrap_or(text);
    let object = text
        .split_once("] ")
        .filter(|_| line.starts_with("LogBlueprintUserMessages"));
    object.map_or(text, |it| it.1)
}

#[track_caller]
pub fn without_errors(log: String) -> String {
    assert!(!log.contains("Error: "), "{log}");
    log
}

#[track_caller]
pub fn assert_has(log: &str, parts: &[&str]) {
    for part in parts {
        assert!(log.contains(part), "`{part}` is not in:\n{log}");
    }
}
