//! Opening an archive and unpacking its files.

use std::borrow::Cow;
use std::{panic, thread};

use flate2::{Decompress, FlushDecompress, Status};

use crate::entry::Entry;
use crate::footer::Footer;
use crate::index::Index;
use crate::wire::{Cursor, slice};
use crate::{Error, Key, MAX_FILE_SIZE, Result, sha1, within};

/// Fewer files than this are not worth a thread.
const FILES_PER_THREAD: usize = 256;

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

    /// Whether the footer's unchecked fields hold what a packer would write.
    pub fn has_usual_footer(&self) -> bool {
        self.footer.is_usual
    }

    /// Unpacks `file` and checks it against its checksum.
    ///
    /// The format takes that checksum after encryption and leaves out the padding, so it proves
    /// neither the key nor the last bytes of an encrypted file.
    pub fn read(&self, file: &File) -> Result<Vec<u8>> {
        self.unpack(file, &mut None).map(Cow::into_owned)
    }

    /// Does [`Self::read`] for every file, on several threads if there are many, and returns what
    /// `take` makes of each, in the order of [`Self::files`]. Each thread stops at its first error.
    pub fn read_all<T: Send, E: From<Error> + Send>(
        &self,
        take: impl Fn(&File, Cow<'a, [u8]>) -> Result<T, E> + Sync,
    ) -> Result<Vec<T>, E> {
        let read = |files: &[File]| -> Result<Vec<T>, E> {
            let mut inflater = None;
            let read_one = |file| take(file, self.unpack(file, &mut inflater)?);
            files.iter().map(read_one).collect()
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let share = self.files().len().div_ceil(cores).max(FILES_PER_THREAD);
        let mut shares = self.files().chunks(share);
        thread::scope(|scope| {
            let own = shares.next().unwrap_or_default();
            let workers: Vec<_> = shares.map(|files| scope.spawn(|| read(files))).collect();
            let mut all = read(own)?;
            for worker in workers {
                all.extend(
                    worker
                        .join()
                        .unwrap_or_else(|it| panic::resume_unwind(it))?,
                );
            }
            Ok(all)
        })
    }

    fn unpack(&self, file: &File, inflater: &mut Option<Decompress>) -> Result<Cow<'a, [u8]>> {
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
            return match plain {
                _ if entry.size != entry.stored_size => Err(damaged()),
                Cow::Owned(padded) => Ok(padded[..entry.size as usize].to_vec().into()),
                borrowed => Ok(borrowed),
            };
        }

        self.check_method(entry.method)?;
        let data_start = (record.len() - cursor.0.len() - stored.len()) as u64;
        let mut bytes = Vec::with_capacity(entry.size as usize);
        let inflater = inflater.get_or_insert_with(|| Decompress::new(true));
        let mut consumed = data_start;
        for block in &entry.blocks {
            // Blocks that go backwards could make the same bytes be inflated again and again.
            if block.start < consumed || block.end < block.start {
                return Err(damaged());
            }
            consumed = block.end;
            let input = slice(&plain, block.start - data_start, block.end - block.start)?;
            inflater.reset(true);
            let status = inflater.decompress_vec(input, &mut bytes, FlushDecompress::Finish);
            if !matches!(status, Ok(Status::StreamEnd)) {
                return Err(damaged());
            }
        }
        match bytes.len() as u64 == entry.size {
            true => Ok(bytes.into()),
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
