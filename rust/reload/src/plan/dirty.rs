//! The places that an edit has changed, to find what was computed from them.

use rustc_hash::FxHashSet;

use crate::hash::{self, Hash, mix};
use crate::outline::{
    Form, Init, KeyForm, Outline, Path, Read, SlotId, StatementId, Usage, module_keys,
};
use crate::syntax::{Binding, ENV, RESULT, VariableId};
use crate::text::Span;

/// How many names for one table are followed.
const MOST_ALIASES: usize = 8;

#[derive(Clone)]
pub struct Dirty {
    /// The keys by which other modules reach this one.
    module: [Hash; 2],
    replaced: FxHashSet<Hash>,
    /// Those of them that are globals or fields of a module.
    pub exported: Vec<Hash>,
    /// Tables with a change somewhere inside.
    edited: FxHashSet<Hash>,
    /// Tables that have a new function, which matters only to a loop over them.
    extended: FxHashSet<Hash>,
    /// The offsets of reads that see another variable or assignment than they did.
    pub rebound: FxHashSet<u32>,
}

/// The addresses of the globals and of the other modules' fields that the top level reads.
pub fn imports(outline: &Outline) -> Box<[Hash]> {
    let mut all = Vec::new();
    for read in outline
        .reads
        .iter()
        .filter(|read| read.usage != Usage::Called)
    {
        let addresses = addresses(outline, None, &read.path, MOST_ALIASES);
        if addresses[0] == hash::address(ENV) {
            all.extend(&addresses[1..]);
        }
    }
    all.sort_unstable();
    all.dedup();
    // What the file has assigned itself is no longer the other module's to change.
    for slot in outline.outermost(0..outline.slots.len()) {
        let path = &outline.slots[slot].path;
        if outline.history.earlier(slot).is_some() && !path.keys.is_empty() && !all.is_empty() {
            let place = addresses(outline, None, path, MOST_ALIASES).pop();
            if let Some(Ok(at)) = place.map(|place| all.binary_search(&place)) {
                all.remove(at);
            }
        }
    }
    all.into()
}

impl Dirty {
    pub fn new(module: &str) -> Self {
        Self::after(module, [])
    }

    /// For a module some of whose imports have been replaced.
    pub fn after(module: &str, replaced: impl IntoIterator<Item = Hash>) -> Self {
        let (exported, edited, extended, rebound) = Default::default();
        Self {
            module: module_keys(module),
            replaced: replaced.into_iter().collect(),
            exported,
            edited,
            extended,
            rebound,
        }
    }

    pub fn count(&self) -> usize {
        self.replaced.len()
    }

    /// Forgets the imports that were expected to change and have not.
    pub fn confirm(&mut self, exported: &FxHashSet<Hash>) {
        self.replaced.retain(|address| exported.contains(address));
    }

    /// Tells other modules that a slot of the old version is gone.
    pub fn withdraw(&mut self, old: &Outline, slot: SlotId) {
        if let Some((&place, tables)) = self.slot_addresses(old, slot).split_last() {
            self.export(tables, place);
        }
    }

    pub fn replace(&mut self, outline: &Outline, slot: SlotId) {
        let mut addresses = self.slot_addresses(outline, slot);
        if let Some(place) = addresses.pop() {
            self.mark(addresses, place);
        }
    }

    pub fn edit(&mut self, outline: &Outline, table: SlotId) {
        self.edited.extend(self.table_addresses(outline, table));
    }

    /// The field `key` has been taken out of a constructor.
    pub fn prune(&mut self, outline: &Outline, table: SlotId, key: Hash) {
        let tables = self.table_addresses(outline, table);
        let place = mix(tables[tables.len() - 1], key);
        self.mark(tables, place);
    }

    /// Other modules see only what lies under `_ENV`.
    fn export(&mut self, tables: &[Hash], place: Hash) {
        if tables.first() == Some(&hash::address(ENV)) {
            self.exported.push(place);
        }
    }

    fn mark(&mut self, tables: Vec<Hash>, place: Hash) {
        self.export(&tables, place);
        self.replaced.insert(place);
        self.edited.extend(tables);
    }

    /// Assigning to a variable changes that variable, and not what it was another name for.
    fn slot_addresses(&self, outline: &Outline, slot: SlotId) -> Vec<Hash> {
        match outline.key(slot) {
            Some(_) => self.table_addresses(outline, slot),
            None => vec![hash::address(outline.slots[slot].path.root)],
        }
    }

    fn table_addresses(&self, outline: &Outline, slot: SlotId) -> Vec<Hash> {
        outline.slot_addresses(slot, |path| {
            addresses(outline, Some(self.module), path, MOST_ALIASES)
        })
    }

