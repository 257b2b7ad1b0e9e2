//! Which modules of one Lua state came from which files. Any thread may ask.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::LazyLock;

use luahotfix_reload::{Batch, Failure, Planner, Source};
use luahotfix_scripts::{Name, Script, View};
use parking_lot::Mutex;

use crate::failure;

static PATCH_FOLDER: LazyLock<Name> =
    LazyLock::new(|| Name::new("Patches").expect("it is a plain name"));

/// Whether a script runs without being required.
pub fn is_patch_file(file: &Name) -> bool {
    PATCH_FOLDER.contains(file) && file.has_extension("lua")
}

#[derive(Default)]
pub struct Modules(Mutex<Known>);

#[derive(Default)]
struct Known {
    /// One file can be required under several spellings.
    by_file: BTreeMap<Name, BTreeSet<String>>,
    /// `None` until the host has started them.
    patch_files: Option<HashMap<String, Name>>,
}

/// What a set of changed files means for one Lua state.
#[derive(Default)]
pub struct Edits {
    /// The loaded modules of those files, whether or not their text differs.
    pub affected: Vec<(Name, String)>,
    /// Patch files that the state has not loaded. They are not in the batch.
    pub new_patch_files: Vec<Name>,
    /// Affected modules that no longer have a file.
    pub orphans: Vec<(Name, String)>,
    /// Affected modules whose text differs.
    pub changed: BTreeSet<String>,
    pub batch: Batch,
}

impl Modules {
    pub fn record(&self, file: &Name, module: &str) {
        let mut known = self.0.lock();
        let modules = known.by_file.entry(file.clone()).or_default();
        modules.insert(module.into());
    }

    pub fn enable_patch_files(&self) {
        self.0.lock().patch_files.get_or_insert_default();
    }

    /// Gives a patch file a module name, and returns that.
    pub fn adopt_patch_file(&self, file: &Name) -> String {
        let module = patch_module(file);
        self.record(file, &module);
        let mut known = self.0.lock();
        let patch_files = known.patch_files.get_or_insert_default();
        patch_files.insert(module.clone(), file.clone());
        module
    }

    pub fn patch_file(&self, module: &str) -> Option<Name> {
        self.0.lock().patch_files.as_ref()?.get(module).cloned()
    }

    /// The patch files of `view` that no loaded module stands for.
    pub fn new_patch_files(&self, view: &View, planner: &Planner) -> Result<Vec<Name>, Failure> {
        if self.0.lock().patch_files.is_none() {
            return Ok(Vec::new());
        }
        let mut files = view.list(&PATCH_FOLDER).map_err(failure)?;
        files.retain(is_patch_file);
        for (file, module) in self.affected(&BTreeSet::from([PATCH_FOLDER.clone()]), planner) {
            if self.patch_file(&module).is_some() {
                files.remove(&file);
            }
        }
        Ok(Vec::from_iter(files))
    }

    /// The loaded modules whose files are, or lie in, `changed`.
    pub fn affected(&self, changed: &BTreeSet<Name>, planner: &Planner) -> Vec<(Name, String)> {
        let known = self.0.lock();
        let mut affected = BTreeSet::new();
        for place in changed {
            let files = known.by_file.range(place..);
            let files = files.take_while(|(file, _)| file.starts_with(place));
            for (file, modules) in files.filter(|(file, _)| place.contains(file)) {
                let loaded = modules.iter().filter(|it| planner.source(it).is_some());
                affected.extend(loaded.map(|module| (file.clone(), module.clone())));
            }
        }
        Vec::from_iter(affected)
    }

    /// Reads, compiles and plans. This is the part of a reload that needs no Lua state.
    pub fn prepare(
        &self,
        view: &View,
        changed: &BTreeSet<Name>,
        planner: &Planner,
    ) -> Result<Edits, Failure> {
        let mut edits = Edits {
            affected: self.affected(changed, planner),
            ..Edits::default()
        };
        if (changed.iter()).any(|it| it.contains(&PATCH_FOLDER) || PATCH_FOLDER.contains(it)) {
            edits.new_patch_files = self.new_patch_files(view, planner)?;
            (edits.new_patch_files).retain(|file| changed.iter().any(|it| it.contains(file)));
        }
        let mut sources = Vec::new();
        for (file, module) in &edits.affected {
            let script = view.read(file).map_err(failure)?;
            let source = match script {
                _ if self.patch_file(module).is_some() => patch_source(file, script),
                Some(script) => source(script),
                None => {
                    edits.orphans.push((file.clone(), module.clone()));
                    continue;
                }
            };
            if planner
                .source(module)
                .is_some_and(|it| it.text != source.text)
            {
                edits.changed.insert(module.clone());
                sources.push((module.clone(), source));
            }
        }
        edits.batch = planner.prepare(sources)?;
        Ok(edits)
    }
}

fn patch_module(file: &Name) -> String {
    let path = file.as_str();
    path[..path.len() - ".lua".len()].replace('/', ".")
}

/// A script is named as its mount names it, so that messages read the same from a folder and a pak.
pub fn source(script: Script) -> Source {
    Source {
        file: script.name.to_string(),
        text: script.text,
    }
}

/// A patch file that is gone or blank has no statements, which undoes what it did.
pub fn patch_source(file: &Name, script: Option<Script>) -> Source {
    let script = script.filter(|it| !it.text.trim_ascii().is_empty());
    script.map_or_else(|| Source::absent(file.to_string()), source)
}
