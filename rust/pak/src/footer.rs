//! The end of an archive: its version, where its index is, and its compression methods.

use crate::wire::Cursor;
use crate::{Error, Result};

pub const MAGIC: u32 = 0x5A6F_12E1;
/// The key's GUID and the flag that says whether the index is encrypted.
const BEFORE_MAGIC: usize = 17;
const FIXED_SIZE: usize = 61;
pub const METHOD_NAME_SIZE: usize = 32;
const METHODS: [&str; 6] = ["", "Zlib", "Gzip", "Oodle", "Zstd", "LZ4"];

/// Where a part of the index lies, and the SHA-1 of its plain text.
#[derive(Clone, Copy)]
pub struct Section {
    pub offset: u64,
    pub size: u64,
    pub hash: [u8; 20],
}

impl Section {
    pub fn read(cursor: &mut Cursor) -> Result<Self> {
        Ok(Self {
            offset: cursor.u64()?,
            size: cursor.u64()?,
            hash: cursor.array()?,
        })
    }
}

pub struct Footer {
    pub version: u32,
    pub encrypted_index: bool,
    pub index: Section,
    /// Entries name these by position, counting from 1.
    pub methods: Vec<String>,
    /// Whether the fields that no checksum covers hold what a packer would write.
    pub is_usual: bool,
}

impl Footer {
    /// The footer's size depends on the version inside it, so each size is tried.
    pub fn read(archive: &[u8]) -> Result<Self> {
        for (frozen_flags, methods) in [(0, 5), (1, 5), (0, 4), (0, 0)] {
            let size = FIXED_SIZE + frozen_flags + methods * METHOD_NAME_SIZE;
            let Some(start) = archive.len().checked_sub(size) else {
                continue;
            };
            let mut cursor = Cursor(&archive[start..]);
            let [key_guid @ .., encrypted] = cursor.array::<BEFORE_MAGIC>()?;
            if cursor.u32()? != MAGIC {
                continue;
            }
            let version = cursor.u32()?;
            match (version, frozen_flags, methods) {
                (8, 0, 4 | 5) | (9, 1, 5) | (10 | 11, 0, 5) => {}
                (8..=11, ..) => return Err(Error::Damaged("the footer has the wrong size")),
                _ => return Err(Error::Version(version)),
            }
            let index = Section::read(&mut cursor)?;
            if frozen_flags == 1 && cursor.u8()? != 0 {
                return Err(Error::Unsupported("a frozen index".into()));
            }
            let name = |field| String::from_utf8_lossy(field).replace('\0', "");
            let is_method = |field: &[u8]| {
                let text = String::from_utf8_lossy(field);
                METHODS.contains(&text.trim_end_matches('\0'))
            };
            let is_usual = cursor.0.chunks(METHOD_NAME_SIZE).all(is_method)
                && (encrypted == 1 || encrypted == 0 && key_guid == [0; 16]);
            return Ok(Self {
                is_usual,
                version,
                encrypted_index: encrypted != 0,
                index,
                methods: cursor.0.chunks(METHOD_NAME_SIZE).map(name).collect(),
            });
        }
        Err(Error::NotAPak)
    }

    /// Unreal 4.22 has four method names, and gives an entry's method in one byte.
    pub fn has_narrow_methods(&self) -> bool {
        self.methods.len() == 4
    }
}
