//! The header tool: reads reflected declarations, checks the rules that only Unreal's own tool would
//! check, and writes each `.generated.h` and each module's reflection code.

mod declare;
mod define;
mod lex;
mod model;
mod parse;
mod rules;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::{Module, write_if_changed};
use model::Header;

pub(crate) const REFLECTION_SOURCE: &str = "Reflection.gen.cpp";

pub(crate) fn run(modules: &[Module], generated: &dyn Fn(&Module) -> PathBuf) -> Result<()> {
    let mut headers = Vec::new();
    let mut errors = Vec::new();
    for module in modules {
        for path in module.files(&["h", "cpp"]) {
            match parse::header(
                &module.name,
                &path,
                &String::from_utf8_lossy(&fs::read(&path)?),
            ) {
                Ok(header) => headers.extend(header),
                Err(fault) => errors.push(fault.at(&path)),
            }
        }
    }
    errors.extend(rules::check(&headers));
    ensure!(
        errors.is_empty(),
        "the header tool refuses:\n{}",
        errors.join("\n")
    );

    for module in modules {
        let folder = generated(module);
        fs::create_dir_all(&folder)?;
        let own: Vec<&Header> = headers
            .iter()
            .filter(|header| header.module == module.name)
            .collect();
        for header in &own {
            write_if_changed(
                &folder.join(header.generated_name()),
                &declare::generated_header(header),
            )?;
        }
        if own.is_empty() {
            let _ = fs::remove_file(folder.join(REFLECTION_SOURCE));
        } else {
            write_if_changed(
                &folder.join(REFLECTION_SOURCE),
                &define::reflection_source(&own, &headers),
            )?;
        }
    }
    Ok(())
}