    /// A new statement changes its place, unless that is a function or a variable's first value.
    pub fn define(&mut self, outline: &Outline, slot: SlotId) {
        match outline.slots[slot].init {
            Init::Function(_) if outline.history.first(slot) == slot => {
                let table = self.slot_addresses(outline, slot).into_iter().nth_back(1);
                self.extended.extend(table);
            }
            // Only other modules can have been waiting for a table to be published.
            _ if outline
                .alias(slot)
                .and_then(|it| outline.history.home(it.root))
                == Some(slot) =>
            {
                let addresses = self.slot_addresses(outline, slot);
                self.exported.extend(addresses.last());
            }
            // It may hide a global.
            Init::Literal
            | Init::Computed {
                pure: true,
                alias: false,
                ..
            } => self.replace(outline, slot),
            _ if outline.key(slot).is_some() || outline.history.first(slot) != slot => {
                self.replace(outline, slot);
            }
            _ => {}
        }
    }

    pub fn feeds_value(&self, outline: &Outline, slot: SlotId) -> bool {
        match outline.slots[slot].init {
            Init::Computed { alias, .. } => self.feeds(outline, outline.own_text(slot), !alias),
            _ => false,
        }
    }

    pub fn feeds_key(&self, outline: &Outline, slot: SlotId) -> bool {
        outline.key(slot).is_some_and(|key| match key.form {
            KeyForm::Expression(span) => self.feeds(outline, span, false),
            _ => false,
        })
    }

    /// A table that is passed on shows its later edits. One that is copied from does not.
    pub fn feeds_statement(&self, outline: &Outline, statement: StatementId) -> bool {
        let statement = &outline.statements[statement];
        match &statement.form {
            Form::Branch(conditions, _) => conditions
                .iter()
                .any(|&span| self.feeds(outline, span, false)),
            _ => self.feeds(
                outline,
                statement.span,
                !outline.writes_in(statement.span).is_empty(),
            ),
        }
    }

    fn feeds(&self, outline: &Outline, span: Span, by_contents: bool) -> bool {
        let is_clean =
            self.replaced.len() + self.edited.len() + self.extended.len() + self.rebound.len() == 0;
        let mut reads = outline.reads_in(span).iter();
        let mut calls = outline.calls_in(span).iter();
        !is_clean
            && (reads.any(|read| self.feeds_read(outline, read, by_contents))
                || calls.any(|call| self.feeds_call(outline, call.1)))
    }

    /// Whether the file's function at that address uses a local that has been replaced.
    fn feeds_call(&self, outline: &Outline, address: Hash) -> bool {
        let init = outline
            .function_at(address)
            .map(|it| outline.slots[it].init);
        let Some(Init::Function(function)) = init else {
            return false;
        };
        let mut captures = outline.functions[function].captures.iter();
        captures.any(|it| matches!(it.1, Binding::File(variable) if self.is_replaced(variable)))
    }

    fn is_replaced(&self, variable: VariableId) -> bool {
        self.replaced.contains(&hash::address(variable))
    }

    fn feeds_read(&self, outline: &Outline, read: &Read, by_contents: bool) -> bool {
        if self.rebound.contains(&read.at) || self.is_replaced(read.path.root) {
            return true;
        }
        let keys = &outline.keys[read.path.keys.clone()];
        let addresses = addresses(outline, Some(self.module), &read.path, MOST_ALIASES);
        let whole = addresses[addresses.len() - 1];
        let mut steps = keys.iter().rev().zip(addresses.array_windows().rev());
        steps.any(|(key, [table, field])| {
            let varies =
                matches!(key.form, KeyForm::Expression(key) if !outline.reads_in(key).is_empty());
            self.replaced.contains(field) || varies && self.edited.contains(table)
        }) || match read.usage {
            Usage::Value | Usage::Called => by_contents && self.edited.contains(&whole),
            Usage::Searched => self.edited.contains(&whole),
            Usage::Walked => self.edited.contains(&whole) || self.extended.contains(&whole),
        }
    }
}

/// The addresses along a path, through `local cfg = M.cfg`, `_G`, `require`, `M.cfg = cfg`, and the table that `module` returns.
fn addresses(
    outline: &Outline,
    module: Option<[Hash; 2]>,
    path: &Path,
    aliases: usize,
) -> Vec<Hash> {
    let declaration = outline.declaration(path.root);
    let declaration = declaration.filter(|&it| aliases > 0 && !outline.history.is_shared(it));
    let returned = outline.result().and_then(|it| outline.alias(it));
    let is_module = path.root == RESULT
        || returned.is_some_and(|it| it.root == path.root && it.keys.is_empty());
    let mut all = match (declaration.and_then(|it| outline.alias(it)), module) {
        (Some(target), _) => addresses(outline, module, target, aliases - 1),
        (None, Some([require, name])) if is_module => {
            let modules = mix(hash::address(ENV), require);
            vec![hash::address(ENV), modules, mix(modules, name)]
        }
        (None, _) => match outline.history.home(path.root).filter(|_| aliases > 0) {
            Some(home) => {
                outline.slot_addresses(home, |it| addresses(outline, module, it, aliases - 1))
            }
            None => vec![hash::address(path.root)],
        },
    };
    for key in &outline.keys[path.keys.clone()] {
        let table = all[all.len() - 1];
        let is_globals = table == hash::address(ENV) && key.hash == hash::string(b"_G");
        all.push(if is_globals {
            table
        } else {
            mix(table, key.hash)
        });
    }
    all
}
