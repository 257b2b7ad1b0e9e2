//! Saves and patches on their way to a game, through the `luahotfix` program.

use std::fs;
use std::io::{self, BufRead, BufReader, Lines, PipeReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wait4::Wait4;

use super::{Table, Target, corpus, median};
use crate::repak::write_tree;
use crate::shell::release_tool;

const SMALL: usize = 5000;
const LARGE: usize = 50_000;
const SAVES: usize = 15;
const ROUNDS: usize = 3;

pub fn run(table: &mut Table) -> Result<()> {
    let tool = release_tool()?;
    let (small, large) = (Project::new(&tool, SMALL)?, Project::new(&tool, LARGE)?);

    let pack = "pack desk -o all.pak --key k.key --serial 1 --build b --compress";
    let delta = "pack desk -o delta.pak --key k.key --serial 2 --base game";
    for (measure, line, last_words) in [
        ("pack", pack, "Wrote"),
        ("pack --base", delta, "Wrote"),
        (
            "inspect",
            "inspect all.pak --trust k.pub",
            "a trusted key signed",
        ),
        (
            "publish",
            "publish all.pak -o site --key k.key",
            "Published",
        ),
        (
            "Load all and mount all",
            "run game/main.lua --trust k.pub --build b all.pak",
            "loaded",
        ),
        (
            "serve, until it listens",
            "serve desk --key k.key --port 0",
            "Serving",
        ),
    ] {
        let round = |_| Ok((small.cost(line, last_words)?, large.cost(line, last_words)?));
        let (few, many): (Vec<_>, Vec<_>) = (0..ROUNDS).map(round).collect::<Result<_>>()?;
        for (index, what, unit) in [(0, "time", "ms"), (1, "memory", "MB")] {
            let [few, many] =
                [&few, &many].map(|it| median(it.iter().map(|it| it[index]).collect()));
            let measure = format!("{measure}, 50,000 scripts against 5,000: {what}");
            let detail = format!("{many:.0} {unit} against {few:.0} {unit}");
            table.row(&measure, many / few, Target::AtMost(12.0), &detail);
        }
    }

    let game = small.start("run game/main.lua --watch")?;
    let local = small.save_to_live(game, "game", "Watching", || ())?;
    let measure = "Save to live with the watcher, 5,000 scripts, in ms";
    table.row(measure, local, Target::AtMost(200.0), "");
    small.save("game", 0)?;
    let (few, bytes) = small.save_to_device()?;
    let measure = "Save to live on a loopback client, 5,000 scripts, in ms";
    let detail = format!("{bytes} bytes a save, headers included");
    table.row(measure, few, Target::AtMost(150.0), &detail);
    let (many, bytes) = large.save_to_device()?;
    let detail = format!("{many:.0} ms, {bytes} bytes a save");
    table.row(
        "The same, 50,000 scripts against 5,000",
        many / few,
        Target::AtMost(12.0),
        &detail,
    );
    Ok(())
}

/// The same scripts twice: `game` is what a game has, and `desk` what its programmer edits.
struct Project {
    tool: PathBuf,
    folder: tempfile::TempDir,
}

impl Project {
    fn new(tool: &Path, count: usize) -> Result<Self> {
        let project = Self {
            tool: tool.into(),
            folder: tempfile::tempdir()?,
        };
        let requires: String = (0..count)
            .map(|it| format!("'{}',", corpus::module(it)))
            .collect();
        let main = format!(
            "for _, name in ipairs {{{requires}}} do require(name) end\n\
             if ... then assert(require('luahotfix').mount(...)) end print 'loaded'"
        );
        // One at a time, because a child's peak memory starts from that of this process.
        let files = (0..count).map(corpus::file);
        for file in files.chain([("main.lua".into(), main.into())]) {
            let tree = [file].into();
            for name in ["game", "desk"] {
                write_tree(&project.folder.path().join(name), &tree)?;
            }
        }
        project.cost("keygen -o k --no-password", "k.pub")?;
        Ok(project)
    }

    fn start(&self, line: &str) -> Result<Running> {
        let (reader, writer) = io::pipe()?;
        let mut command = Command::new(&self.tool);
        command.args(line.split(' ')).current_dir(&self.folder);
        Ok(Running {
            child: Some(command.stdout(writer.try_clone()?).stderr(writer).spawn()?),
            lines: BufReader::new(reader).lines(),
        })
    }

    /// Milliseconds and peak megabytes until the command prints `last_words`.
    fn cost(&self, line: &str, last_words: &str) -> Result<[f64; 2]> {
        let start = Instant::now();
        let mut running = self.start(line)?;
        running.expect(last_words)?;
        let time = start.elapsed().as_secs_f64() * 1e3;
        let mut child = running.child.take().context("it was just started")?;
        child.kill()?;
        Ok([time, child.wait4()?.rusage.maxrss as f64 / 1e6])
    }

    fn save(&self, folder: &str, version: usize) -> Result<()> {
        let (name, text) = corpus::file(0);
        let text = String::from_utf8(text)?.replace("version 0", &format!("version {version}"));
        Ok(fs::write(self.folder.path().join(folder).join(name), text)?)
    }

    /// The median milliseconds from writing a file to the game's report.
    fn save_to_live(
        &self,
        mut game: Running,
        folder: &str,
        ready: &str,
        then: impl FnOnce(),
    ) -> Result<f64> {
        game.expect(ready)?;
        then();
        let times = (1..=SAVES).map(|version| {
            thread::sleep(Duration::from_millis(150));
            let start = Instant::now();
            self.save(folder, version)?;
            game.expect("Reloaded")?;
            Ok(start.elapsed().as_secs_f64() * 1e3)
        });
        Ok(median(times.collect::<Result<_>>()?))
    }

    /// Also returns the bytes that the server sent for each save.
    fn save_to_device(&self) -> Result<(f64, usize)> {
        let mut server = self.start("serve desk --key k.key --port 0")?;
        let sent = Arc::new(AtomicUsize::new(0));
        let address = meter(server.expect("http://")?, sent.clone())?;
        let line = format!(
            "run game/main.lua --watch --trust k.pub --saved saved --server http://{address}"
        );
        let reset = || sent.store(0, Ordering::Relaxed);
        let mut game = self.start(&line)?;
        // The first contact and the script's own loading end in either order.
        let first = game.expect_any(&["up to date", "Watching"])?;
        let second = if first.contains("Watching") {
            "up to date"
        } else {
            "Watching"
        };
        let time = self.save_to_live(game, "desk", second, reset)?;
        Ok((time, sent.load(Ordering::Relaxed) / SAVES))
    }
}

/// Killed when dropped.
struct Running {
    child: Option<Child>,
    lines: Lines<BufReader<PipeReader>>,
}

impl Running {
    /// Waits for a line that has `words`, and returns what follows them.
    fn expect(&mut self, words: &str) -> Result<String> {
        let line = self.expect_any(&[words])?;
        Ok(line.split_once(words).unwrap_or_default().1.into())
    }

    fn expect_any(&mut self, choices: &[&str]) -> Result<String> {
        let mut last = String::new();
        for line in &mut self.lines {
            last = line?;
            if choices.iter().any(|words| last.contains(words)) {
                return Ok(last);
            }
        }
        anyhow::bail!("the tool ended without printing {choices:?}: {last}")
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

/// Forwards connections to `server` and counts what it sends. Returns the address to use instead.
fn meter(server: String, sent: Arc<AtomicUsize>) -> Result<String> {
    fn pump(mut from: TcpStream, mut to: TcpStream, count: &AtomicUsize) -> io::Result<()> {
        to.set_nodelay(true)?;
        let mut buffer = [0; 1 << 16];
        while let length @ 1.. = from.read(&mut buffer)? {
            count.fetch_add(length, Ordering::Relaxed);
            to.write_all(&buffer[..length])?;
        }
        to.shutdown(Shutdown::Write)
    }
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let address = listener.local_addr()?.to_string();
    thread::spawn(move || {
        listener.incoming().try_for_each(|client| {
            let (client, server, sent) = (client?, TcpStream::connect(&server)?, sent.clone());
            let (from, to) = (client.try_clone()?, server.try_clone()?);
            thread::spawn(move || pump(from, to, &AtomicUsize::new(0)));
            thread::spawn(move || pump(server, client, &sent));
            io::Result::Ok(())
        })
    });
    Ok(address)
}
