//! The list of places that a project takes its scripts from.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::name::{fold, has_extension};
use crate::{Error, Files, Result};

/// One place that scripts come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mount {
    /// Loose files. The folder need not exist.
    Folder(PathBuf),
    /// One signed pak.
    Pak(PathBuf),
    /// Every signed pak in a folder, in the engine's order of priority.
    Paks(PathBuf),
    /// The address of `luahotfix serve`.
    Server(String),
}

impl Mount {
    /// Reads `{Project}/LuaScripts`, `{Project}/Mods/a.pak`, `{Project}/Mods/*.pak` or
    /// `http://host:port`. `places` gives each placeholder's folder, and a relative path starts
    /// at the first of them.
    pub fn parse(text: &str, places: &[(&str, &Path)]) -> Result<Self> {
        let text = text.trim().replace('\\', "/");
        let lower = text.to_ascii_lowercase();
        if lower.starts_with("http://") || lower.starts_with("https://") {
            return Ok(Self::Server(text));
        }
        let placeholder = text.strip_prefix('{').and_then(|it| it.split_once('}'));
        let path = match (placeholder, places.first()) {
            (Some((wanted, rest)), _) => place(wanted, places)?.join(rest.trim_start_matches('/')),
            (None, _) if text.is_empty() => return Err(Error::Invalid("a mount is empty".into())),
            (None, Some((_, start))) => start.join(&text),
            (None, None) => PathBuf::from(&text),
        };
        Ok(match path.parent() {
            Some(folder) if lower.ends_with("*.pak") => Self::Paks(folder.into()),
            _ if has_extension(&path, "pak") => Self::Pak(path),
            _ => Self::Folder(path),
        })
    }
}

fn place<'a>(wanted: &str, places: &[(&str, &'a Path)]) -> Result<&'a Path> {
    let found = places.iter().find(|it| it.0.eq_ignore_ascii_case(wanted));
    found.map(|it| it.1).ok_or_else(|| {
        let known: Vec<_> = places.iter().map(|it| format!("{{{}}}", it.0)).collect();
        let known = known.join(", ");
        Error::Invalid(format!(
            "a mount starts with {{{wanted}}}; use one of {known}"
        ))
    })
}

impl fmt::Display for Mount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(path) | Self::Pak(path) => path.display().fmt(f),
            Self::Paks(folder) => folder.join("*.pak").display().fmt(f),
            Self::Server(url) => url.fmt(f),
        }
    }
}

/// The paks in `folder`, lowest priority first: `A.pak`, `A_P.pak`, `A_2_P.pak`, `A_10_P.pak`.
pub(crate) fn paks_in(files: &(dyn Files + 'static), folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = files.list_if_there(folder)?.into_iter();
    let mut names: Vec<_> = entries
        .filter(|it| !it.is_folder)
        .map(|it| it.name)
        .collect();
    names.retain(|name| has_extension(name, "pak") && !name.starts_with('.'));
    names.sort_by_cached_key(|name| (patch_number(name), fold(name)));
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

/// `N` for `Name_N_P.pak`, and 0 for `Name_P.pak`.
pub(crate) fn patch_number(file_name: &str) -> Option<u64> {
    let lower = file_name.to_ascii_lowercase();
    let stem = lower.strip_suffix("_p.pak")?;
    let number = stem.rsplit_once('_').and_then(|it| it.1.parse().ok());
    Some(number.unwrap_or(0))
}
