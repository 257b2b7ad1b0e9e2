//! Opening an archive and unpacking its files.

use std::borrow::Cow;

use flate2::{Decompress, FlushDecompress, Status};

use crate::entry::Entry;
use crate::footer::Footer;
use crate::index::Index;
use crate::wire::{Cursor, slice};
use crate::{Error, Key, MAX_FILE_SIZE, Result, sha1, within};

/// An archive whose index has been read and has matched its checksums.
pub struct Pak<'a> {
    archive: &'a [u8],
    key: Option<&'a Key>,
    footer: Footer,
    index: Index,
}

/// One file of a [`Pak`].
#[derive(Clone, Debug)]
pub struct File {
    /// Its path below the mount point.
    pub path: String,
    pub(crate) entry: Entry,
}

impl File {
    /// Its size unpacked.
    pub fn size(&self) -> u64 {
        self.entry.size
    }

    /// Whether it is stored compressed.
    pub fn is_compressed(&self) -> bool {
        self.entry.method != 0
    }

    /// Whether it is stored encrypted.
    pub fn is_encrypted(&self) -> bool {
        self.entry.encrypted
    }
}

impl<'a> Pak<'a> {
    /// Reads the index. `key` is used only if the archive asks for it.
    pub fn open(archive: &'a [u8], key: Option<&'a Key>) -> Result<Self> {
        let footer = Footer::read(archive)?;
        let index = Index::read(archive, &footer, key)?;
        Ok(Self {
            archive,
            key,
            footer,
            index,
        })
    }

    /// The format version.
    pub fn version(&self) -> u32 {
        self.footer.version
    }

    /// The prefix that the engine puts before every path.
    pub fn mount_point(&self) -> &str {
        &self.index.mount_point
    }

    /// The files, in the order of the index.
    pub fn files(&self) -> &[File] {
        &self.index.files
    }

    /// Whether the engine would see exactly [`Self::files`]: no delete record hides a file of
    /// another archive, and the path-hash index leads nowhere else.
    pub fn holds_only_its_files(&self) -> bool {
        self.index.deleted.is_empty() && self.index.hashes_agree
    }

    /// Unpacks `file` and checks it against its checksum.
    ///
    /// The format takes that checksum after encryption and leaves out the padding, so it proves
    /// neither the key nor the last bytes of an encrypted file.
    pub fn read(&self, file: &File) -> Result<Vec<u8>> {
        let entry = &file.entry;
        within(&file.path, entry.size, MAX_FILE_SIZE)?;
        let damaged = || Error::DamagedFile(file.path.clone());
        let mut cursor = Cursor(self.archive);
        cursor.take(entry.offset)?;
        let record = cursor.0;
        let header = Entry::read(&mut cursor, self.footer.has_narrow_methods())?;
        if !header.agrees_with(entry) {
            return Err(damaged());
        }
        let stored = cursor.take(entry.padded(entry.stored_size))?;
        if sha1(&stored[..entry.stored_size as usize]) != header.hash {
            return Err(damaged());
        }
        let plain = self.decrypt(entry, stored)?;
        if entry.method == 0 {
            let bytes = plain.get(..entry.size as usize).ok_or_else(damaged)?;
            return Ok(bytes.to_vec());
        }

        self.check_method(entry.method)?;
        let data_start = (record.len() - cursor.0.len() - stored.len()) as u64;
        let mut bytes = Vec::with_capacity(entry.size as usize);
        let mut inflater = Decompress::new(true);
        let mut consumed = data_start;
        for block in &entry.blocks {
            // Blocks that go backwards could make the same bytes be inflated again and again.
            if block.start < consumed || block.end < block.start {
                return Err(damaged());
            }
            consumed = block.end;
            let input = slice(&plain, block.start - data_start, block.end - block.start)?;
            let status = inflater.decompress_vec(input, &mut bytes, FlushDecompress::Finish);
            if !matches!(status, Ok(Status::StreamEnd)) {
                return Err(damaged());
            }
            inflater.reset(true);
        }
        match bytes.len() as u64 == entry.size {
            true => Ok(bytes),
            false => Err(damaged()),
        }
    }

    fn decrypt(&self, entry: &Entry, stored: &'a [u8]) -> Result<Cow<'a, [u8]>> {
        Ok(match entry.encrypted {
            true => self.key.ok_or(Error::NeedsKey)?.decrypt(stored).into(),
            false => stored.into(),
        })
    }

    fn check_method(&self, method: u32) -> Result<()> {
        match self.footer.methods.get(method as usize - 1) {
            Some(name) if name.eq_ignore_ascii_case("zlib") => Ok(()),
            Some(name) if !name.is_empty() => Err(Error::Unsupported(format!(
                "{} compression in place of Zlib",
                name.escape_debug()
            ))),
            _ => Err(Error::Damaged("a file's compression method has no name")),
        }
    }
}
