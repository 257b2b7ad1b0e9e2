//! The places that an edit has changed, to find what was computed from them.

use rustc_hash::FxHashSet;

use crate::hash::Hash;
use crate::outline::{Form, Init, KeyForm, Outline, SlotId, StatementId};
use crate::text::Span;

#[derive(Default)]
pub struct Dirty {
    replaced: FxHashSet<Hash>,
    /// Tables with a change somewhere inside.
    edited: FxHashSet<Hash>,
}

impl Dirty {
    pub fn replace(&mut self, outline: &Outline, slot: SlotId) {
        let mut addresses = outline.slot_addresses(slot, |root| root);
        self.replaced.extend(addresses.pop());
        self.edited.extend(addresses);
    }

    pub fn edit(&mut self, outline: &Outline, table: SlotId) {
        self.edited
            .extend(outline.slot_addresses(table, |root| root));
    }

    /// A new statement changes its place, unless that is a function or a variable's first value.
    pub fn define(&mut self, outline: &Outline, slot: SlotId) {
        if outline.key(slot).is_some() && !matches!(outline.slots[slot].init, Init::Function(_)) {
            self.replace(outline, slot);
        }
    }

    pub fn feeds_value(&self, outline: &Outline, slot: SlotId) -> bool {
        match outline.slots[slot].init {
            Init::Computed { alias, .. } => self.feeds(outline, outline.own_text(slot), !alias),
            _ => false,
        }
    }

    pub fn feeds_key(&self, outline: &Outline, slot: SlotId) -> bool {
        outline.keys[outline.slots[slot].path.keys.clone()]
            .iter()
            .any(|key| match key.form {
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
        !(self.replaced.is_empty() && self.edited.is_empty())
            && outline.reads_in(span).iter().any(|read| {
                let addresses = || outline.addresses(&read.path, read.path.root);
                addresses().any(|address| self.replaced.contains(&address))
                    || by_contents
                        && addresses()
                            .last()
                            .is_some_and(|whole| self.edited.contains(&whole))
            })
    }
}
