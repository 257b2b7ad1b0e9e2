//! Runs the plugin's and the sample's C++ on a stand-in for Unreal Engine. The stand-in itself is the
//! C++ under `engine/`; this crate starts it, feeds it standard input, and lends it a pak reader and
//! an HTTP client.

mod engine;
mod options;
mod project;
mod services;

use std::io::{self, BufRead};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use engine::Engine;
// The plugin's C++ calls into this crate.
use luahotfix_unreal as _;
pub use options::Options;
use project::Project;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// Runs the game, or its tests, until it ends.
pub fn run(options: &Options) -> Result<ExitCode> {
    let project = Project::locate(options.project.as_deref())?;
    let mut engine = Engine::start(&options.engine_arguments(&project)?)?;
    if let Some(prefix) = options.test.as_ref().or(options.bench.as_ref()) {
        let passed = engine.run_tests(prefix, options.bench.is_some());
        return Ok(if passed {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        });
    }

    engine.play();
    // As in the engine, input arrives only after the first frame.
    engine.frame(FRAME);
    if options.runs_the_sample() {
        println!("{}", project.things_to_try());
    }
    let input = input_lines();
    loop {
        let waiting_since = Instant::now();
        let elapsed = match input.recv_timeout(if options.step { Duration::MAX } else { FRAME }) {
            Ok(line) => {
                engine.command(&line);
                FRAME
            }
            Err(RecvTimeoutError::Timeout) => waiting_since.elapsed(),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if !engine.frame(elapsed) {
            break;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn input_lines() -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        io::stdin()
            .lock()
            .split(b'\n')
            .map_while(Result::ok)
            .try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
    });
    receiver
}
