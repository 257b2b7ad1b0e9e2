//! The reload core: its pause in an aged heap through `luahotfix run`, then its costs beside plain Lua.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::{Table, Target, median};
use crate::shell::{cargo, output, release_binary, shared};

/// Each run of `pause.lua` times only three reloads of each kind.
const RUNS: usize = 5;

pub fn run(table: &mut Table) -> Result<()> {
    let tool = release_binary("luahotfix-cli", "luahotfix")?;
    let mut runs = [100_000, 1_000_000, 5_000_000].map(|objects| (objects, Vec::new()));
    for _ in 0..RUNS {
        for (objects, figures) in &mut runs {
            figures.push(pause(&tool, *objects)?);
        }
    }
    let [small, usual, large] = runs.map(|(_, runs)| {
        move |key: &str| median(runs.iter().map(|figures| figures[key]).collect())
    });
    for edit in ["named", "nested"] {
        let key = format!("{edit}_ms");
        let (ours, baseline) = (usual(&key), usual("baseline_ms"));
        let measure = format!("One heap walk against a {edit} edit, a million objects");
        table.row(
            &measure,
            baseline / ours,
            Target::AtLeast(100.0),
            &format!("{baseline} ms against {ours} ms"),
        );
        let measure = format!("A {edit} edit at five million objects against 100,000");
        let detail = format!("{} ms against {} ms", large(&key), small(&key));
        table.row(
            &measure,
            large(&key) / small(&key),
            Target::AtMost(1.5),
            &detail,
        );
    }

    let rows = output(cargo().args([
        "bench",
        "--quiet",
        "-p",
        "luahotfix-reload",
        "--bench",
        "ratios",
    ]))?;
    for row in rows.lines() {
        let [measure, ratio, most, detail] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("not a row: {row}");
        };
        table.row(
            measure,
            ratio.parse()?,
            most.parse().map_or(Target::None, Target::AtMost),
            detail,
        );
    }
    Ok(())
}

/// The figures that `pause.lua` prints, by name.
fn pause(tool: &Path, objects: u32) -> Result<HashMap<String, f64>> {
    let folder = tempfile::tempdir()?;
    let script = folder.path().join("pause.lua");
    fs::copy(shared()?.join("reload/pause.lua"), &script).context("cannot copy pause.lua")?;
    let printed = output(
        Command::new(tool)
            .arg("run")
            .arg(&script)
            .arg(folder.path())
            .arg(objects.to_string()),
    )?;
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
