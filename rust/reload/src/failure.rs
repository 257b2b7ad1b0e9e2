//! Why a reload was refused.

use std::fmt;

use serde::Serialize;

/// A refused reload. The code and the state are as they were before it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Failure {
    /// The file at fault, when there is one.
    pub file: Option<String>,
    /// The line in that file, counted from 1.
    pub line: Option<u32>,
    /// The text of that line.
    pub excerpt: Option<String>,
    /// What went wrong.
    pub cause: String,
}

impl Failure {
    /// A failure that belongs to no file.
    pub fn new(cause: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            ..Self::default()
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: {}", self.cause)?,
            (Some(file), None) => write!(f, "{file}: {}", self.cause)?,
            (None, _) => f.write_str(&self.cause)?,
        }
        if let (Some(line), Some(excerpt)) = (self.line, &self.excerpt) {
            write!(f, "\n{line:>5} | {excerpt}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Failure {}

impl From<mlua::Error> for Failure {
    fn from(error: mlua::Error) -> Self {
        Self::new(crate::text::message(&error))
    }
}
