//! `luahotfix plan`: what a reload from one text to another would do.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use luahotfix_reload::{Action, Failure, ModuleReport, Report, Source};
use luahotfix_scripts::Name;
use luahotfix_scripts::author::Selection;
use rayon::prelude::*;

#[derive(clap::Args)]
pub struct Args {
    /// The script, or the script folder, that the game runs.
    old: PathBuf,
    /// The edited one.
    new: PathBuf,
    /// Print the report as JSON.
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    for path in [&args.old, &args.new] {
        fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    let modules = match (args.old.is_dir(), args.new.is_dir()) {
        (true, true) => folders(&args)?,
        (false, false) => files(&args)?,
        _ => bail!("give two files or two folders, not one of each"),
    };
    let report = Report {
        action: Action::Plan,
        modules,
    };
    match args.json {
        true => println!("{}", serde_json::to_string_pretty(&report)?),
        false if report.modules.is_empty() => println!("No script has changed."),
        false => println!("{report:#}"),
    }
    Ok(())
}

/// The plan for one script of a script folder.
pub fn script(name: &Name, old: &Arc<[u8]>, new: &Arc<[u8]>) -> Result<ModuleReport, Failure> {
    let source = |text: &Arc<[u8]>| Source {
        text: text.clone(),
        file: name.to_string(),
    };
    let module = name.as_str()[..name.as_str().len() - ".lua".len()].replace('/', ".");
    luahotfix_reload::plan(&module, &source(old), &source(new))
}

fn files(Args { old, new, .. }: &Args) -> Result<Vec<ModuleReport>> {
    let read = |path: &Path| -> Result<Source> {
        let file = path.display().to_string();
        let text = fs::read(path)
            .with_context(|| format!("cannot read {file}"))?
            .into();
        Ok(Source { text, file })
    };
    let module = new.file_stem().unwrap_or_default().to_string_lossy();
    let (old, new) = (read(old)?, read(new)?);
    let report = (old.text != new.text).then(|| luahotfix_reload::plan(&module, &old, &new));
    Ok(report.transpose()?.into_iter().collect())
}

/// A script that only one side has is not reloaded, so it is mentioned beside the report.
fn folders(Args { old, new, .. }: &Args) -> Result<Vec<ModuleReport>> {
    let read = |root: &PathBuf| {
        Selection {
            root: root.clone(),
            include: Vec::new(),
        }
        .read()
    };
    let (old, new) = (read(old)?, read(new)?);
    for name in old.keys().filter(|name| !new.contains_key(name)) {
        eprintln!("{name} is gone; a game that has loaded it keeps its code.");
    }
    for (name, text) in new.iter().filter(|(name, _)| !old.contains_key(name)) {
        luahotfix_reload::check(&Source {
            text: text.clone(),
            file: name.to_string(),
        })?;
        eprintln!("{name} is new, and runs when it is first required.");
    }
    let plans = new.par_iter().filter_map(|(name, text)| {
        let before = old.get(name).filter(|&before| before != text)?;
        Some(script(name, before, text))
    });
    Ok(plans
        .collect::<Vec<_>>()
        .into_iter()
        .collect::<Result<_, _>>()?)
}
