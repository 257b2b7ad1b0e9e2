//! What the author learns about a patch before it is written.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use luahotfix_reload::{Action, Failure, Report, Source};
use luahotfix_scripts::Name;
use luahotfix_scripts::author::{Draft, Tree};
use rayon::prelude::*;

use crate::progress;

const MOST_ERRORS_SHOWN: usize = 20;

fn source(name: &Name, text: &Arc<[u8]>) -> Source {
    Source {
        text: text.clone(),
        file: name.to_string(),
    }
}

/// Fails unless every script compiles.
pub fn check(files: &Tree) -> Result<()> {
    let bar = progress::counting("Compiling", files.len());
    let failures: Vec<_> = (files.par_iter().inspect(|_| bar.inc(1)))
        .filter(|(name, _)| name.has_extension("lua"))
        .filter_map(|(name, text)| luahotfix_reload::check(&source(name, text)).err())
        .collect();
    drop(bar);
    for failure in failures.iter().take(MOST_ERRORS_SHOWN) {
        eprintln!("{failure}");
    }
    match failures.len() {
        0 => Ok(()),
        count => bail!("nothing was packed; scripts that do not compile: {count}"),
    }
}

/// Prints what a running game would do with the patch, and fails if it would refuse it.
pub fn print_plan(draft: &Draft, base: &Tree) -> Result<()> {
    let bar = progress::counting("Planning", draft.files.len());
    let files = draft.files.par_iter().inspect(|_| bar.inc(1));
    let plans: Vec<_> = files
        .map(|(name, text)| plan(name, base.get(name), text))
        .collect();
    drop(bar);
    let plans: Result<Vec<_>, Failure> = plans.into_iter().collect();
    let plans = plans.context("nothing was packed, because a running game would refuse it")?;
    for (text, _) in &plans {
        println!("{text}");
    }
    let deleted = &draft.manifest.deleted;
    for name in deleted {
        match luahotfix_runtime::is_patch_file(name) {
            true => println!("Deletes {name}, and takes off its patches"),
            false => {
                println!("Deletes {name}; a game that has loaded it keeps its code until a restart")
            }
        }
    }
    match plans.iter().filter(|plan| plan.1).count() {
        0 if plans.is_empty() && deleted.is_empty() => println!("The patch changes no script."),
        0 => {}
        count => println!("Files that a running game cannot take as written: {count}."),
    }
    Ok(())
}

/// The text for one file, and whether it warns.
fn plan(name: &Name, old: Option<&Arc<[u8]>>, new: &Arc<[u8]>) -> Result<(String, bool), Failure> {
    let is_blank_patch_file = luahotfix_runtime::is_patch_file(name) && new.trim_ascii().is_empty();
    let old = match old {
        None => return Ok((format!("Adds {name}"), false)),
        Some(_) if !name.has_extension("lua") || is_blank_patch_file => {
            return Ok((format!("Replaces {name}"), false));
        }
        Some(old) => old,
    };
    let report = Report {
        action: Action::Plan,
        modules: vec![crate::plan::script(name, old, new)?],
    };
    Ok((format!("{report:#}"), report.has_warnings()))
}
