//! Finds Unreal modules, and what each may include.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{Kind, SOURCE_FOLDERS, Target, files_under};

/// Who a module belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The stand-in. Its modules see the `Internal` headers of those that they depend on.
    Engine,
    /// The plugin or the sample.
    Project,
    /// Tests that run only on the stand-in.
    Tests,
}

/// The stand-in's modules that a game does not have.
const EDITOR_ONLY: [&str; 3] = ["MessageLog", "ToolMenus", "UnrealEd"];

fn engine_dependencies(module: &str) -> &'static str {
    match module {
        "Core" => "",
        "CoreUObject" | "Projects" | "HTTP" | "MessageLog" => "Core",
        "InputCore" | "DeveloperSettings" => "CoreUObject",
        "SlateCore" => "InputCore",
        "Slate" => "SlateCore",
        "Engine" | "ToolMenus" => "Slate",
        "Launch" => "Engine UnrealEd",
        _ => "Engine",
    }
}

/// A folder of C++ with a `.Build.cs` file, or one of the stand-in's.
pub struct Module {
    pub(crate) name: String,
    pub(crate) folder: PathBuf,
    pub(crate) origin: Origin,
    /// Every quoted word in its `.Build.cs`. Those that name a module are its dependencies.
    mentions: Vec<String>,
}

pub(crate) fn discover(root: &Path, target: &Target) -> Result<Vec<Module>> {
    let mut modules = Vec::new();
    for (folder, origin) in SOURCE_FOLDERS {
        for entry in walkdir::WalkDir::new(root.join(folder))
            .min_depth(1)
            .max_depth(1)
            .sort_by_file_name()
            .into_iter()
            .flatten()
        {
            let name = entry.file_name().to_string_lossy().into_owned();
            let rules = entry.path().join(format!("{name}.Build.cs"));
            let mentions = match origin {
                Origin::Engine => engine_dependencies(&name)
                    .split_whitespace()
                    .map(String::from)
                    .collect(),
                _ if rules.exists() => fs::read_to_string(rules)?
                    .split('"')
                    .skip(1)
                    .step_by(2)
                    .map(String::from)
                    .collect(),
                _ => continue,
            };
            modules.push(Module {
                name,
                folder: entry.into_path(),
                origin,
                mentions,
            });
        }
    }
    modules.retain(|module| match target.kind {
        Kind::Editor => true,
        Kind::Game => !module.is_editor_only(),
        Kind::Shipping => !module.is_editor_only() && module.origin != Origin::Tests,
    });
    Ok(modules)
}

impl Module {
    pub(crate) fn is_editor_only(&self) -> bool {
        self.name.ends_with("Editor") || EDITOR_ONLY.contains(&self.name.as_str())
    }

    pub(crate) fn files(&self, extensions: &[&str]) -> impl Iterator<Item = PathBuf> {
        files_under(&self.folder).filter(|path| {
            path.extension()
                .is_some_and(|found| extensions.iter().any(|wanted| found == *wanted))
        })
    }

    pub(crate) fn private_includes(&self) -> Vec<PathBuf> {
        vec![self.folder.clone(), self.folder.join("Private")]
    }

    /// This module and those whose public headers it can include.
    pub(crate) fn visible<'a>(&'a self, all: &'a [Module]) -> Vec<&'a Module> {
        let mut found = vec![self];
        let mut next = 0;
        while let Some(&module) = found.get(next) {
            for other in all {
                if module.mentions.contains(&other.name)
                    && !found.iter().any(|known| known.name == other.name)
                {
                    found.push(other);
                }
            }
            next += 1;
        }
        found
    }
}
