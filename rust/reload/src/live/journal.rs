//! Every change that a transaction makes to data, so that it can be taken back.

use std::cell::RefCell;
use std::ffi::c_void;

use mlua::{Function, Lua, Table, Value};
use rustc_hash::FxHashMap;

use crate::vm::{self, Cell};

/// The most assignments to tables in one reload.
const MOST_WRITES: u32 = 2_000_000;

/// Where a value is kept.
#[derive(Clone)]
pub enum Place {
    Variable(Cell),
    /// The fields of a constructor are `raw`: no metamethod saw them being set.
    Field {
        table: Value,
        key: Value,
        raw: bool,
    },
}

impl Place {
    /// The identity of the table that it is in.
    pub fn table(&self) -> Option<*const c_void> {
        match self {
            Self::Variable(_) => None,
            Self::Field { table, .. } => Some(table.to_pointer()),
        }
    }
}

/// Stands for a table that a file put in a global, without keeping it alive.
#[derive(Clone, Copy)]
pub struct Made(i64);

/// The functions of `journal.lua`, one set per Lua state.
pub struct Ledger {
    /// The key that stands for a table's metatable.
    pub metatable: Value,
    index: Function,
    read: Function,
    assign: Function,
    watcher: Function,
    undo: Function,
    revert: Function,
    snapshot: Function,
    peek: Function,
    same: Function,
    made: Function,
    displaced: Function,
}

impl Ledger {
    pub fn new(lua: &Lua) -> mlua::Result<Self> {
        let set = vm::load_own(lua, "local table, key, value = ... table[key] = value")?;
        let metatable = Value::Table(lua.create_table()?);
        let upvalues = lua.create_function(|lua, function: Function| {
            let cells = Cell::all(lua, &function)?;
            cells
                .iter()
                .map(|cell| cell.get(lua))
                .collect::<mlua::Result<Vec<_>>>()
        })?;
        let chunk = vm::load_own(lua, include_str!("journal.lua"))?;
        let all: Table = chunk.call((set, upvalues, &metatable, MOST_WRITES))?;
        Ok(Self {
            metatable,
            index: all.get("index")?,
            read: all.get("read")?,
            assign: all.get("assign")?,
            watcher: all.get("watcher")?,
            undo: all.get("undo")?,
            revert: all.get("revert")?,
            snapshot: all.get("snapshot")?,
            peek: all.get("peek")?,
            same: all.get("same")?,
            made: all.get("made")?,
            displaced: all.get("displaced")?,
        })
    }

    /// `table[key]`, as a script would read it.
    pub fn index(&self, table: &Value, key: &Value) -> mlua::Result<Value> {
        self.index.call((table, key))
    }

    /// What an assignment to `table[key]` would replace.
    pub fn read(&self, table: &Value, key: &Value, raw: bool) -> mlua::Result<Value> {
        self.read.call((table, key, raw))
    }

    /// The same as far as it can be seen without running a metamethod.
    pub fn peek(&self, table: &Value, key: &Value) -> mlua::Result<Value> {
        self.peek.call((table, key))
    }

    /// Notes that a file has put `value` in a global, if it is a table.
    pub fn made(&self, value: &Value) -> mlua::Result<Option<Made>> {
        Ok(self.made.call::<Option<i64>>(value)?.map(Made))
    }

    /// The table behind `made`, if `live` is one that another statement has put in its place.
    pub fn displaced(&self, made: Made, live: &Value) -> mlua::Result<Option<Value>> {
        self.displaced.call((made.0, live))
    }
}

/// The changes of one transaction.
pub struct Log {
    tables: Table,
    /// Each variable with its old value and its new one.
    variables: RefCell<Vec<(Cell, Value, Value)>>,
    /// The values that went from one place to another. Each is as the transaction left it.
    moves: RefCell<Vec<(Place, Place, Value)>>,
}

pub struct Journal<'a> {
    lua: &'a Lua,
    pub ledger: &'a Ledger,
    pub log: Log,
}

