//! Receives the calls that [`crate::instrument`] adds to top-level code.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use mlua::{Function, Lua, MultiValue, Value};

use super::journal::Made;
use super::origin::{Origin, Token};
use crate::hash::Hash;
use crate::instrument::event;
use crate::outline::{SlotId, StatementId};
use crate::vm;

pub struct Trace {
    pub module: Rc<str>,
    /// The statement that is running.
    pub running: Cell<Option<StatementId>>,
    pub findings: RefCell<Findings>,
}

#[derive(Default)]
pub struct Findings {
    pub holds: Vec<(usize, Function)>,
    /// The fingerprint of each value that was computed, where one could be taken.
    pub values: Vec<(SlotId, Option<Hash>)>,
    pub arms: Vec<(StatementId, usize)>,
    pub origins: Vec<(StatementId, Rc<Token>)>,
    pub priors: Vec<(SlotId, Value)>,
    pub made: Vec<(SlotId, Made)>,
}

impl Trace {
    pub fn new(module: Rc<str>) -> Self {
        Self {
            module,
            running: Cell::new(None),
            findings: RefCell::default(),
        }
    }

    pub fn receive(
        &self,
        lua: &Lua,
        (event, id, mut rest): (i64, usize, MultiValue),
    ) -> mlua::Result<MultiValue> {
        match (event, rest.pop_front()) {
            (event::START, _) => self.running.set(Some(id)),
            (event::HOLD, Some(Value::Function(hold))) => {
                self.findings.borrow_mut().holds.push((id, hold))
            }
            (event::ARM, Some(Value::Integer(arm))) => {
                self.findings.borrow_mut().arms.push((id, arm as usize))
            }
            (event::VALUES | event::ALIAS, Some(Value::Integer(count))) => {
                for nth in 0..count as usize {
                    let digest = vm::digest(
                        lua,
                        rest.get(nth).unwrap_or(&Value::Nil),
                        event == event::VALUES,
                    )?;
                    self.findings.borrow_mut().values.push((id + nth, digest));
                }
            }
            _ => {}
        }
        Ok(rest)
    }

    /// The running statement, which is at `line`.
    pub fn origin(&self, line: u32) -> Option<Origin> {
        let statement = self.running.get()?;
        let origins = &mut self.findings.borrow_mut().origins;
        if origins.last().is_none_or(|&(last, _)| last != statement) {
            let token = Token {
                live: Cell::new(true),
                line: Cell::new(line),
            };
            origins.push((statement, Rc::new(token)));
        }
        origins
            .last()
            .map(|(_, token)| Origin::new(self.module.clone(), token))
    }
}
