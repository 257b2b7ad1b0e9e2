//! Verifying a patch. Its scripts stay in memory, so the bytes that run are the bytes verified.

use std::collections::BTreeMap;
use std::sync::Arc;

use luahotfix_pak::{File, Pak};

use crate::trust::MAX_DOCUMENT;
use crate::{Digest, Manifest, Name, Overlay, PakKey, Refusal, Result, Trust};

const MAX_SIGNATURE: u64 = 1 << 20;

/// A patch whose signature and files have been checked.
#[derive(Debug)]
pub struct Patch {
    /// The name of the file that it came in.
    pub name: String,
    /// The hash of its manifest, which is the same however the pak was made.
    pub id: Digest,
    /// What was signed.
    pub manifest: Manifest,
    /// Its files and deletions.
    pub overlay: Overlay,
    /// Whether the engine would see the signed files, where they were signed to be, and no others.
    pub(crate) suits_engine: bool,
}

impl Patch {
    /// The most bytes in a patch, packed or unpacked.
    pub const MAX_SIZE: u64 = 512 << 20;

    /// Its serial.
    pub fn serial(&self) -> u64 {
        self.manifest.serial
    }
}

/// What a patch is checked against.
#[derive(Clone, Default)]
pub struct Verifier {
    /// Who may have signed it.
    pub trust: Trust,
    /// The key of encrypted paks.
    pub pak_key: Option<PakKey>,
    /// The build that it must be for, or `None` for any.
    pub build: Option<String>,
}

impl Verifier {
    /// Checks all of `archive`. `name` is what messages call it.
    pub fn verify(&self, name: &str, archive: &[u8]) -> Result<Patch> {
        self.read_patch(name, archive).map_err(|why| why.of(name))
    }

    /// Checks the signature and the build, but not the files.
    pub fn manifest(&self, name: &str, archive: &[u8]) -> Result<Manifest> {
        let read = || Ok(self.read_manifest(&self.open(archive)?)?.0);
        read().map_err(|why: Refusal| why.of(name))
    }

    pub(crate) fn check_build(&self, made_for: &str) -> Result<(), Refusal> {
        match &self.build {
            Some(game) if game != made_for => Err(Refusal::OtherBuild {
                made_for: made_for.into(),
                game: game.clone(),
            }),
            _ => Ok(()),
        }
    }

    fn open<'a>(&'a self, archive: &'a [u8]) -> Result<Pak<'a>, Refusal> {
        Refusal::unless_within("its size", archive.len() as u64, Patch::MAX_SIZE)?;
        Ok(Pak::open(archive, self.pak_key.as_ref())?)
    }

    /// Returns also the manifest's hash and its folder. UnrealPak chooses its own mount point, so
    /// that folder need not be the top one.
    fn read_manifest<'a>(&self, pak: &'a Pak) -> Result<(Manifest, Digest, &'a str), Refusal> {
        let folder_of = |file: &'a File| {
            let folder = file.path.strip_suffix(Manifest::FILE)?;
            (folder.is_empty() || folder.ends_with('/')).then_some(folder)
        };
        let folder = pak.files().iter().find_map(folder_of);
        let folder = folder.ok_or(Refusal::Unsigned)?;
        let read = |name: &str, limit| {
            let mut files = pak.files().iter();
            let file = files.find(|file| file.path.strip_prefix(folder) == Some(name));
            let file = file.ok_or(Refusal::Unsigned)?;
            Refusal::unless_within("its manifest", file.size(), limit)?;
            Ok::<_, Refusal>(pak.read(file)?)
        };
        let signature = read(Manifest::SIGNATURE, MAX_SIGNATURE)?;
        let body = read(Manifest::FILE, MAX_DOCUMENT)?;
        let manifest: Manifest = self.trust.open(&body, &signature)?;
        self.check_build(&manifest.build)?;
        Ok((manifest, Digest::of(&body), folder))
    }

    fn read_patch(&self, name: &str, archive: &[u8]) -> Result<Patch, Refusal> {
        let pak = self.open(archive)?;
        let (manifest, id, folder) = self.read_manifest(&pak)?;
        let sizes = pak.files().iter().map(File::size);
        let size = sizes.fold(0, u64::saturating_add);
        Refusal::unless_within("its unpacked size", size, Patch::MAX_SIZE)?;

        let altered = |name: &str, how| Refusal::Altered(format!("{} {how}", name.escape_debug()));
        let contents = pak.read_all(|file, text| {
            let path = file.path.strip_prefix(folder);
            if let Some(Manifest::FILE | Manifest::SIGNATURE) = path {
                return Ok(None);
            }
            match path.and_then(|path| manifest.files.get_key_value(&Name::new(path).ok()?)) {
                None => Err(altered(&file.path, "was added")),
                Some((_, digest)) if Digest::of(&text) != *digest => {
                    Err(altered(&file.path, "does not match its hash"))
                }
                Some((name, _)) => Ok(Some((name.clone(), Some(Arc::from(text))))),
            }
        })?;
        let mut files: BTreeMap<_, _> = contents.into_iter().flatten().collect();
        if let Some(name) = manifest.files.keys().find(|it| !files.contains_key(it)) {
            return Err(altered(name.as_str(), "is missing"));
        }
        if pak.files().len() != files.len() + 2 || !pak.holds_only_its_files() {
            return Err(altered("the index", "has records that the manifest lacks"));
        }
        if !pak.has_usual_footer() {
            return Err(altered("the footer", "has bytes that no packer writes"));
        }
        files.extend(manifest.deleted.iter().map(|name| (name.clone(), None)));
        Ok(Patch {
            name: name.into(),
            id,
            overlay: Overlay {
                label: name.into(),
                files,
            },
            suits_engine: folder.is_empty() && pak.mount_point() == manifest.mount_point,
            manifest,
        })
    }
}
