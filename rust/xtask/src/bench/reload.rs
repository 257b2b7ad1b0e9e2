//! The reload core's costs beside plain Lua.

use anyhow::Result;

use super::Table;
use crate::shell::{cargo, output};

pub fn run(table: &mut Table) -> Result<()> {
    let bench = [
        "bench",
        "--quiet",
        "-p",
        "luahotfix-reload",
        "--bench",
        "ratios",
    ];
    let rows = output(cargo().args(bench))?;
    rows.lines()
        .try_for_each(|row| table.printed_row(row, '\t'))
}
