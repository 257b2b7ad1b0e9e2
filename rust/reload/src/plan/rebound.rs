//! Finds the unchanged expressions that an edit elsewhere has given another input.

use rustc_hash::FxHashSet;

use super::{Pairs, Places};
use crate::outline::{Form, Init, Outline, Read, SlotId};
use crate::syntax::ENV;

/// The offsets of the new reads that see another variable, or another assignment, than they did.
/// `deleted` are the old slots whose values are taken out.
pub fn reads(
    (old, new): (&Outline, &Outline),
    places: &Places,
    [variables, slots, statements]: [&Pairs; 3],
    deleted: &[SlotId],
) -> FxHashSet<u32> {
    let deleted: FxHashSet<_> = deleted.iter().map(|&it| places.old.of(it)).collect();
    let differs = |(one, other): &(&Read, &Read)| {
        let meant = variables.old(other.path.root);
        // A new `local floor = floor` changes nothing.
        let is_other = meant.map_or(one.path.root != ENV, |it| it != one.path.root);
        let sources = places.new.sources(other).map(|it| slots.old(it));
        is_other
            || places.old.along(&one.path).any(|it| deleted.contains(&it))
            || !places.old.sources(one).map(Some).eq(sources)
    };

    let values = slots.iter().filter(|&(one, other)| {
        let (before, after) = (&old.slots[one], &new.slots[other]);
        before.hash == after.hash && matches!(after.init, Init::Computed { .. })
    });
    let values = values.map(|(one, other)| (old.own_text(one), new.own_text(other)));
    let others = statements.iter().flat_map(|(one, other)| {
        let (before, after) = (&old.statements[one], &new.statements[other]);
        match (&before.form, &after.form) {
            (Form::Branch(these, _), Form::Branch(those, _)) => {
                these.iter().copied().zip(those.iter().copied()).collect()
            }
            _ => vec![(before.span, after.span)],
        }
    });
    let all = values.chain(others);
    let all = all.flat_map(|(one, other)| old.reads_in(one).iter().zip(new.reads_in(other)));
    all.filter(differs).map(|(_, read)| read.at).collect()
}
