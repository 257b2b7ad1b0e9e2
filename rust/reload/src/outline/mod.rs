//! What a module's top level does, as flat lists that two versions can be compared by.
//!
//! Every assignment to a fixed place is a [`Slot`], and so is every field of a table constructor
//! that it assigns. `local M = { hp = 1 }` and `M.hp = 1` therefore describe the same place.
//! `do` blocks disappear, and the statements inside an `if` carry a [`Guard`].

mod effects;
mod history;
mod resolver;
mod slots;
mod statements;

use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::hash::{self, Hash, mix};
use crate::syntax::{self, Depth, Function, FunctionId, Unreadable, Use, Variable, VariableId};
use crate::text::Span;

pub use history::{Earlier, History};

pub type StatementId = usize;
pub type SlotId = usize;

#[derive(Debug, Default)]
pub struct Outline {
    pub variables: Vec<Variable>,
    /// For each variable, the statements of the inner block that declares it.
    pub blocks: Vec<Option<Range<StatementId>>>,
    pub functions: Vec<Function>,
    pub uses: Vec<Use>,
    pub statements: Vec<Statement>,
    /// In source order; a constructor's fields follow it.
    pub slots: Vec<Slot>,
    pub keys: Vec<Key>,
    pub reads: Vec<Read>,
    pub writes: Vec<Write>,
    pub holds: Vec<Hold>,
    /// The modules that the top level requires by a literal name.
    pub requires: Vec<String>,
    /// The functions that the top level calls on the spot, as in `(function() end)()`.
    pub invoked: Vec<FunctionId>,
    /// Where the top level calls a function by name, and that function's address.
    pub calls: Vec<(u32, Hash)>,
    pub history: History,
    function_slots: OnceLock<FxHashMap<Hash, SlotId>>,
}

#[derive(Debug)]
pub struct Statement {
    pub span: Span,
    pub hash: Hash,
    pub guard: Option<Guard>,
    /// Whether it calls something that may have an effect, or loops.
    pub acts: bool,
    pub form: Form,
}

/// The arm of an `if` that a statement is in.
#[derive(Clone, Copy, Debug)]
pub struct Guard {
    pub branch: StatementId,
    pub arm: usize,
    /// The conditions that lead here.
    pub hash: Hash,
}

#[derive(Debug)]
pub enum Form {
    /// A `local`, or an assignment to fixed places.
    Define(Range<SlotId>),
    /// A `return`, with the slot of the module's value.
    Return(Range<SlotId>),
    /// An `if`: its conditions, and where the block of each arm starts.
    Branch(Vec<Span>, Vec<u32>),
    /// A call, a loop or any other assignment. It can only be run as a whole.
    Opaque,
    /// `goto` or a label.
    Jump,
}

/// A place that the top level gives a value to.
#[derive(Debug)]
pub struct Slot {
    pub statement: StatementId,
    /// The table that this is a field of. The path is then just the field's key.
    pub parent: Option<SlotId>,
    pub path: Path,
    /// The first slot after this one's fields.
    pub end: SlotId,
    /// The target as the file spells it.
    pub name: Span,
    pub value: Span,
    pub init: Init,
    /// The value without its fields and function bodies. An edit to the slot changes this.
    pub hash: Hash,
    /// The value with its fields.
    pub text: Hash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Init {
    /// Its value is the slot's fingerprint.
    Literal,
    Function(FunctionId),
    Constructor,
    /// Result `nth` of an expression that `of` slots share. Only running it tells its value.
    Computed {
        nth: u8,
        of: u8,
        /// It may be evaluated again without any effect.
        pure: bool,
        /// It names something that exists anyway, so replacing it loses nothing.
        alias: bool,
    },
}

/// A file-level variable followed by keys. A global is a key of `_ENV`.
#[derive(Clone, Debug)]
pub struct Path {
    pub root: VariableId,
    pub keys: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub hash: Hash,
    pub form: KeyForm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyForm {
    Word(Span),
    Expression(Span),
    /// A place in a constructor's list, counted from 1.
    Position(usize),
    /// The second argument of `setmetatable`.
    Metatable,
}

/// A path that the top level reads.
#[derive(Debug)]
pub struct Read {
    pub at: u32,
    pub path: Path,
    pub usage: Usage,
}

/// What is done with the value at the end of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Value,
    /// It is indexed with a key that is not fixed.
    Searched,
    /// A loop's header names it.
    Walked,
    Called,
}

/// An assignment inside an opaque statement.
#[derive(Debug)]
pub struct Write {
    pub target: Span,
    pub to: Target,
    /// The table that is written, when that is a fixed place.
    pub table: Option<Path>,
    pub is_function: bool,
    /// The whole statement, when it is written as `function a.b()`.
    pub definition: Option<Span>,
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Variable(VariableId),
    Global,
    /// A field, whose last index starts at this offset.
    Field(u32),
}

/// A point at which these variables are all in scope and have their values.
#[derive(Debug)]
pub struct Hold {
    pub at: u32,
    pub variables: Vec<VariableId>,
}

impl Outline {
    pub fn read(code: &[u8], depth: Depth) -> Result<Self, Unreadable> {
        let tree = syntax::parse(code, depth)?;
        let mut outline = statements::Builder::build(code, &tree);
        outline.variables = tree.variables;
        outline.functions = tree.functions;
        outline.uses = tree.uses;
        outline.history = History::of(&outline);
        Ok(outline)
    }

