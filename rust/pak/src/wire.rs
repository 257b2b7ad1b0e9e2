//! Little-endian numbers and the engine's strings.

use crate::{Error, MAX_PATH, Result, within};

const CUT_SHORT: Error = Error::Damaged("a record runs past its end");

/// `length` bytes of `bytes` from `offset`.
pub fn slice(bytes: &[u8], offset: u64, length: u64) -> Result<&[u8]> {
    let mut cursor = Cursor(bytes);
    cursor.take(offset)?;
    cursor.take(length)
}

/// The bytes not yet read.
pub struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn take(&mut self, length: u64) -> Result<&'a [u8]> {
        let length = usize::try_from(length).map_err(|_| CUT_SHORT)?;
        self.0.split_off(..length).ok_or(CUT_SHORT)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (head, rest) = self.0.split_first_chunk().ok_or(CUT_SHORT)?;
        self.0 = rest;
        Ok(*head)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn i32(&mut self) -> Result<i32> {
        self.array().map(i32::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn u64(&mut self) -> Result<u64> {
        self.array().map(u64::from_le_bytes)
    }

    /// A count that includes the terminator, then Latin-1; or its negative, then UTF-16.
    pub fn string(&mut self) -> Result<String> {
        let count = self.i32()?;
        let length = u64::from(count.unsigned_abs());
        within("a path's length", length, MAX_PATH as u64 + 1)?;
        let mut text: String = if count < 0 {
            let units = self.take(length * 2)?.as_chunks().0.iter();
            char::decode_utf16(units.map(|unit| u16::from_le_bytes(*unit)))
                .collect::<Result<_, _>>()
                .map_err(|_| Error::Damaged("a path is not valid UTF-16"))?
        } else {
            self.take(length)?.iter().copied().map(char::from).collect()
        };
        match text.pop() {
            None | Some('\0') => Ok(text),
            Some(_) => Err(Error::Damaged("a path has no terminator")),
        }
    }
}

/// The writing counterpart of [`Cursor`].
#[cfg(feature = "write")]
pub trait Put: Extend<u8> {
    fn u32(&mut self, value: u32) {
        self.extend(value.to_le_bytes());
    }

    fn u64(&mut self, value: u64) {
        self.extend(value.to_le_bytes());
    }

    fn string(&mut self, text: &str) {
        if text.is_ascii() {
            self.u32(text.len() as u32 + 1);
            self.extend(text.bytes().chain([0]));
        } else {
            self.u32((text.encode_utf16().count() as u32 + 1).wrapping_neg());
            self.extend(text.encode_utf16().chain([0]).flat_map(u16::to_le_bytes));
        }
    }
}

#[cfg(feature = "write")]
impl Put for Vec<u8> {}
