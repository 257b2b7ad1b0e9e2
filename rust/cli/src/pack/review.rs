//! What the author learns about a patch before it is written.

use std::sync::Arc;

use anyhow::{Result, bail};
use luahotfix_reload::{Action, Report, Source};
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

/// Prints what a running game would do with the patch.
pub fn print_plan(draft: &Draft, base: &Tree) {
    let bar = progress::counting("Planning", draft.files.len());
    let files = draft.files.par_iter().inspect(|_| bar.inc(1));
    let plans: Vec<_> = files
        .map(|(name, text)| plan(name, base.get(name), text))
        .collect();
    drop(bar);
    for (text, _) in &plans {
        println!("{text}");
    }
    let deleted = &draft.manifest.deleted;
    for name in deleted {
        println!("Deletes {name}; a game that has loaded it keeps its code until a restart");
    }
    match plans.iter().filter(|plan| plan.1).count() {
        0 if plans.is_empty() && deleted.is_empty() => println!("The patch changes no script."),
        0 => {}
        count => println!("Files that a running game cannot take as written: {count}."),
    }
}

/// The text for one file, and whether it warns.
fn plan(name: &Name, old: Option<&Arc<[u8]>>, new: &Arc<[u8]>) -> (String, bool) {
    let old = match old {
        None => return (format!("Adds {name}"), false),
        Some(_) if !name.has_extension("lua") => return (format!("Replaces {name}"), false),
        Some(old) => old,
    };
    match crate::plan::script(name, old, new) {
        Ok(module) => {
            let report = Report {
                action: Action::Plan,
                modules: vec![module],
            };
            (report.to_string(), report.has_warnings())
        }
        Err(failure) => (format!("Cannot plan {name}: {failure}"), true),
    }
}