    /// The slots of `range` that are not fields of another one in it.
    pub fn outermost(&self, range: Range<SlotId>) -> impl Iterator<Item = SlotId> + Clone {
        let within = move |slot: SlotId| Some(slot).filter(|&slot| slot < range.end);
        std::iter::successors(within(range.start), move |&slot| {
            within(self.slots[slot].end)
        })
    }

    pub fn fields(&self, slot: SlotId) -> impl Iterator<Item = SlotId> + Clone {
        self.outermost(slot + 1..self.slots[slot].end)
    }

    /// The last key of a slot. A variable has none.
    pub fn key(&self, slot: SlotId) -> Option<Key> {
        self.keys[self.slots[slot].path.keys.clone()]
            .last()
            .copied()
    }

    /// The slot of the `local` that declares a variable.
    pub fn declaration(&self, variable: VariableId) -> Option<SlotId> {
        let name = self.variables[variable].name;
        let slots = self.statements[self.statement_at(name.start)?].slots();
        self.outermost(slots)
            .find(|&slot| self.slots[slot].name == name)
    }

    /// The slot of the `return` that ends the file.
    pub fn result(&self) -> Option<SlotId> {
        let last = self.statements.last()?;
        match &last.form {
            Form::Return(slots) if last.guard.is_none() => Some(slots.start),
            _ => None,
        }
    }

    /// The fixed place that a slot's value merely names.
    pub fn alias(&self, slot: SlotId) -> Option<&Path> {
        let Slot { init, value, .. } = self.slots[slot];
        match (init, self.reads_in(value)) {
            (Init::Computed { alias: true, .. }, [read]) if read.usage == Usage::Value => {
                Some(&read.path)
            }
            _ => None,
        }
    }

    /// Whether a slot is a field of a table that has no metatable there, and is handed to a call further down.
    pub fn is_bare_table_at(&self, slot: SlotId) -> bool {
        let Slot { path, name, .. } = &self.slots[slot];
        let is_metatable = |field| {
            self.key(field)
                .is_some_and(|key| key.form == KeyForm::Metatable)
        };
        let is_bare = |table: SlotId| {
            self.slots[table].init == Init::Constructor && !self.fields(table).any(is_metatable)
        };
        let first_use = self.reads.iter().find(|read| {
            read.path.root == path.root && read.path.keys.is_empty() && self.acts_at(read.at)
        });
        path.keys.len() == 1
            && self.declaration(path.root).is_some_and(is_bare)
            && first_use.is_some_and(|read| read.at > name.start)
    }

    fn acts_at(&self, offset: u32) -> bool {
        self.statement_at(offset)
            .is_some_and(|it| self.statements[it].acts)
    }

    pub fn statement_at(&self, offset: u32) -> Option<StatementId> {
        let after = self
            .statements
            .partition_point(|it| it.span.start <= offset);
        after.checked_sub(1)
    }

    /// The positional fields of a constructor.
    pub fn list(&self, slot: SlotId) -> Vec<SlotId> {
        let form = |field: &SlotId| self.key(*field).map(|key| key.form);
        let positional = |field: &SlotId| matches!(form(field), Some(KeyForm::Position(_)));
        self.fields(slot).filter(positional).collect()
    }

    /// The address of a path's root, then of each longer prefix.
    pub fn addresses(&self, path: &Path) -> impl Iterator<Item = Hash> + use<'_> {
        self.addresses_from(hash::address(path.root), path)
    }