impl<'a> Journal<'a> {
    pub fn new(lua: &'a Lua, ledger: &'a Ledger) -> mlua::Result<Self> {
        let log = Log {
            tables: lua.create_table_from([("n", 0)])?,
            variables: RefCell::default(),
            moves: RefCell::default(),
        };
        Ok(Self { lua, ledger, log })
    }

    pub fn read(&self, place: &Place) -> mlua::Result<Value> {
        match place {
            Place::Variable(cell) => cell.get(self.lua),
            Place::Field { table, key, raw } => self.ledger.read(table, key, *raw),
        }
    }

    pub fn holds(&self, place: &Place, value: &Value) -> mlua::Result<bool> {
        self.ledger.same.call((self.read(place)?, value))
    }

    pub fn assign(&self, place: &Place, value: &Value) -> mlua::Result<()> {
        match place {
            Place::Variable(cell) => self.around([cell], || cell.set(self.lua, value))?,
            Place::Field { table, key, raw } => {
                self.ledger
                    .assign
                    .call((&self.log.tables, table, key, value, *raw))
            }
        }
    }

    /// Logs what `change` does to those variables, even if it fails.
    pub fn around<'c, T>(
        &self,
        cells: impl IntoIterator<Item = &'c Cell>,
        change: impl FnOnce() -> T,
    ) -> mlua::Result<T> {
        let first = self.log.variables.borrow().len();
        for cell in cells {
            let old = cell.get(self.lua)?;
            self.log
                .variables
                .borrow_mut()
                .push((cell.clone(), old.clone(), old));
        }
        let last = self.log.variables.borrow().len();
        let result = change();
        for (cell, _, new) in &mut self.log.variables.borrow_mut()[first..last] {
            *new = cell.get(self.lua)?;
        }
        Ok(result)
    }

    /// The function through which a snippet's own assignments are logged.
    pub fn watcher(&self) -> mlua::Result<Value> {
        self.ledger.watcher.call(&self.log.tables)
    }

    /// A function that gives `table` back the fields that it has now.
    pub fn snapshot(&self, table: &Table) -> mlua::Result<Function> {
        self.ledger.snapshot.call(table)
    }

    pub fn note_move(&self, from: Place, to: Place) {
        self.log.moves.borrow_mut().push((from, to, Value::Nil));
    }

    /// Comes after the transaction's last assignment.
    pub fn settle_moves(&self) -> mlua::Result<()> {
        for (_, to, value) in self.log.moves.borrow_mut().iter_mut() {
            *value = self.read(to)?;
        }
        Ok(())
    }

    /// Takes back the changes of an earlier transaction, except where the game has changed more.
    pub fn revert(&self, earlier: &Log) -> mlua::Result<()> {
        // What the game has made of a moved value goes back with it.
        let (moves, mut returning) = (earlier.moves.borrow(), Vec::new());
        for (from, to, left) in moves.iter() {
            if !self.holds(to, left)? {
                returning.push((from, self.read(to)?));
                self.assign(to, left)?;
            }
        }
        // Only the net change counts: a variable may have been set aside in between.
        let variables = earlier.variables.borrow();
        let mut net = FxHashMap::default();
        for (cell, old, new) in variables.iter() {
            net.entry(cell.id()).or_insert((cell, old, new)).2 = new;
        }
        for (cell, old, new) in net.into_values() {
            let place = Place::Variable(cell.clone());
            if self.holds(&place, new)? {
                self.assign(&place, old)?;
            }
        }
        (self.ledger.revert).call::<()>((&self.log.tables, &earlier.tables))?;
        (returning.into_iter()).try_for_each(|(from, value)| self.assign(from, &value))
    }

    pub fn undo(&self) -> mlua::Result<()> {
        for (cell, old, _) in self.log.variables.borrow().iter().rev() {
            cell.set(self.lua, old)?;
        }
        self.ledger.undo.call(&self.log.tables)
    }
}
