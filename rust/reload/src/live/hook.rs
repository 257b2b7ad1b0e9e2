//! A module's `__reload` function, and what it takes to undo its work.

use mlua::{Function, Lua, Table, Value};

use super::journal::Place;
use super::module::State;
use super::scope::Scope;
use crate::outline::{Init, SlotId};
use crate::syntax::RESULT;
use crate::text::message;
use crate::version::Analysis;
use crate::vm::Cell;
use crate::{Failure, hash};

const HOOK: &str = "__reload";

pub struct Hook {
    table: Table,
    function: Function,
}

/// A module's own fields and variables, as they were before its hook ran.
pub struct Snapshot {
    restore_table: Function,
    variables: Vec<(Cell, Value)>,
}

impl Hook {
    /// The module's own. One that it inherits belongs to another module.
    pub fn find(scope: &Scope, state: &State) -> mlua::Result<Option<Self>> {
        let (lua, slot) = (scope.workshop.lua, hook_slot(scope.analysis));
        let result = state.cells[RESULT].as_ref();
        let mut owner = result.map_or(Ok(Value::Nil), |cell| cell.get(lua))?;
        // A file that returns no table keeps its functions in a global one.
        if let Some(slot) = slot.filter(|_| !owner.is_table())
            && let Some(Place::Field { table, .. }) = scope.place(slot)?
        {
            owner = table;
        }
        let Some(table) = owner.as_table().cloned() else {
            return Ok(None);
        };
        // A class library may keep it outside the table.
        let key = Value::String(lua.create_string(HOOK)?);
        let function = scope.journal.ledger.read(&owner, &key, slot.is_none())?;
        Ok((function.as_function().cloned()).map(|function| Self { table, function }))
    }

    pub fn snapshot(&self, scope: &Scope, state: &State) -> mlua::Result<Snapshot> {
        let read = |cell: &Cell| Ok((cell.clone(), cell.get(scope.workshop.lua)?));
        Ok(Snapshot {
            restore_table: scope.journal.snapshot(&self.table)?,
            variables: state
                .cells
                .iter()
                .flatten()
                .map(read)
                .collect::<mlua::Result<_>>()?,
        })
    }

    pub fn call(&self, analysis: &Analysis) -> Result<(), Failure> {
        let line = hook_slot(analysis).map(|slot| analysis.line(analysis.outline.slots[slot].name));
        let blame = |error| analysis.source.blame(&message(&error), line);
        self.function.call(&self.table).map_err(blame)
    }
}

impl Snapshot {
    pub fn restore(&self, lua: &Lua) -> mlua::Result<()> {
        (self.variables.iter()).try_for_each(|(cell, value)| cell.set(lua, value))?;
        self.restore_table.call(())
    }
}

/// Where the file defines a function under the hook's name.
fn hook_slot(analysis: &Analysis) -> Option<SlotId> {
    let outline = &analysis.outline;
    let name = hash::string(HOOK.as_bytes());
    let is_hook = |&slot: &usize| {
        matches!(outline.slots[slot].init, Init::Function(_))
            && outline.key(slot).is_some_and(|key| key.hash == name)
    };
    (0..outline.slots.len()).find(is_hook)
}
