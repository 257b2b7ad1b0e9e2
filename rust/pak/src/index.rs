//! Reading the index: a flat list up to version 9, and from version 10 packed entries that a
//! directory index and a path-hash index point into.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::entry::Entry;
use crate::footer::{Footer, Section};
use crate::wire::{Cursor, slice};
use crate::{Error, File, Key, MAX_FILES, Result, sha1, within};

/// Many paths can share one long folder name or one long entry, so a small index could unfold
/// into a huge list. This caps the list.
const MAX_UNFOLDED: u64 = 128 << 20;
/// The place of a delete record.
const NOWHERE: i32 = i32::MIN;

#[derive(Default)]
pub struct Index {
    pub mount_point: String,
    pub files: Vec<File>,
    pub deleted: Vec<String>,
    /// Whether the engine, which looks files up by hash, finds what the directory index lists.
    pub hashes_agree: bool,
    unfolded: u64,
}

impl Index {
    pub fn read(archive: &[u8], footer: &Footer, key: Option<&Key>) -> Result<Self> {
        let open = |section| open_section(archive, section, footer, key);
        let primary = open(footer.index)?;
        let cursor = &mut Cursor(&primary);
        let mut index = Self {
            mount_point: cursor.string()?,
            hashes_agree: true,
            ..Self::default()
        };
        let count = cursor.u32()?;
        within("the number of files", count.into(), MAX_FILES as u64)?;
        if footer.version < 10 {
            for _ in 0..count {
                let path = cursor.string()?;
                let entry = Entry::read(cursor, footer.has_narrow_methods())?;
                index.add(path, Some(entry))?;
            }
            return Ok(index);
        }

        let seed = cursor.u64()?;
        let mut optional_section = || match cursor.u32()? {
            0 => Ok(None),
            _ => open(Section::read(cursor)?).map(Some),
        };
        let hashes = optional_section()?;
        let directories = optional_section()?
            .ok_or_else(|| Error::Unsupported("an index without file names".into()))?;
        let entries = Entries::read(cursor)?;
        // Version 10 hashes paths with a fault that is not reproduced here.
        let hashes = hashes.filter(|_| footer.version > 10);
        let mut hashes = hashes.map(|bytes| read_hashes(&bytes)).transpose()?;

        let cursor = &mut Cursor(&directories);
        for _ in 0..cursor.u32()? {
            let folder = cursor.string()?;
            for _ in 0..cursor.u32()? {
                let path = folder.trim_start_matches('/').to_owned() + &cursor.string()?;
                let place = cursor.i32()?;
                if let Some(hashes) = &mut hashes {
                    // Writers disagree on the lower case of letters outside ASCII.
                    let found = hashes.remove(&path_hash(&path, seed));
                    let found =
                        found.or_else(|| hashes.remove(&path_hash(&path.to_lowercase(), seed)));
                    index.hashes_agree &= found == Some(place);
                }
                index.add(path, entries.at(place)?)?;
            }
        }
        index.hashes_agree &= hashes.is_none_or(|rest| rest.is_empty());
        Ok(index)
    }

    fn add(&mut self, path: String, entry: Option<Entry>) -> Result<()> {
        let blocks = entry.as_ref().map_or(0, |entry| entry.blocks.len());
        self.unfolded += (size_of::<File>() + path.len() + 16 * blocks) as u64;
        within("the size of the file list", self.unfolded, MAX_UNFOLDED)?;
        match entry {
            Some(entry) if !entry.deleted => self.files.push(File { path, entry }),
            _ => self.deleted.push(path),
        }
        Ok(())
    }
}

/// FNV-1a over the path in lower case and UTF-16.
pub fn path_hash(path: &str, seed: u64) -> u64 {
    let start = 0xCBF2_9CE4_8422_2325_u64.wrapping_add(seed);
    let lower = path.to_ascii_lowercase();
    let bytes = lower.encode_utf16().flat_map(u16::to_le_bytes);
    bytes.fold(start, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    })
}

fn read_hashes(bytes: &[u8]) -> Result<HashMap<u64, i32>> {
    let cursor = &mut Cursor(bytes);
    let count = cursor.u32()?;
    within("the number of files", count.into(), MAX_FILES as u64)?;
    (0..count)
        .map(|_| Ok((cursor.u64()?, cursor.i32()?)))
        .collect()
}

fn open_section<'a>(
    archive: &'a [u8],
    section: Section,
    footer: &Footer,
    key: Option<&Key>,
) -> Result<Cow<'a, [u8]>> {
    within("the size of the index", section.size, MAX_UNFOLDED)?;
    let mut bytes = Cow::Borrowed(slice(archive, section.offset, section.size)?);
    let mut mismatch = Error::Damaged("the index does not match its checksum");
    if footer.encrypted_index {
        bytes = key.ok_or(Error::NeedsKey)?.decrypt(&bytes).into();
        mismatch = Error::WrongKey;
    }
    match sha1(&bytes) == section.hash {
        true => Ok(bytes),
        false => Err(mismatch),
    }
}

/// The packed entries, then those that did not fit the packed form.
struct Entries<'a> {
    packed: &'a [u8],
    long: Vec<Entry>,
}

impl<'a> Entries<'a> {
    fn read(cursor: &mut Cursor<'a>) -> Result<Self> {
        let size = cursor.u32()?;
        let packed = cursor.take(size.into())?;
        let count = cursor.u32()?;
        within("the number of files", count.into(), MAX_FILES as u64)?;
        let long = (0..count).map(|_| Entry::read(cursor, false));
        let long = long.collect::<Result<_>>()?;
        Ok(Self { packed, long })
    }

    fn at(&self, place: i32) -> Result<Option<Entry>> {
        let entry = match place {
            NOWHERE => return Ok(None),
            0.. => (self.packed.get(place as usize..))
                .map(|bytes| Entry::read_packed(&mut Cursor(bytes)))
                .transpose()?,
            _ => self.long.get(!place as usize).cloned(),
        };
        let outside = Error::Damaged("a path points outside the index");
        entry.map(Some).ok_or(outside)
    }
}
