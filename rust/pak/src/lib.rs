//! Reads Unreal `.pak` archives of versions 8 to 11, and writes version 11.
//!
//! An archive is its files, each behind a copy of its index entry, then the index, then a footer
//! that says where the index is. Everything works on bytes in memory, so what was checked is what
//! gets used. No length in an archive is believed before it has been compared with a limit.

#![forbid(unsafe_code)]

mod cipher;
mod entry;
mod footer;
mod index;
mod read;
mod wire;
#[cfg(feature = "write")]
mod write;

pub use cipher::Key;
pub use read::{File, Pak};
#[cfg(feature = "write")]
pub use write::{Options, write};

/// The most files in one archive.
pub const MAX_FILES: usize = 500_000;
/// The most bytes in one file, unpacked.
pub const MAX_FILE_SIZE: u64 = 64 << 20;
/// The most characters in a path.
pub const MAX_PATH: usize = 1024;

/// Why an archive cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// There is no footer.
    #[error("it is not a pak, or it is truncated")]
    NotAPak,
    /// The format is too old or too new.
    #[error("it has pak version {0}, and only versions 8 to 11 can be read")]
    Version(u32),
    /// The archive uses a part of the format that is not implemented.
    #[error("it uses {0}, which is not supported")]
    Unsupported(String),
    /// The archive contradicts itself.
    #[error("it is damaged or altered: {0}")]
    Damaged(&'static str),
    /// A file does not match what the archive says about it.
    #[error("it is damaged or altered: {0} does not match its checksum")]
    DamagedFile(String),
    /// A limit is exceeded.
    #[error("{0} is over the limit of {1}")]
    TooLarge(String, u64),
    /// The archive is encrypted and there is no key.
    #[error("it is encrypted, and no AES key was given")]
    NeedsKey,
    /// The key does not decrypt the index.
    #[error("the AES key is wrong, or the index is damaged")]
    WrongKey,
    /// The text is not a key.
    #[error("an AES key is 32 bytes in base64, as in the project's Crypto.json")]
    NotAKey,
    /// Two paths are one to the engine.
    #[error("{0} and {1} differ at most in letter case, which paks ignore")]
    SamePath(String, String),
}

type Result<T, E = Error> = std::result::Result<T, E>;

fn sha1(bytes: &[u8]) -> [u8; 20] {
    <sha1::Sha1 as sha1::Digest>::digest(bytes).into()
}

fn within(what: &str, size: u64, limit: u64) -> Result<()> {
    if size > limit {
        return Err(Error::TooLarge(format!("{what} ({size})"), limit));
    }
    Ok(())
}
