//! What players have before the patch that is being packed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use luahotfix_scripts::author::{Draft, Selection, Site, Tree};
use luahotfix_scripts::{Manifest, Name, Verifier};

use super::Args;
use crate::progress;

#[derive(Default)]
pub struct Base {
    pub files: Tree,
    /// The highest serial that a base has used.
    pub newest: u64,
    /// The patch that last added, changed or deleted each file.
    suppliers: BTreeMap<Name, u64>,
    /// The serials of the patches among the bases.
    known: BTreeSet<u64>,
    /// Up to this serial, a published folder says which patches run.
    published: u64,
}

impl Base {
    /// Patches lie over folders, in whatever order they were given.
    pub fn read(args: &Args, verifier: &Verifier) -> Result<Self> {
        let (mut base, mut patches) = (Self::default(), Vec::new());
        for path in &args.base {
            if Site::is_at(path) {
                let (paks, newest) = Site::open(path, verifier.clone())?.running(&args.build);
                base.newest = base.newest.max(newest);
                patches.extend(paks.into_iter().map(|pak| (pak, true)));
            } else if path.is_dir() {
                let root = path.clone();
                let selection = Selection {
                    root,
                    ..args.scripts.selection()
                };
                base.files
                    .extend(progress::during("Reading the base", || selection.read())?);
            } else {
                patches.push((path.clone(), false));
            }
        }
        base.published = base.newest;
        let mut verified = Vec::new();
        for (path, is_published) in patches {
            let name = path.display().to_string();
            let archive = fs::read(&path).with_context(|| format!("cannot read {name}"))?;
            let patch = verifier.verify(&name, &archive)?;
            // What it brought would be left out of this patch, and then be taken from the game.
            let is_withdrawn = args.withdraw.contains(&patch.serial());
            ensure!(
                is_published || !is_withdrawn,
                "{name} is withdrawn, so it cannot be a base"
            );
            verified.extend(Some(patch).filter(|_| !is_withdrawn));
        }
        verified.sort_by_key(|patch| patch.serial());
        let selection = args.scripts.selection();
        for patch in verified {
            let serial = patch.serial();
            base.newest = base.newest.max(serial);
            base.known.insert(serial);
            for (name, text) in patch
                .overlay
                .files
                .into_iter()
                .filter(|it| selection.takes(&it.0))
            {
                base.suppliers.insert(name.clone(), serial);
                match text {
                    Some(text) => base.files.insert(name, text),
                    None => base.files.remove(&name),
                };
            }
        }
        Ok(base)
    }

    /// Refuses a folder that is above or below the script root, whose patch would delete every script.
    pub fn check_root(&self, files: &Tree, args: &Args) -> Result<()> {
        let Some(missing) = self.files.keys().next() else {
            return Ok(());
        };
        ensure!(
            files.keys().any(|name| self.files.contains_key(name)),
            "{} has none of the base's scripts, such as {missing}; is it the script root?",
            args.scripts.root.display()
        );
        Ok(())
    }

    /// The patches whose files `draft` leaves in force.
    pub fn relied_on(&self, draft: &Draft) -> BTreeSet<u64> {
        let suppliers = self.suppliers.iter();
        suppliers
            .filter(|it| !covers(&draft.manifest, it.0))
            .map(|it| *it.1)
            .collect()
    }

    /// Names the earlier patches that are no base, and whose files would stay in force.
    pub fn warn_of_others(&self, draft: &Draft, others: &[(PathBuf, Manifest)]) {
        let ours = &draft.manifest;
        let is_unknown = |serial: u64| {
            (self.published + 1..ours.serial).contains(&serial)
                && !self.known.contains(&serial)
                && !ours.withdraws.contains(&serial)
        };
        for (path, other) in others.iter().filter(|it| is_unknown(it.1.serial)) {
            let mut names = other.files.keys().chain(&other.deleted);
            if let Some(name) = names.find(|name| !covers(ours, name)) {
                let path = Path::new(path.file_name().unwrap_or_default()).display();
                eprintln!(
                    "warning: players who have {path} keep its {name}. To undo that, give it as a --base too."
                );
            }
        }
    }
}

fn covers(manifest: &Manifest, name: &Name) -> bool {
    manifest.files.contains_key(name) || manifest.deleted.contains(name)
}
