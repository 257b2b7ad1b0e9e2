//! Names of files inside a mount.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use crate::{Error, Result};

/// A path that stays inside its mount, with `/` between its parts.
///
/// Names keep their spelling but compare without letter case, as paths in a pak do, so that a
/// script behaves the same from a Linux folder, a Windows folder and a pak.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Name {
    spelling: Arc<str>,
    folded: Arc<str>,
}

impl Name {
    /// Accepts either slash, and resolves `.` and `..`. The empty name is the mount itself.
    pub fn new(path: &str) -> Result<Self> {
        let refuse = |why| Err(Error::Invalid(format!("{path:?} {why}")));
        if path.len() > luahotfix_pak::MAX_PATH {
            return Err(Error::Invalid("a name is over 1024 bytes long".into()));
        }
        if path.starts_with(['/', '\\']) || path.contains(':') {
            return refuse("is not a relative name inside the script mounts");
        }
        if path.contains(char::is_control) {
            return refuse("has a control character");
        }
        let mut parts = Vec::new();
        for part in path.split(['/', '\\']) {
            match part {
                "" | "." => {}
                ".." if parts.pop().is_some() => {}
                ".." => return refuse("leads out of the script mounts"),
                // Windows drops these, which would make ".. " a way out.
                _ if part.ends_with(['.', ' ']) => {
                    return refuse("has a part that ends in a dot or a space");
                }
                _ => parts.push(part),
            }
        }
        let spelling = parts.join("/");
        Ok(Self {
            folded: fold(&spelling).into(),
            spelling: spelling.into(),
        })
    }

    /// The mount itself, which contains every name.
    pub fn root() -> Self {
        Self {
            spelling: "".into(),
            folded: "".into(),
        }
    }

    /// The name as it was written.
    pub fn as_str(&self) -> &str {
        &self.spelling
    }

    /// The name of `child` in this folder.
    pub fn join(&self, child: &str) -> Result<Self> {
        Self::new(&format!("./{self}/{child}"))
    }

    /// Whether this is `other`, or a folder that `other` lies in.
    pub fn contains(&self, other: &Self) -> bool {
        let rest = other.folded.strip_prefix(&*self.folded);
        rest.is_some_and(|rest| self.folded.is_empty() || rest.is_empty() || rest.starts_with('/'))
    }

    /// Whether the name starts with the letters of `other`. Such names sort together, from `other` on.
    pub fn starts_with(&self, other: &Self) -> bool {
        self.folded.starts_with(&*other.folded)
    }

    /// Whether the file's extension is `extension`, in any letter case.
    pub fn has_extension(&self, extension: &str) -> bool {
        has_extension(self.as_str(), extension)
    }

    /// Whether a part starts with a dot, as in `.git` and editors' lock files.
    pub fn is_hidden(&self) -> bool {
        self.spelling.split('/').any(|part| part.starts_with('.'))
    }
}

pub(crate) fn has_extension(path: impl AsRef<Path>, extension: &str) -> bool {
    let own = path.as_ref().extension();
    own.is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

pub(crate) fn fold(text: &str) -> String {
    match text.is_ascii() {
        true => text.to_ascii_lowercase(),
        // Letter by letter, so that a folder folds the same alone and in a path.
        false => text.chars().flat_map(char::to_lowercase).collect(),
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelling)
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for Name {}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded.cmp(&other.folded)
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.folded.hash(state);
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.spelling)
    }
}

impl TryFrom<String> for Name {
    type Error = Error;

    fn try_from(path: String) -> Result<Self> {
        Self::new(&path)
    }
}
