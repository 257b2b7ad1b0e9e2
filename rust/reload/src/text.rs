//! Source text as Lua sees it: where the code starts, its lines, and its compile errors.

use std::ops::Range;

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua};

use crate::{Failure, Source};

/// The largest script that is loaded.
pub const MAX_SOURCE_BYTES: usize = 64 << 20;

const LONGEST_EXCERPT: usize = 200;

/// A range of bytes in a module's code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: u32, end: u32) -> Self {
        Self { start, end }
    }

    pub fn of(self, code: &[u8]) -> &[u8] {
        &code[self.start as usize..self.end as usize]
    }

    /// The indices of the `items` that start inside this span. They must be in source order.
    pub fn select<T>(self, items: &[T], start: impl Fn(&T) -> u32) -> Range<usize> {
        let first = items.partition_point(|item| start(item) < self.start);
        first..first + items[first..].partition_point(|item| start(item) < self.end)
    }
}

/// The offset at which each line starts.
#[derive(Debug, Default)]
pub struct Lines(Vec<u32>);

impl Lines {
    /// Counts as Lua does: `\n`, `\r`, `\r\n` and `\n\r` each end one line.
    pub fn new(code: &[u8]) -> Self {
        let mut starts = vec![0];
        let mut next = 0;
        for at in memchr::memchr2_iter(b'\n', b'\r', code) {
            if at >= next {
                let paired = matches!(code[at..], [b'\r', b'\n', ..] | [b'\n', b'\r', ..]);
                next = at + 1 + usize::from(paired);
                starts.push(next as u32);
            }
        }
        Self(starts)
    }

    pub fn at(&self, offset: u32) -> u32 {
        self.0.partition_point(|&start| start <= offset) as u32
    }
}

/// The first line of `bytes`, cut to at most `width` characters, for a message.
pub fn excerpt(bytes: &[u8], width: usize) -> String {
    let end = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
    let line = String::from_utf8_lossy(&bytes[..end.min(4 * width + 4)]);
    let line = line.trim();
    match line.char_indices().nth(width) {
        Some((cut, _)) => format!("{}...", &line[..cut]),
        None => line.to_owned(),
    }
}

impl Source {
    const ABSENT: &[u8] = b"-- This script is not in any mount.";

    /// Stands for a script that has been taken away, or is not there yet.
    ///
    /// Reloading to it deletes every statement, which a blank file is never taken to mean.
    pub fn absent(file: String) -> Self {
        let text = Self::ABSENT.into();
        Self { text, file }
    }

    /// Whether [`Source::absent`] made this.
    pub fn is_absent(&self) -> bool {
        *self.text == *Self::ABSENT
    }

    /// The text without a byte order mark or a `#!` line. Line numbers are unchanged.
    pub(crate) fn code(&self) -> &[u8] {
        let text = &self.text[..];
        let text = text.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(text);
        match text {
            [b'#', ..] => &text[memchr::memchr(b'\n', text).unwrap_or(text.len())..],
            _ => text,
        }
    }

    /// Refuses what is not Lua source of a usable size.
    pub(crate) fn admit(&self) -> Result<(), Failure> {
        let cause = match self.code() {
            _ if self.text.len() > MAX_SOURCE_BYTES => {
                let limit = MAX_SOURCE_BYTES >> 20;
                format!("the file is larger than the limit of {limit} MiB")
            }
            [0x1B, ..] | [b'\n', 0x1B, ..] => {
                "this is a precompiled chunk; only Lua source can be loaded".into()
            }
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, _, 0, ..] | [_, 0, _, 0, ..] => {
                "the file is saved as UTF-16 or UTF-32; save it as UTF-8".into()
            }
            _ => return Ok(()),
        };
        Err(self.failure(None, cause))
    }

    pub(crate) fn failure(&self, line: Option<u32>, cause: impl Into<String>) -> Failure {
        let code = self.code();
        let start = line.and_then(|line| {
            let index = line.checked_sub(1)?;
            Lines::new(code).0.get(index as usize).copied()
        });
        let excerpt = start.map(|start| excerpt(&code[start as usize..], LONGEST_EXCERPT));
        Failure {
            file: Some(self.file.clone()),
            line,
            excerpt: excerpt.filter(|text| !text.is_empty()),
            cause: cause.into(),
        }
    }

    /// Places a message of Lua's. One that does not point into this file is put at `line`.
    pub(crate) fn blame(&self, message: &str, line: Option<u32>) -> Failure {
        let position = message.match_indices(':').find_map(|(colon, _)| {
            let (number, cause) = message[colon + 1..].split_once(": ")?;
            // Lua keeps only the end of a long name.
            let named = &message[..colon];
            let ours = match named.strip_prefix("...") {
                Some(tail) => self.file.ends_with(tail),
                None => self.file == named,
            };
            ours.then_some((number.parse().ok()?, cause))
        });
        match position {
            Some((line, cause)) => self.failure(Some(line), cause),
            None => self.failure(line, message),
        }
    }

    /// Compiles `code` under this file's name.
    pub(crate) fn load(&self, lua: &Lua, code: &[u8], mode: ChunkMode) -> mlua::Result<Function> {
        let chunk = lua.load(code).set_name(format!("@{}", self.file));
        chunk.set_mode(mode).into_function()
    }
}

/// Compiles a script without running or tracking it. Precompiled chunks are refused.
pub fn compile(lua: &Lua, source: &Source) -> Result<Function, Failure> {
    source.admit()?;
    let function = source.load(lua, source.code(), ChunkMode::Text);
    function.map_err(|error| source.blame(&message(&error), None))
}

/// What Lua said, without mlua's prefix and traceback.
pub fn message(error: &mlua::Error) -> String {
    match error {
        mlua::Error::SyntaxError { message, .. }
        | mlua::Error::RuntimeError(message)
        | mlua::Error::MemoryError(message) => {
            let (text, _) = message
                .split_once("\nstack traceback:")
                .unwrap_or((message, ""));
            text.to_owned()
        }
        mlua::Error::CallbackError { cause, .. } => message(cause),
        other => other.to_string(),
    }
}
