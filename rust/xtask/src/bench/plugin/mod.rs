//! What hooks and patches cost on the engine stand-in, and how soon a save takes effect in the sample.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::{Table, Target, median};
use crate::shell;

const SAVES: usize = 15;

pub fn run(table: &mut Table) -> Result<()> {
    let game = shell::release_game()?;
    hooks(table, &game)?;
    for others in [0, 5_000] {
        let times = saves(&game, others)?;
        let detail = format!(
            "slowest of {SAVES}: {:.0} ms",
            times.iter().copied().fold(0.0, f64::max)
        );
        let measure = format!("Save to live in ms, at 60 frames a second, {others} other scripts");
        table.row(&measure, median(times), Target::AtMost(200.0), &detail);
    }
    Ok(())
}

fn hooks(table: &mut Table, game: &Path) -> Result<()> {
    let project = tempfile::tempdir()?;
    let (scripts, input) = (
        project.path().join("LuaScripts"),
        project.path().join("input"),
    );
    fs::create_dir(&scripts)?;
    fs::write(scripts.join("hooks.lua"), include_str!("hooks.lua"))?;
    fs::write(
        &input,
        format!("LuaHotfix.Do require('hooks')([[{}]])\n", scripts.display()),
    )?;
    let mut command = Command::new(game);
    command
        .args(["--step", "--set", "bReloadOnSave=False", "--project"])
        .arg(project.path());
    let log = shell::output(command.stdin(File::open(input)?))?;
    ensure!(
        log.contains("ROW|") && !log.contains("Error: "),
        "the benchmark failed:\n{log}"
    );

    let mut rows = log.lines().filter_map(|line| line.split_once("ROW|"));
    rows.try_for_each(|(_, row)| table.printed_row(row, '|'))
}

/// Milliseconds from each save of the sample's script to its report.
fn saves(game: &Path, others: usize) -> Result<Vec<f64>> {
    let folder = tempfile::tempdir()?;
    let (script, text) = (
        folder.path().join("Entity.lua"),
        fs::read_to_string(shell::root().join("LuaScripts/Entity.lua"))?,
    );
    fs::write(&script, &text)?;
    for index in 0..others {
        let part = folder.path().join(format!("Part{}", index / 100));
        fs::create_dir_all(&part)?;
        fs::write(part.join(format!("Script{index}.lua")), &text)?;
    }
    let mut command = Command::new(game);
    command
        .current_dir(shell::root())
        .arg("--scripts")
        .arg(folder.path());
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut log = BufReader::new(child.stdout.take().context("no output")?).lines();

    let mut times = Vec::new();
    for save in 0..SAVES {
        thread::sleep(Duration::from_millis(307));
        let start = Instant::now();
        fs::write(
            &script,
            text.replace("from Lua, press", &format!("edit {save}, press")),
        )?;
        let line = log.find(|line| {
            line.as_ref()
                .is_ok_and(|it| it.contains("Reloaded Entity") || it.contains("Error: "))
        });
        let line = line.context("the game ended")??;
        ensure!(!line.contains("Error: "), "{line}");
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    ensure!(child.wait()?.success(), "the game failed");
    Ok(times)
}
