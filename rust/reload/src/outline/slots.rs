//! Turns assignments and table constructors into slots.

use super::statements::Builder;
use super::{Init, Key, KeyForm, Path, Slot, SlotId};
use crate::hash::{self, Hash, mix};
use crate::syntax::{Binding, Kind, Node};
use crate::text::Span;

/// The fingerprint of every constructor, whatever its fields.
const CONSTRUCTOR: Hash = mix(6, 0);
const METATABLE: Hash = mix(6, 1);

impl<'a> Builder<'a> {
    /// Makes the slots of an assignment, unless some target is not a fixed place.
    pub fn define(&mut self, node: &'a Node) -> bool {
        let Some((targets, values)) = self.tree.pair(node) else {
            return false;
        };
        let mut places = Vec::new();
        for target in self.tree.children(targets) {
            match self.path(target, usize::MAX) {
                Some((path, true)) => places.push((path, target.span)),
                _ => return false,
            }
        }
        for index in self
            .tree
            .children(targets)
            .flat_map(|target| self.tree.children(target).skip(1))
        {
            self.scan(index);
        }
        self.assign(places, values);
        for (target, value) in self.tree.children(targets).zip(self.tree.children(values)) {
            if let Kind::Name(Binding::File(variable)) = target.kind {
                self.aliases.insert(variable, value);
                if node.kind != Kind::Local && value.kind == Kind::Operation {
                    self.counters.insert(variable);
                }
            }
        }
        true
    }

    pub fn assign(&mut self, places: Vec<(Path, Span)>, values: &'a Node) {
        let mut values = self.tree.children(values).peekable();
        let mut places = places.into_iter();
        while let Some((path, name)) = places.next() {
            let Some(value) = values.next() else {
                self.push_slot(None, path, name, Span::default(), Init::Literal, hash::NIL);
                continue;
            };
            if places.len() == 0 || values.peek().is_some() || !self.tree.is_multiple(value) {
                self.slot(None, path, name, value);
                continue;
            }
            let of = u8::try_from(places.len() + 1).unwrap_or(u8::MAX);
            let pure = self.scan(value);
            for (nth, (path, name)) in (0..of).zip([(path, name)].into_iter().chain(&mut places)) {
                let init = Init::Computed {
                    nth,
                    of,
                    pure,
                    alias: false,
                };
                self.push_slot(
                    None,
                    path,
                    name,
                    value.span,
                    init,
                    mix(value.hash, nth.into()),
                );
            }
        }
        for unused in values {
            self.scan(unused);
        }
    }

    fn push_slot(
        &mut self,
        parent: Option<SlotId>,
        path: Path,
        name: Span,
        value: Span,
        init: Init,
        hash: Hash,
    ) -> SlotId {
        let slots = &mut self.outline.slots;
        slots.push(Slot {
            statement: self.outline.statements.len(),
            parent,
            path,
            end: slots.len() + 1,
            name,
            value,
            init,
            hash,
            text: hash,
        });
        slots.len() - 1
    }

    fn slot(&mut self, parent: Option<SlotId>, path: Path, name: Span, value: &'a Node) {
        let bare = self.without_default(value, name);
        let (table, metatable) = match self.metatable_call(bare) {
            Some((table, metatable)) => (table, Some(metatable)),
            None => (bare, None),
        };
        let (init, hash) = match table.kind {
            Kind::Table if self.has_fixed_keys(table) => (Init::Constructor, CONSTRUCTOR),
            Kind::Literal if metatable.is_none() => (Init::Literal, table.hash),
            Kind::Function(function) if metatable.is_none() => {
                (Init::Function(function), table.hash)
            }
            _ => {
                let pure = self.scan(table) && metatable.is_none();
                let alias = self.is_alias(table);
                (
                    Init::Computed {
                        nth: 0,
                        of: 1,
                        pure,
                        alias,
                    },
                    table.hash,
                )
            }
        };
        let slot = self.push_slot(parent, path, name, value.span, init, hash);
        if init == Init::Constructor {
            self.fields(slot, table);
        }
        if let Some(metatable) = metatable {
            let key = Key {
                hash: METATABLE,
                form: KeyForm::Metatable,
            };
            self.field(slot, key, metatable.span, metatable);
        }
        let end = self.outline.slots.len();
        let slot = &mut self.outline.slots[slot];
        (slot.end, slot.text) = (end, value.hash);
    }