    /// The same with another address for the root.
    pub fn addresses_from(&self, root: Hash, path: &Path) -> impl Iterator<Item = Hash> + use<'_> {
        let keys = self.keys[path.keys.clone()].iter();
        let longer = keys.scan(root, |address, key| {
            *address = mix(*address, key.hash);
            Some(*address)
        });
        std::iter::once(root).chain(longer)
    }

    /// The same for a slot, through the tables that it is a field of. `of` gives those of the statement's path.
    pub fn slot_addresses(&self, slot: SlotId, of: impl Fn(&Path) -> Vec<Hash>) -> Vec<Hash> {
        let Slot { parent, path, .. } = &self.slots[slot];
        let Some(table) = *parent else {
            return of(path);
        };
        let mut addresses = self.slot_addresses(table, of);
        addresses.push(mix(
            addresses[addresses.len() - 1],
            self.keys[path.keys.start].hash,
        ));
        addresses
    }

    /// The same, as the file spells the place.
    pub fn spelled_addresses(&self, slot: SlotId) -> Vec<Hash> {
        self.slot_addresses(slot, |path| self.addresses(path).collect())
    }

    /// The last of those.
    pub fn address_of(&self, slot: SlotId) -> Hash {
        self.spelled_addresses(slot).pop().unwrap_or_default()
    }

    /// The part of a slot's value that does not belong to its fields.
    pub fn own_text(&self, slot: SlotId) -> Span {
        let value = self.slots[slot].value;
        let field = self.fields(slot).next();
        Span::new(
            value.start,
            field.map_or(value.end, |field| self.slots[field].name.start),
        )
    }

    /// Every function that starts inside `span`, nested ones too.
    pub fn functions_in(&self, span: Span) -> Range<FunctionId> {
        span.select(&self.functions, |function| function.span.start)
    }

    /// Those of them that the top level itself makes.
    pub fn closures_in(&self, span: Span) -> impl Iterator<Item = FunctionId> {
        let top = |&function: &FunctionId| self.functions[function].parent.is_none();
        self.functions_in(span).filter(top)
    }

    /// `text` together with the bodies of the functions in `span`.
    pub fn with_bodies(&self, text: Hash, span: Span) -> Hash {
        let bodies = self.closures_in(span).map(|id| self.functions[id].whole);
        bodies.fold(text, mix)
    }

    pub fn uses_in(&self, span: Span) -> impl Iterator<Item = VariableId> {
        let uses = &self.uses[span.select(&self.uses, |mention| mention.at)];
        uses.iter().map(|mention| mention.variable)
    }

    pub fn reads_in(&self, span: Span) -> &[Read] {
        &self.reads[span.select(&self.reads, |read| read.at)]
    }

    /// Whether `span` reads a place that the top level assigns more than once.
    pub fn reads_reassigned(&self, span: Span) -> bool {
        self.reads_any(span, |it| self.history.reassigned_addresses.contains(it))
    }

    /// Whether `span` reads a place whose address is `wanted`, or something in one.
    pub fn reads_any(&self, span: Span, wanted: impl Fn(&Hash) -> bool) -> bool {
        let reads = self.reads_in(span).iter();
        let mut addresses = reads.flat_map(|read| self.addresses(&read.path));
        addresses.any(|it| wanted(&it))
    }

    /// The slot of the function that the file last puts at an address.
    pub fn function_at(&self, address: Hash) -> Option<SlotId> {
        let index = || {
            let is_function = |&id: &SlotId| matches!(self.slots[id].init, Init::Function(_));
            (0..self.slots.len())
                .filter(is_function)
                .map(|id| (self.address_of(id), id))
                .collect()
        };
        self.function_slots
            .get_or_init(index)
            .get(&address)
            .copied()
    }

    pub fn calls_in(&self, span: Span) -> &[(u32, Hash)] {
        &self.calls[span.select(&self.calls, |call| call.0)]
    }

    pub fn writes_in(&self, span: Span) -> &[Write] {
        &self.writes[span.select(&self.writes, |write| write.target.start)]
    }
}

/// The keys under `_ENV` that stand for what `require` gives for a module.
pub fn module_keys(name: &str) -> [Hash; 2] {
    [hash::string(b"require"), hash::module(name)]
}

impl Init {
    /// Whether its value, if that is an object, is one that did not exist before.
    pub fn makes_object(self) -> bool {
        matches!(
            self,
            Self::Constructor | Self::Computed { alias: false, .. }
        )
    }
}

impl Statement {
    pub fn slots(&self) -> Range<SlotId> {
        match &self.form {
            Form::Define(slots) | Form::Return(slots) => slots.clone(),
            _ => 0..0,
        }
    }
}
