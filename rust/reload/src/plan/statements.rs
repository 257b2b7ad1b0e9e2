//! Pairs the statements that can only run as a whole.

use super::matching::{Candidate, Pairs};
use super::places::Addresses;
use super::{Places, Side};
use crate::hash::{Hash, mix};
use crate::outline::{Outline, StatementId};

/// Also returns the new statements that may or may not be old ones with an edited function.
pub fn pair(
    old: Side,
    new: Side,
    variables: &Pairs,
    places: &Places,
    slots: &Pairs,
) -> (Pairs, Vec<StatementId>) {
    let mut pairs = Pairs::new(old.outline.statements.len(), new.outline.statements.len());
    let all = (
        candidates(old, &places.old, |variable| variable, |slot| slot),
        candidates(
            new,
            &places.new,
            |it| variables.common(it),
            |it| slots.common(it),
        ),
    );
    let mut doubtful = Vec::new();
    for doubt in pairs.join_alike(&all) {
        let has_functions = |statement: &Candidate| {
            !new.outline
                .functions_in(new.outline.statements[statement.id].span)
                .is_empty()
        };
        if doubt.1.iter().any(has_functions) {
            doubtful.extend(doubt.1.iter().map(|statement| statement.id));
        } else {
            pairs.join_in_order(&doubt);
        }
    }
    (pairs, doubtful)
}

fn candidates<'a>(
    Side { outline, code }: Side<'a>,
    places: &Addresses,
    variable: impl Fn(usize) -> usize,
    slot: impl Fn(usize) -> usize,
) -> Vec<Candidate<'a>> {
    let whole = outline
        .statements
        .iter()
        .enumerate()
        .filter(|(_, statement)| statement.slots().is_empty());
    whole
        .map(|(id, statement)| {
            let roots = outline
                .reads_in(statement.span)
                .iter()
                .flat_map(|read| {
                    places
                        .sources(read)
                        .map(&slot)
                        .chain([variable(read.path.root)])
                })
                .map(|it| it as Hash);
            Candidate {
                id,
                label: statement.hash,
                context: roots.fold(statement.guard.map_or(0, |guard| guard.hash), mix),
                body: outline.with_bodies(0, statement.span),
                text: statement.span.of(code),
            }
        })
        .collect()
}

/// For each new statement, the old one that it continues. An assignment follows its slots.
pub fn ancestors(
    old: &Outline,
    new: &Outline,
    places: &Places,
    slots: &Pairs,
    statements: &Pairs,
) -> Vec<Option<StatementId>> {
    let ancestor = |id: StatementId| {
        if (places.new.forwarded).is_some_and(|slot| new.slots[slot].statement == id) {
            return Some(old.statements.len() - 1);
        }
        let slot = new
            .outermost(new.statements[id].slots())
            .find_map(|slot| slots.old(slot));
        slot.map(|slot| old.slots[slot].statement)
            .or(statements.old(id))
    };
    (0..new.statements.len()).map(ancestor).collect()
}
