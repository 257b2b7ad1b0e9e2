//! Runs pieces of one version's top level among the module's live variables.

use std::rc::Rc;

use mlua::chunk::ChunkMode;
use mlua::{MultiValue, Value};
use rustc_hash::FxHashMap;

use super::Module;
use super::journal::{Journal, Place};
use super::trace::Trace;
use crate::instrument::{self, Piece};
use crate::outline::{Key, KeyForm, Path, SlotId, Target};
use crate::syntax::{ENV, Literal, VariableId};
use crate::text::Span;
use crate::version::Analysis;
use crate::vm::{Cell, Workshop};

pub struct Scope<'a> {
    pub workshop: &'a Workshop<'a>,
    pub journal: &'a Journal<'a>,
    pub module: &'a Module,
    pub analysis: &'a Analysis,
    pub trace: Rc<Trace>,
    /// Where the rows of lists are that are not where the file puts them.
    pub positions: FxHashMap<SlotId, usize>,
    cells: &'a [Option<Cell>],
    /// Where the file has finished assigning to `_ENV`, if it does. Code before that sees the globals.
    own_env_from: u32,
}

impl<'a> Scope<'a> {
    pub fn new(
        workshop: &'a Workshop<'a>,
        journal: &'a Journal<'a>,
        module: &'a Module,
        analysis: &'a Analysis,
        cells: &'a [Option<Cell>],
    ) -> Self {
        let outline = &analysis.outline;
        let switch = outline
            .outermost(0..outline.slots.len())
            .map(|slot| &outline.slots[slot])
            .find(|slot| slot.path.root == ENV && slot.path.keys.is_empty());
        let own_env_from = switch.map_or(0, |slot| outline.statements[slot.statement].span.end);
        Self {
            workshop,
            journal,
            module,
            analysis,
            trace: Rc::new(Trace::new(module.name.clone())),
            positions: FxHashMap::default(),
            cells,
            own_env_from,
        }
    }

    fn cell(&self, variable: VariableId, at: Span) -> mlua::Result<Cell> {
        let lua = self.workshop.lua;
        match &self.cells[variable] {
            _ if variable == ENV && at.start < self.own_env_from => {
                Cell::new(lua, &Value::Table(lua.globals()))
            }
            Some(cell) => Ok(cell.clone()),
            None => Cell::new(lua, &Value::Nil),
        }
    }

    pub fn run(&self, piece: Piece) -> mlua::Result<MultiValue> {
        let (workshop, lua, analysis) = (self.workshop, self.workshop.lua, self.analysis);
        let (outline, source) = (&analysis.outline, &analysis.source);
        let span = piece.span(outline);
        let mut variables: Vec<_> = outline.uses_in(span).collect();
        variables.sort_unstable();
        variables.dedup();
        let text = instrument::snippet(source.code(), outline, piece, &variables);
        let chunk = workshop.prototype(&source.load(lua, &text, ChunkMode::Text)?)?;
        let prototypes = chunk.descendants();
        let snippet = prototypes[0];
        snippet.move_down(analysis.line(span) - 1);
        self.module.families.borrow_mut().adopt(
            workshop,
            analysis,
            outline.functions_in(span),
            &prototypes[1..],
        )?;
        if let Piece::Value(_) = piece {
            let trace = self.trace.clone();
            snippet.plant(
                lua,
                &lua.create_function(move |lua, call| trace.receive(lua, call))?,
            )?;
        }

        let cell = |name: &[u8]| {
            let named =
                |&&variable: &&VariableId| analysis.text(outline.variables[variable].name) == name;
            match variables.iter().find(named) {
                _ if name == instrument::WATCH.as_bytes() => {
                    Cell::new(lua, &self.journal.watcher()?)
                }
                variable => self.cell(variable.copied().unwrap_or(ENV), span),
            }
        };
        let cells: Vec<_> = snippet
            .descriptors()
            .map(|descriptor| cell(descriptor.name()))
            .collect::<Result<_, _>>()?;
        let function = workshop.closure(snippet, &cells.iter().collect::<Vec<_>>())?;
        let assigned = outline
            .writes_in(span)
            .iter()
            .filter_map(|write| match write.to {
                Target::Variable(variable) => self.cells[variable].as_ref(),
                _ => None,
            });
        self.journal.around(assigned, || {
            function.call((&*self.module.name, &*source.file))
        })?
    }

    /// The first value of an expression. A plain literal is not worth compiling.
    pub fn evaluate(&self, piece: Piece) -> mlua::Result<Value> {
        Ok(
            match Literal::read(self.analysis.text(piece.span(&self.analysis.outline))) {
                Some(Literal::Nil) => Value::Nil,
                Some(Literal::Boolean(value)) => Value::Boolean(value),
                Some(Literal::Integer(value)) => Value::Integer(value),
                Some(Literal::Float(value)) => Value::Number(value),
                Some(Literal::String(bytes)) => {
                    Value::String(self.workshop.lua.create_string(bytes)?)
                }
                None => self.run(piece)?.pop_front().unwrap_or(Value::Nil),
            },
        )
    }

    pub fn key(&self, key: Key) -> mlua::Result<Value> {
        match key.form {
            KeyForm::Word(word) => self
                .workshop
                .lua
                .create_string(self.analysis.text(word))
                .map(Value::String),
            KeyForm::Expression(span) => self.evaluate(Piece::Expression(span)),
            KeyForm::Position(position) => Ok(Value::Integer(position as i64)),
            KeyForm::Metatable => Ok(self.journal.ledger.metatable.clone()),
        }
    }

    /// The value at a path that is written at `at`, or nil if it leads through something that has no fields.
    pub fn follow(&self, path: &Path, at: Span) -> mlua::Result<Value> {
        let mut value = self.cell(path.root, at)?.get(self.workshop.lua)?;
        for &key in &self.analysis.outline.keys[path.keys.clone()] {
            if !has_fields(&value) {
                return Ok(Value::Nil);
            }
            value = self.journal.ledger.index(&value, &self.key(key)?)?;
        }
        Ok(value)
    }

    /// Where a slot's value is now, unless the table that it should be in is gone.
    pub fn place(&self, id: SlotId) -> mlua::Result<Option<Place>> {
        let slot = &self.analysis.outline.slots[id];
        let Some(key) = self.analysis.outline.key(id) else {
            return Ok(self.cells[slot.path.root].clone().map(Place::Variable));
        };
        if let Some(table) = slot.parent {
            let table = self
                .place(table)?
                .map(|place| self.journal.read(&place))
                .transpose()?;
            return self.field(&table.unwrap_or(Value::Nil), id);
        }
        let keys = slot.path.keys.start..slot.path.keys.end - 1;
        let table = self.follow(
            &Path {
                root: slot.path.root,
                keys,
            },
            slot.name,
        )?;
        has_fields(&table)
            .then(|| {
                Ok(Place::Field {
                    key: self.key(key)?,
                    table,
                    raw: false,
                })
            })
            .transpose()
    }

    /// The place in `table` of one field of a constructor.
    pub fn field(&self, table: &Value, field: SlotId) -> mlua::Result<Option<Place>> {
        let key = self
            .analysis
            .outline
            .key(field)
            .filter(|_| table.is_table());
        key.map(|mut key| {
            if let Some(&position) = self.positions.get(&field) {
                key.form = KeyForm::Position(position);
            }
            Ok(Place::Field {
                table: table.clone(),
                key: self.key(key)?,
                raw: true,
            })
        })
        .transpose()
    }
}

fn has_fields(value: &Value) -> bool {
    value.is_table() || value.is_userdata()
}
