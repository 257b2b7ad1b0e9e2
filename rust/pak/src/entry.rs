//! Where and how one file is stored.
//!
//! An entry has a long form, which stands before the file's data and in indexes up to version 9,
//! and a packed form, which later indexes use.

use std::ops::Range;

use crate::wire::Cursor;
use crate::{Error, Result, cipher, within};

const MAX_BLOCKS: u32 = 0xFFFF;
const ENCRYPTED: u8 = 1;
const DELETED: u8 = 2;

// The first word of the packed form.
const BLOCK_SIZE_FOLLOWS: u32 = 0x3F;
const BLOCK_SIZE_UNIT: u32 = 2048;
const BLOCK_COUNT_SHIFT: u32 = 6;
const ENCRYPTED_BIT: u32 = 1 << 22;
const METHOD_SHIFT: u32 = 23;
const NARROW_STORED_SIZE: u32 = 1 << 29;
const NARROW_SIZE: u32 = 1 << 30;
const NARROW_OFFSET: u32 = 1 << 31;

#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// Where the long form stands.
    pub offset: u64,
    pub stored_size: u64,
    pub size: u64,
    /// 0 for none.
    pub method: u32,
    /// The packed form has none.
    pub hash: [u8; 20],
    /// Compressed blocks, counted from `offset`, without encryption padding.
    pub blocks: Vec<Range<u64>>,
    pub block_size: u32,
    pub encrypted: bool,
    pub deleted: bool,
}

impl Entry {
    pub fn read(cursor: &mut Cursor, narrow_method: bool) -> Result<Self> {
        let mut entry = Self {
            offset: cursor.u64()?,
            stored_size: cursor.u64()?,
            size: cursor.u64()?,
            method: match narrow_method {
                true => cursor.u8()?.into(),
                false => cursor.u32()?,
            },
            hash: cursor.array()?,
            ..Self::default()
        };
        if entry.method != 0 {
            let count = cursor.u32()?;
            within("a file's block count", count.into(), MAX_BLOCKS.into())?;
            for _ in 0..count {
                entry.blocks.push(cursor.u64()?..cursor.u64()?);
            }
        }
        let flags = cursor.u8()?;
        if flags > ENCRYPTED | DELETED {
            return Err(Error::Damaged("a file has flags that do not exist"));
        }
        entry.encrypted = flags & ENCRYPTED != 0;
        entry.deleted = flags & DELETED != 0;
        entry.block_size = cursor.u32()?;
        Ok(entry)
    }

    pub fn read_packed(cursor: &mut Cursor) -> Result<Self> {
        let bits = cursor.u32()?;
        let block_size = match bits & BLOCK_SIZE_FOLLOWS {
            BLOCK_SIZE_FOLLOWS => cursor.u32()?,
            units => units * BLOCK_SIZE_UNIT,
        };
        let mut number = |narrow_bit: u32| match bits & narrow_bit {
            0 => cursor.u64(),
            _ => cursor.u32().map(u64::from),
        };
        let method = (bits >> METHOD_SHIFT) & 0x3F;
        let offset = number(NARROW_OFFSET)?;
        let size = number(NARROW_SIZE)?;
        let mut entry = Self {
            offset,
            size,
            stored_size: match method {
                0 => size,
                _ => number(NARROW_STORED_SIZE)?,
            },
            method,
            block_size,
            encrypted: bits & ENCRYPTED_BIT != 0,
            ..Self::default()
        };
        let count = (bits >> BLOCK_COUNT_SHIFT) & MAX_BLOCKS;
        let mut start = entry.long_size(count as usize);
        for _ in 0..count {
            let length = match count == 1 && !entry.encrypted {
                true => entry.stored_size,
                false => cursor.u32()?.into(),
            };
            entry.blocks.push(start..start.saturating_add(length));
            start = start.saturating_add(entry.padded(length));
        }
        Ok(entry)
    }

    /// The size of the long form in version 11.
    pub fn long_size(&self, blocks: usize) -> u64 {
        match self.method {
            0 => 53,
            _ => 57 + 16 * blocks as u64,
        }
    }

    /// The room that `length` bytes of this file take in the archive.
    pub fn padded(&self, length: u64) -> u64 {
        match self.encrypted {
            true => length.div_ceil(cipher::BLOCK).saturating_mul(cipher::BLOCK),
            false => length,
        }
    }

    /// Whether this copy, from before the data, says what the index's entry does.
    pub fn agrees_with(&self, other: &Self) -> bool {
        // Packers differ on the block size of a file that has no second block.
        let block_size_is_unused =
            self.blocks.len() < 2 && [0, self.size].contains(&self.block_size.into());
        [0, other.offset].contains(&self.offset)
            && !self.deleted
            && (self.size, self.method, self.encrypted)
                == (other.size, other.method, other.encrypted)
            && (self.stored_size, &self.blocks) == (other.stored_size, &other.blocks)
            && (self.block_size == other.block_size || block_size_is_unused)
    }
}

#[cfg(feature = "write")]
impl Entry {
    /// The copy that stands before the data gives its offset as zero.
    pub fn write_before_data(&self, out: &mut Vec<u8>) {
        use crate::wire::Put;
        out.u64(0);
        out.u64(self.stored_size);
        out.u64(self.size);
        out.u32(self.method);
        out.extend(self.hash);
        if self.method != 0 {
            out.u32(self.blocks.len() as u32);
            for block in &self.blocks {
                out.u64(block.start);
                out.u64(block.end);
            }
        }
        out.push(if self.encrypted { ENCRYPTED } else { 0 });
        out.u32(self.block_size);
    }

    /// Sizes are within [`crate::MAX_FILE_SIZE`], so only the offset can need 64 bits.
    pub fn write_packed(&self, out: &mut Vec<u8>) {
        use crate::wire::Put;
        let units = match self.block_size % BLOCK_SIZE_UNIT {
            0 => self.block_size / BLOCK_SIZE_UNIT,
            _ => BLOCK_SIZE_FOLLOWS,
        };
        let narrow_offset = u32::try_from(self.offset);
        out.u32(
            units
                | (self.blocks.len() as u32) << BLOCK_COUNT_SHIFT
                | if self.encrypted { ENCRYPTED_BIT } else { 0 }
                | self.method << METHOD_SHIFT
                | NARROW_STORED_SIZE
                | NARROW_SIZE
                | narrow_offset.map_or(0, |_| NARROW_OFFSET),
        );
        if units == BLOCK_SIZE_FOLLOWS {
            out.u32(self.block_size);
        }
        match narrow_offset {
            Ok(offset) => out.u32(offset),
            Err(_) => out.u64(self.offset),
        }
        out.u32(self.size as u32);
        if self.method != 0 {
            out.u32(self.stored_size as u32);
        }
        if self.blocks.len() > 1 || self.encrypted {
            for block in &self.blocks {
                out.u32((block.end - block.start) as u32);
            }
        }
    }
}
