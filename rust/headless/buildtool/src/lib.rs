//! What Unreal's build tool and header tool do, for the engine stand-in: find the modules, generate
//! their reflection code, and compile what is out of date.

mod compile;
mod embed;
mod header;
mod module;
mod target;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use compile::Compiler;
pub use embed::files_under;
pub use module::{Module, Origin};
pub use target::{Kind, Target};

/// The folders of a checkout that hold modules, in loading order.
pub const SOURCE_FOLDERS: [(&str, Origin); 4] = [
    ("rust/headless/engine", Origin::Engine),
    ("Plugin/LuaHotfix/Source", Origin::Project),
    ("Source", Origin::Project),
    ("rust/headless/tests/modules", Origin::Tests),
];

/// One file to compile.
pub struct Unit {
    /// A source file, or a generated one that includes several.
    pub source: PathBuf,
    /// The name of the module that it belongs to.
    pub module: String,
    /// Where that module comes from.
    pub origin: Origin,
    includes: Vec<PathBuf>,
    defines: Vec<String>,
}

/// Runs the header tool over the checkout at `root`, writing into `out`, and lists what there is to
/// compile.
pub fn prepare(root: &Path, out: &Path, target: &Target) -> Result<Vec<Unit>> {
    let modules = module::discover(root, target)?;
    let generated = |module: &Module| out.join("generated").join(&module.name);
    header::run(&modules, &generated)?;

    let mut units = Vec::new();
    for module in &modules {
        let visible = module.visible(&modules);
        let mut includes = module.private_includes();
        for other in &visible {
            includes.extend([other.folder.join("Public"), generated(other)]);
        }
        let mut with_internals = includes.clone();
        with_internals.extend(visible.iter().map(|other| other.folder.join("Internal")));
        let unit = |source: PathBuf, sees_internals: bool| Unit {
            source,
            module: module.name.clone(),
            origin: module.origin,
            includes: if sees_internals {
                &with_internals
            } else {
                &includes
            }
            .clone(),
            defines: visible
                .iter()
                .map(|m| format!("{}_API=", m.name.to_uppercase()))
                .collect(),
        };

        let is_engine = module.origin == Origin::Engine;
        let reflection = generated(module).join(header::REFLECTION_SOURCE);
        let mut sources: Vec<PathBuf> = module.files(&["cpp", "cc"]).collect();
        if module.name == "Core" {
            let tables = generated(module).join("BuiltIn.cpp");
            write_if_changed(&tables, &embed::tables(root, &modules)?)?;
            units.push(unit(tables, true));
        }
        if reflection.exists() {
            if is_engine {
                sources.push(reflection)
            } else {
                units.push(unit(reflection, true))
            }
        }
        if (is_engine || target.unity) && !sources.is_empty() {
            let unity = generated(module).join("Unity.cpp");
            let lines: String = sources
                .iter()
                .map(|source| format!("#include \"{}\"\n", source.display()))
                .collect();
            write_if_changed(&unity, &lines)?;
            sources = vec![unity];
        }
        units.extend(sources.into_iter().map(|source| unit(source, is_engine)));
    }
    Ok(units)
}

/// Leaves the timestamp alone when the text is the same, so that nothing is compiled again.
fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    fs::create_dir_all(path.parent().context("a generated file needs a folder")?)?;
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
