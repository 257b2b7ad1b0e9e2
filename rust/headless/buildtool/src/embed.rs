//! The tables that let the program run away from the checkout.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use crate::{Module, Origin};

/// Every file below a folder, in name order. A missing folder has none.
pub fn files_under(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(walkdir::DirEntry::into_path)
}

/// Defines `GContent` and `GModules` of `StandIn/Process.h`.
pub(crate) fn tables(root: &Path, modules: &[Module]) -> Result<String> {
    let content = root.join("rust/headless/content");
    let mut text = String::from(
        "#include \"StandIn/Process.h\"\nconst StandIn::FBuiltIn StandIn::GContent[] = {\n",
    );
    for path in files_under(&content) {
        let name = path.strip_prefix(&content)?.display();
        writeln!(
            text,
            "{{\"/Game/{name}\", R\"content({})content\"}},",
            fs::read_to_string(&path)?
        )?;
    }
    text += "{}};\nconst StandIn::FBuiltIn StandIn::GModules[] = {\n";
    for module in modules
        .iter()
        .filter(|module| module.origin != Origin::Engine)
    {
        let kind = if module.is_editor_only() {
            "Editor"
        } else {
            "Runtime"
        };
        writeln!(text, "{{\"{}\", \"{kind}\"}},", module.name)?;
    }
    Ok(text + "{}};\n")
}
