//! Ties what a top-level statement registers to that statement's life.

use std::cell::Cell;
use std::rc::{Rc, Weak};

/// A top-level statement that has run, followed through reloads and rollbacks.
#[derive(Clone, Debug)]
pub struct Origin {
    module: Rc<str>,
    line: u32,
    token: Weak<Token>,
}

/// Held by every version of the module that has the statement.
#[derive(Debug)]
pub struct Token {
    pub live: Cell<bool>,
    pub line: Cell<u32>,
}

impl Origin {
    pub(super) fn new(module: Rc<str>, token: &Rc<Token>) -> Self {
        Self {
            module,
            line: token.line.get(),
            token: Rc::downgrade(token),
        }
    }

    /// Whether the running version has the statement. Inside [`crate::Host::rebind`], that is the new one.
    pub fn is_live(&self) -> bool {
        self.token.upgrade().is_some_and(|token| token.live.get())
    }

    /// Whether no rollback can bring the statement back.
    pub fn is_gone(&self) -> bool {
        self.token.strong_count() == 0
    }

    /// The module that it is in.
    pub fn module(&self) -> &str {
        &self.module
    }

    /// Its line in the last version that had it.
    pub fn line(&self) -> u32 {
        self.token
            .upgrade()
            .map_or(self.line, |token| token.line.get())
    }
}
