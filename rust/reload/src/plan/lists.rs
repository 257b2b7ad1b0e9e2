//! Follows the rows of a list through insertions, deletions and moves.
//!
//! A table or a function in a list may be held elsewhere, so it must stay the row that it was.

use super::Side;
use super::matching::{Candidate, Group, Pairs};
use crate::hash::{Hash, mix};
use crate::outline::{Init, KeyForm, SlotId};

/// Pairs the positions of two lists, unless comparing them place by place is right.
pub fn align(old: Side, new: Side, rows: &Group<SlotId>) -> Option<Pairs> {
    let has_identity = |&row: &SlotId| {
        matches!(
            old.outline.slots[row].init,
            Init::Constructor | Init::Function(_)
        )
    };
    if !rows.0.iter().any(has_identity) {
        return None;
    }
    let all: Group<_> = (candidates(old, &rows.0), candidates(new, &rows.1));
    let same_length = rows.0.len() == rows.1.len();
    let mut pairs = Pairs::new(rows.0.len(), rows.1.len());
    let in_place = all
        .0
        .iter()
        .zip(&all.1)
        .filter(|(before, after)| before.body == after.body);
    for (before, after) in in_place {
        pairs.join(before.id, after.id);
    }
    // `{ {1}, {2} }` to `{ {2}, {3} }` is two edits. It takes a name or a body to show a move.
    let mut known = all.clone();
    if same_length {
        known.0.retain(|row| row.context != 0);
        known.1.retain(|row| row.context != 0);
    }
    pairs.join_unique(&known, |row| row.body);
    known.0.retain(|row| row.context != 0);
    pairs.join_unique(&known, |row| row.context);

    let mut after = 0;
    for gap in all
        .1
        .chunk_by(|a, b| pairs.old(a.id).is_none() && pairs.old(b.id).is_none())
        .collect::<Vec<_>>()
    {
        if let Some(anchor) = pairs.old(gap[0].id) {
            after = anchor + 1;
            continue;
        }
        let before = all.0[after..]
            .iter()
            .take_while(|row| pairs.successor(row.id).is_none());
        let gap = (before.copied().collect::<Vec<_>>(), gap.to_vec());
        let has_functions = gap.0.iter().any(|row| row.label != 0);
        if gap.0.len() == gap.1.len() || !has_functions {
            pairs.join_in_order(&gap);
        } else {
            pairs.join_alike(&gap);
        }
    }
    Some(pairs)
}

/// The context is a row's first named field or its function's body; the label marks functions.
fn candidates<'a>(Side { outline, code }: Side<'a>, rows: &[SlotId]) -> Vec<Candidate<'a>> {
    let candidate = |(id, &row): (usize, &SlotId)| {
        let slot = &outline.slots[row];
        let body = outline.with_bodies(slot.text, slot.value);
        let has_functions = !outline.functions_in(slot.value).is_empty();
        let mut fields = outline.fields(row);
        let name = fields
            .next()
            .filter(|_| fields.next().is_some())
            .and_then(|first| {
                let key = outline
                    .key(first)
                    .filter(|key| !matches!(key.form, KeyForm::Position(_)))?;
                Some(mix(key.hash, outline.slots[first].text))
            });
        let context = name.unwrap_or(if has_functions { body } else { 0 });
        Candidate {
            id,
            label: Hash::from(has_functions),
            context,
            body,
            text: slot.value.of(code),
        }
    };
    rows.iter().enumerate().map(candidate).collect()
}
