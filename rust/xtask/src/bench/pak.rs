//! An archive of 5,000 scripts, beside PyPI's `repak`. Both sides start from files in memory and
//! time only their own library.

use std::fs;
use std::process::Command;

use anyhow::Result;

use super::{Table, Target, corpus, median};
use crate::repak::{Repak, write_tree};
use crate::shell::{cargo, output};

const ROUNDS: usize = 7;

pub fn run(table: &mut Table) -> Result<()> {
    let (repak, work) = (Repak::install()?, tempfile::tempdir()?);
    let [folder, ours, theirs] = ["in", "ours.pak", "theirs.pak"].map(|it| work.path().join(it));
    write_tree(&folder, &(0..5000).map(corpus::file).collect())?;
    let us = |action: &str| {
        let mut command = cargo();
        command.args([
            "bench",
            "--quiet",
            "-p",
            "luahotfix-pak",
            "--bench",
            "archive",
            "--",
            action,
        ]);
        command.arg(&ours);
        command
    };
    for (kind, flags) in [("zlib", &["--compress"][..]), ("plain", &[])] {
        for (action, verb) in [("pack", "write"), ("read", "read")] {
            let seconds = |mut command: Command| -> Result<f64> {
                Ok(output(command.arg(&folder).args(flags))?.trim().parse()?)
            };
            let round = |_| {
                // Overwriting a file would make the file system flush it within the timed part.
                for archive in [&ours, &theirs] {
                    if action == "pack" && archive.exists() {
                        fs::remove_file(archive)?;
                    }
                }
                Ok((
                    seconds(us(action))?,
                    seconds(repak.command(action, &theirs))?,
                ))
            };
            let (our_times, their_times) = (0..ROUNDS).map(round).collect::<Result<_>>()?;
            let (ours, theirs) = (median(our_times) * 1e3, median(their_times) * 1e3);
            let measure = format!("repak's time against ours, to {verb} 5,000 scripts, {kind}");
            let detail = format!("{theirs:.1} ms against {ours:.1} ms");
            table.row(&measure, theirs / ours, Target::AtLeast(2.0), &detail);
        }
        let (ours, theirs) = (fs::metadata(&ours)?.len(), fs::metadata(&theirs)?.len());
        let measure = format!("Our archive's size against repak's, {kind}");
        let detail = format!("{ours} bytes against {theirs}");
        table.row(
            &measure,
            ours as f64 / theirs as f64,
            Target::AtMost(1.02),
            &detail,
        );
    }
    Ok(())
}
