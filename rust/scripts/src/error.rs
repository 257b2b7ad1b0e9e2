//! What can go wrong, in the words that users see.

use std::io;
use std::path::{Path, PathBuf};

/// A failure that left scripts and patches as they were.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file layer failed.
    #[error("cannot {action} {}: {cause}", path.display())]
    Io {
        /// What was tried.
        action: &'static str,
        /// The file or folder.
        path: PathBuf,
        /// What the file layer said.
        cause: io::Error,
    },
    /// A patch, an index or a download is not acceptable.
    #[error("refused {what}: {why}")]
    Refused {
        /// Its file name or address.
        what: String,
        /// The reason.
        why: Refusal,
    },
    /// A server gave no usable answer.
    #[error("{url}: {cause}")]
    Network {
        /// The address asked.
        url: String,
        /// What happened.
        cause: String,
    },
    /// A name, setting or argument makes no sense.
    #[error("{0}")]
    Invalid(String),
}

/// Why signed content is not accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The archive cannot be read.
    #[error(transparent)]
    Pak(#[from] luahotfix_pak::Error),
    /// There is no manifest, or no signature.
    #[error("it is unsigned; make patches with `luahotfix pack`")]
    Unsigned,
    /// Nothing can be verified.
    #[error("its signature cannot be checked, because no public key is trusted")]
    NoKeys,
    /// Another key signed it.
    #[error("it is signed with a key that is not trusted")]
    UnknownKey,
    /// What was signed is not what is there.
    #[error("it was altered after it was signed: {0}")]
    Altered(String),
    /// It is signed, but is not the expected kind of document.
    #[error("it is malformed: {0}")]
    Malformed(String),
    /// A later release wrote it.
    #[error("it has format {0}, which needs a newer LuaHotfix")]
    NewerFormat(u32),
    /// It is over a limit.
    #[error("{0} is over the limit of {1} MB")]
    TooLarge(&'static str, u64),
    /// It is for another build of the game.
    #[error("it is for build {made_for:?}, and this game is build {game:?}")]
    OtherBuild {
        /// The build that it names.
        made_for: String,
        /// The running build.
        game: String,
    },
    /// Published, it would reach builds that do not exist yet.
    #[error(
        "it names no build, so later builds of the game would download it too; \
         set the game's BuildId, and pack with --build"
    )]
    NoBuild,
    /// Something newer was accepted before.
    #[error("its serial {serial} is not newer than {newest}, which was accepted before")]
    Replayed {
        /// Its serial.
        serial: u64,
        /// The highest serial accepted.
        newest: u64,
    },
    /// It was withdrawn, or did harm.
    #[error("it was set aside: {0}")]
    SetAside(String),
    /// The engine would not mount it.
    #[error("the engine did not mount it: {0}")]
    Engine(String),
}

impl Error {
    /// For `map_err` on an operation on `path`.
    pub fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io {
            action,
            path: path.into(),
            cause,
        }
    }
}

impl Refusal {
    /// This as the reason for refusing `what`.
    pub fn of(self, what: impl Into<String>) -> Error {
        Error::Refused {
            what: what.into(),
            why: self,
        }
    }

    pub(crate) fn unless_within(what: &'static str, size: u64, limit: u64) -> Result<(), Self> {
        match size <= limit {
            true => Ok(()),
            false => Err(Self::TooLarge(what, limit >> 20)),
        }
    }
}
