//! Finding the plugin that came with this tool.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::edit::DISK;

const IN_DISTRIBUTION: &str = "Plugin/LuaHotfix";
const LIBRARIES: &str = "Source/ThirdParty/LuaHotfixCore";

/// The plugin lies near the tool in a release archive, and otherwise in the sources that the tool
/// was built from. There its library is built, or brought up to date.
pub fn locate(given: Option<PathBuf>) -> Result<PathBuf> {
    let is_plugin = |folder: &PathBuf| folder.join("LuaHotfix.uplugin").is_file();
    let plugin = match given {
        Some(folder) => {
            ensure!(
                is_plugin(&folder),
                "there is no LuaHotfix.uplugin in {}",
                folder.display()
            );
            folder
        }
        None => {
            let tool = env::current_exe()?.canonicalize()?;
            let sources = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
            let roots = tool.ancestors().nth(2).into_iter().chain(sources);
            let root = roots
                .into_iter()
                .find(|it| is_plugin(&it.join(IN_DISTRIBUTION)));
            let root =
                root.context("the plugin is not beside this tool; name its folder with --plugin")?;
            if root.join("rust/xtask").is_dir() {
                build_library(root)?;
            }
            root.join(IN_DISTRIBUTION)
        }
    };
    let advice = "build it with `cargo xtask library`";
    ensure!(
        !platforms(&plugin).is_empty(),
        "{} has no library; {advice}",
        plugin.display()
    );
    Ok(plugin)
}

fn build_library(checkout: &Path) -> Result<()> {
    eprintln!("Building the plugin's library in {}.", checkout.display());
    let mut cargo = Command::new("cargo");
    let status = cargo
        .args(["xtask", "library"])
        .current_dir(checkout)
        .status();
    ensure!(
        status.context("cannot run cargo")?.success(),
        "`cargo xtask library` failed"
    );
    Ok(())
}

/// The platforms that `plugin` has a library for.
pub fn platforms(plugin: &Path) -> Vec<String> {
    let folders = DISK.list(&plugin.join(LIBRARIES)).unwrap_or_default();
    let folders = folders.into_iter().filter(|it| it.is_folder);
    let mut names: Vec<_> = folders.map(|it| it.name).collect();
    names.sort();
    names
}
