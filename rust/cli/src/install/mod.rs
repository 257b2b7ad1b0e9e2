//! `luahotfix install`. Every edit is worked out and checked before the first file is written.

mod copy;
mod descriptor;
mod edit;
mod neighbours;
mod source;
mod staging;

use std::fs;
use std::path::{self, PathBuf};

use anyhow::{Context, Result, ensure};

use self::descriptor::Descriptor;

const PLUGIN: &str = "LuaHotfix";

#[derive(clap::Args)]
pub struct Args {
    /// The project.
    #[arg(value_name = "Game.uproject")]
    project: PathBuf,
    /// The plugin folder to copy [default: the one that came with this tool]
    #[arg(long, value_name = "DIR")]
    plugin: Option<PathBuf>,
    /// Replace plugin files that you have edited. Yours are kept beside them, ending in .orig.
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> Result<()> {
    let path = path::absolute(&args.project)?;
    let is_project = path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("uproject"));
    ensure!(
        is_project,
        "{} is not a .uproject file",
        args.project.display()
    );
    let root = path.parent().context("the project has no folder")?;
    let home = root.join("Plugins").join(PLUGIN);
    let descriptor =
        Descriptor::read(&path).with_context(|| format!("cannot use {}", path.display()))?;
    let warnings = neighbours::survey(root, &home, &descriptor)?;
    let staging = staging::plan(root)?;

    let source = source::locate(args.plugin)?;
    let mut edits = copy::plan(&source, &home, args.force)?;
    let copied = edits.len();
    edits.extend(descriptor.enable_plugin()?);
    edits.extend(staging.edit);
    edit::apply(&edits)?;
    if let Some(first) = staging
        .roots
        .first()
        .filter(|_| !staging.roots.iter().any(|it| it.exists()))
    {
        fs::create_dir_all(first).with_context(|| format!("cannot create {}", first.display()))?;
    }

    let platforms = source::platforms(&home).join(", ");
    match edits.is_empty() {
        true => println!("{} is up to date.", home.display()),
        false => println!(
            "Installed {}, with its library for {platforms}.",
            home.display()
        ),
    }
    for edit in &edits[copied..] {
        println!("Edited {}.", edit.path.display());
    }
    for folder in &staging.roots {
        println!(
            "Scripts in {} are packaged with the game.",
            folder.display()
        );
    }
    for warning in warnings {
        eprintln!("warning: {warning}");
    }
    Ok(())
}
