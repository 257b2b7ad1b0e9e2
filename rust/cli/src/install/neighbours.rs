//! The project's other plugins.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use walkdir::{DirEntry, WalkDir};

use super::PLUGIN;
use super::descriptor::Descriptor;

/// Plugins that bring a Lua, and may be installed in the engine where we do not look.
const KNOWN: [&str; 3] = ["UnLua", "slua_unreal", "LuaMachine"];
/// Large, and never the place of a Lua's sources or libraries.
const SKIPPED: [&str; 3] = ["Content", "Intermediate", ".git"];

/// Returns a warning for each plugin that brings its own Lua. Fails if ours is there under another
/// path than `home`, since the engine refuses two plugins of one name.
pub fn survey(project: &Path, home: &Path, descriptor: &Descriptor) -> Result<Vec<String>> {
    let listed: BTreeMap<_, _> = descriptor.plugins().collect();
    let is_known = |name: &str| KNOWN.iter().any(|it| it.eq_ignore_ascii_case(name));
    let enabled = listed
        .iter()
        .filter(|(name, enabled)| **enabled && is_known(name));
    let mut with_lua: Vec<_> = enabled.map(|it| it.0.clone()).collect();

    let folders = descriptor.plugin_folders().chain(["Plugins".into()]);
    for file in folders.flat_map(|it| files_in(&project.join(it))) {
        let is_plugin = file.extension().is_some_and(|it| it == "uplugin");
        let (Some(name), Some(folder), true) = (file.file_stem(), file.parent(), is_plugin) else {
            continue;
        };
        let name = name.to_string_lossy().into_owned();
        if name.eq_ignore_ascii_case(PLUGIN) {
            if folder.canonicalize().ok() != home.canonicalize().ok() {
                bail!(
                    "the project already has the plugin in {}; remove that first",
                    folder.display()
                );
            }
        } else if listed.get(&name) != Some(&false) && files_in(folder).any(|it| is_lua(&it)) {
            with_lua.push(name);
        }
    }
    with_lua.sort();
    with_lua.dedup();
    Ok(with_lua.iter().map(|name| warning(name)).collect())
}

fn warning(plugin: &str) -> String {
    format!(
        "the plugin {plugin} brings its own Lua, which clashes with ours when the game is packaged.\n\
         To keep {plugin}, disable LuaHotfix and load our reloader into its Lua as a loadable module: \
         `cargo xtask module` builds it, and docs/reload.md describes it."
    )
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_skipped = |entry: &DirEntry| SKIPPED.iter().any(|it| entry.file_name() == *it);
    let entries = WalkDir::new(folder).follow_links(true).into_iter();
    let entries = entries.filter_entry(move |it| !is_skipped(it));
    entries.flatten().map(DirEntry::into_path)
}

fn is_lua(file: &Path) -> bool {
    let name = file
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let is_library = [".a", ".lib", ".dll", ".so", ".dylib"]
        .iter()
        .any(|it| name.ends_with(it));
    name == "lua.h" || is_library && name.trim_start_matches("lib").starts_with("lua")
}
