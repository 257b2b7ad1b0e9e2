//! How long a reload stops a game with an aged heap, through `luahotfix run` and through the plugin.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{Table, Target, median};
use crate::shell::{output, release_game, release_tool, shared};

/// Each run of `pause.lua` times only three reloads of each kind.
const RUNS: usize = 5;

pub fn run(table: &mut Table) -> Result<()> {
    let (tool, game) = (release_tool()?, release_game()?);
    measure(table, "Tool", |folder, objects| {
        let mut command = Command::new(&tool);
        command.arg("run").arg(folder.join("pause.lua"));
        output(command.arg(folder).arg(objects.to_string()))
    })?;
    measure(table, "Plugin", |folder, objects| {
        let input = folder.join("input");
        let call = format!("loadfile('pause.lua')([[{}]], {objects})", folder.display());
        fs::write(&input, format!("LuaHotfix.Do {call}\n"))?;
        let mut command = Command::new(&game);
        command.args(["--step", "--set", "bReloadOnSave=False", "--project"]);
        command.arg(folder).arg("--scripts").arg(folder);
        output(command.stdin(File::open(input)?))
    })
}

fn measure(
    table: &mut Table,
    host: &str,
    start: impl Fn(&Path, u32) -> Result<String>,
) -> Result<()> {
    let mut runs = [100_000, 1_000_000, 5_000_000].map(|objects| (objects, Vec::new()));
    for _ in 0..RUNS {
        for (objects, runs) in &mut runs {
            let folder = tempfile::tempdir()?;
            let script = folder.path().join("pause.lua");
            fs::copy(shared()?.join("reload/pause.lua"), script)
                .context("cannot copy pause.lua")?;
            runs.push(figures(&start(folder.path(), *objects)?)?);
        }
    }
    let [small, usual, large] = runs.map(|(_, runs)| {
        move |key: &str| median(runs.iter().map(|figures| figures[key]).collect())
    });
    let mut row = |measure: String, one: f64, other: f64, target| {
        let detail = format!("{one} ms against {other} ms");
        table.row(&format!("{host}: {measure}"), one / other, target, &detail);
    };
    for (edit, key) in [("named", "named_ms"), ("nested", "nested_ms")] {
        let measure = format!("one heap walk against a {edit} edit, a million objects");
        row(
            measure,
            usual("baseline_ms"),
            usual(key),
            Target::AtLeast(100.0),
        );
        let measure = format!("a {edit} edit at five million objects against 100,000");
        row(measure, large(key), small(key), Target::AtMost(1.5));
    }
    let measure = "the heap walk at five million objects against 100,000".into();
    row(
        measure,
        large("baseline_ms"),
        small("baseline_ms"),
        Target::None,
    );
    Ok(())
}

/// What `pause.lua` has printed, by name.
fn figures(printed: &str) -> Result<HashMap<String, f64>> {
    ensure!(
        printed.matches("_right=true").count() == 2,
        "the reload went wrong:\n{printed}"
    );
    let pairs = printed
        .split_whitespace()
        .filter_map(|pair| pair.split_once('='));
    Ok(pairs
        .filter_map(|(name, value)| Some((name.into(), value.parse().ok()?)))
        .collect())
}