    fn fields(&mut self, slot: SlotId, table: &'a Node) {
        let mut position = 0;
        for item in self.tree.children(table) {
            match self.tree.pair(item).filter(|_| item.kind == Kind::Field) {
                Some((key, value)) => {
                    self.scan(key);
                    self.field(slot, Self::key(key), key.span, value);
                }
                None => {
                    position += 1;
                    let hash = hash::integer(position as i64);
                    let key = Key {
                        hash,
                        form: KeyForm::Position(position),
                    };
                    self.field(slot, key, item.span, item);
                }
            }
        }
    }

    fn field(&mut self, table: SlotId, key: Key, name: Span, value: &'a Node) {
        let keys = self.outline.keys.len();
        self.outline.keys.push(key);
        let root = self.outline.slots[table].path.root;
        self.slot(
            Some(table),
            Path {
                root,
                keys: keys..keys + 1,
            },
            name,
            value,
        );
    }

    fn key(node: &Node) -> Key {
        let form = match node.kind {
            Kind::Word => KeyForm::Word(node.span),
            _ => KeyForm::Expression(node.span),
        };
        Key {
            hash: node.hash,
            form,
        }
    }

    /// The fixed place that an expression starts with, over at most `most` of its indexes, and
    /// whether that is all of them.
    pub fn path(&mut self, node: &Node, most: usize) -> Option<(Path, bool)> {
        let mut parts = self.tree.children(node);
        let head = if node.kind == Kind::Chain {
            parts.next()?
        } else {
            node
        };
        let first = self.outline.keys.len();
        let root = match head.kind {
            Kind::Name(Binding::File(variable)) => variable,
            Kind::Global(Binding::File(env)) => {
                let hash = hash::string(head.span.of(self.code));
                self.outline.keys.push(Key {
                    hash,
                    form: KeyForm::Word(head.span),
                });
                env
            }
            _ => return None,
        };
        let complete = self.fixed_keys(parts.take(most));
        Some((
            Path {
                root,
                keys: first..self.outline.keys.len(),
            },
            complete,
        ))
    }

    /// Adds the keys of the indexes that `suffixes` starts with, and says whether that was all of them.
    pub fn fixed_keys<'n>(&mut self, mut suffixes: impl Iterator<Item = &'n Node>) -> bool {
        suffixes.all(|suffix| {
            let key = self.tree.children(suffix).next();
            let key = key.filter(|key| suffix.kind == Kind::Index && self.is_fixed_key(key));
            self.outline.keys.extend(key.map(Self::key));
            key.is_some()
        })
    }

    /// Whether a key means the same each time: `#t + 1`, `next_id()` and a counter do not.
    fn is_fixed_key(&self, node: &Node) -> bool {
        match node.kind {
            Kind::Word | Kind::Literal | Kind::Global(Binding::File(_)) => true,
            Kind::Name(Binding::File(variable)) => !self.counters.contains(&variable),
            Kind::Operation if node.span.of(self.code).contains(&b'#') => false,
            Kind::Chain | Kind::Index | Kind::Operation => {
                self.tree.children(node).all(|part| self.is_fixed_key(part))
            }
            _ => false,
        }
    }

    fn has_fixed_keys(&self, table: &Node) -> bool {
        self.tree.children(table).all(|item| match item.kind {
            Kind::Field => self
                .tree
                .pair(item)
                .is_some_and(|(key, _)| self.is_fixed_key(key)),
            Kind::Vararg => false,
            Kind::Chain => !matches!(self.callee(item), Some((_, b"unpack", _))),
            _ => true,
        })
    }

    /// Sees through `X = X or { ... }`.
    fn without_default(&self, value: &'a Node, name: Span) -> &'a Node {
        let operands = self
            .tree
            .pair(value)
            .filter(|_| value.kind == Kind::Alternatives);
        let is_default = |(first, second): &(&Node, &Node)| {
            first.span.of(self.code) == name.of(self.code)
                && second.kind == Kind::Table
                && second.span.end == value.span.end
        };
        operands
            .filter(is_default)
            .map_or(value, |(_, table)| table)
    }

    /// The arguments of `setmetatable(a, b)`.
    fn metatable_call(&self, value: &'a Node) -> Option<(&'a Node, &'a Node)> {
        match self.callee(value)? {
            (b"", b"setmetatable", call) => self.tree.pair(call),
            _ => None,
        }
    }
}
