//! Pairs functions: those of the top level through their slots and statements, then those inside.

use super::Side;
use super::matching::{Candidate, Group, Pairs};
use crate::hash::Hash;
use crate::outline::{Form, Init, Outline, Slot, SlotId};
use crate::syntax::{Function, FunctionId};
use crate::text::Span;
use crate::version::Analysis;

/// The bytes of source above which an unchanged body shows that a function was renamed.
const SHORTEST_RENAMED: u32 = 48;
/// How many deleted functions of a module are remembered.
const MOST_DELETED: usize = 256;

pub fn pair(old: Side, new: Side, slots: &Pairs, statements: &Pairs) -> Pairs {
    let (before, after) = (old.outline, new.outline);
    let mut pairs = Pairs::new(before.functions.len(), after.functions.len());
    let mut in_order = |one: Span, other: Span| {
        for (one, other) in before.closures_in(one).zip(after.closures_in(other)) {
            pairs.join(one, other);
        }
    };
    for (one, other) in slots.iter() {
        if before.slots[one].hash == after.slots[other].hash {
            in_order(before.own_text(one), after.own_text(other));
        }
    }
    for (one, other) in statements.iter() {
        match (&before.statements[one].form, &after.statements[other].form) {
            (Form::Branch(these, _), Form::Branch(those, _)) => {
                these.iter().zip(those).for_each(|(&a, &b)| in_order(a, b))
            }
            _ => in_order(before.statements[one].span, after.statements[other].span),
        }
    }

    let (old_children, new_children) = (children(before), children(after));
    let siblings = |pairs: &mut Pairs, one: Option<FunctionId>, other: Option<FunctionId>| {
        let place = |parent: Option<FunctionId>| parent.map_or(0, |parent| parent + 1);
        let (these, those) = (&old_children[place(one)], &new_children[place(other)]);
        if these.is_empty() || those.is_empty() {
            return;
        }
        let all = pairs.unpaired(&(candidates(old, these), candidates(new, those)));
        let mut anonymous = all.clone();
        if one.is_none() {
            // Two slots that are different places do not hold the same function.
            without_slots(before, &mut anonymous.0);
            without_slots(after, &mut anonymous.1);
        }
        let name_and_body = |it: &Function| Some((it.short_label, it.whole));
        join_by(pairs, (before, after), &anonymous, |it| {
            name_and_body(it).filter(|_| it.numbered)
        });
        let anonymous = pairs.unpaired(&anonymous);
        pairs.join_alike(&anonymous);
        join_by(pairs, (before, after), &all, name_and_body);
        // Under a new name, too. A short body could be the same by chance.
        let is_long = |it: &Function| it.span.end - it.span.start > SHORTEST_RENAMED;
        join_by(pairs, (before, after), &all, |it| {
            (it.assigned && is_long(it)).then_some((0, it.whole))
        });
        if one.is_none() {
            // From a variable to a field of the same name or back, even with an edited body.
            let is_plain = |side: Side, it: &Function| {
                !it.name.of(side.code).iter().any(|it| b".:[".contains(it))
            };
            for old_is_plain in [true, false] {
                let mut some = pairs.unpaired(&all);
                some.0
                    .retain(|it| is_plain(old, &before.functions[it.id]) == old_is_plain);
                some.1
                    .retain(|it| is_plain(new, &after.functions[it.id]) != old_is_plain);
                join_by(pairs, (before, after), &some, |it| {
                    it.assigned.then_some((it.short_label, 0))
                });
            }
        }
    };
    siblings(&mut pairs, None, None);
    for (one, other) in slots
        .iter()
        .filter(|&(one, other)| before.slots[one].hash != after.slots[other].hash)
    {
        if let Some((one, other)) = function_of(before, one).zip(function_of(after, other)) {
            pairs.join(one, other);
        }
    }
    for parent in 0..after.functions.len() {
        if let Some(old) = pairs.old(parent) {
            siblings(&mut pairs, Some(old), Some(parent));
        }
    }
    pairs
}

/// Pairs the functions that are the only ones on each side with their key.
fn join_by(
    pairs: &mut Pairs,
    (before, after): (&Outline, &Outline),
    (old, new): &Group<Candidate>,
    key: impl Fn(&Function) -> Option<(Hash, Hash)>,
) {
    let keyed = |outline: &Outline, some: &[Candidate]| {
        let keyed = |it: &Candidate| Some((it.id, key(&outline.functions[it.id])?));
        some.iter().filter_map(keyed).collect()
    };
    pairs.join_unique(&(keyed(before, old), keyed(after, new)), |&(_, key)| key);
}

/// The function in `M.f = function`, in `M.f = wrap(function)`, or in `local function f` for `M.f = f`.
fn function_of(outline: &Outline, slot: SlotId) -> Option<FunctionId> {
    let mut value = outline.slots[slot].value;
    match (outline.slots[slot].init, outline.reads_in(value)) {
        (Init::Constructor, _) => return None,
        (Init::Computed { alias: true, .. }, [read]) if read.path.keys.is_empty() => {
            let declaration = &outline.slots[outline.declaration(read.path.root)?];
            value = Some(declaration)
                .filter(|slot| matches!(slot.init, Init::Function(_)))?
                .value;
        }
        _ => {}
    }
    let mut functions = outline.closures_in(value);
    functions.next().filter(|_| functions.next().is_none())
}

/// Makes a function that was deleted earlier, and is back, the one that its old holders have.
pub fn revive(before: &Analysis, after: &mut Analysis, pairs: &Pairs) {
    let is_named = |it: &Function| it.parent.is_none() && it.assigned;
    let mut deleted = before.deleted.clone();
    for (id, function) in after.outline.functions.iter().enumerate() {
        if pairs.old(id).is_none()
            && is_named(function)
            && let Some(at) = deleted.iter().rposition(|it| it.0 == function.label)
        {
            after.functions[id] = deleted.remove(at).1;
        }
    }
    let all = before.outline.functions.iter().enumerate();
    let gone = all.filter(|&(id, it)| pairs.successor(id).is_none() && is_named(it));
    deleted.extend(gone.map(|(id, it)| (it.label, before.functions[id])));
    after.deleted = deleted.split_off(deleted.len().saturating_sub(MOST_DELETED));
}

/// The slots of functions that have moved to a new slot, with their new indices.
pub fn moved(
    old: &Outline,
    new: &Outline,
    slots: &Pairs,
    functions: &Pairs,
) -> Vec<(SlotId, FunctionId)> {
    let moved = |(id, slot): (SlotId, &Slot)| {
        let Init::Function(function) = slot.init else {
            return None;
        };
        let function = functions.successor(function)?;
        let stays = slots
            .successor(id)
            .is_some_and(|slot| new.slots[slot].init == Init::Function(function));
        (!stays).then_some((id, function))
    };
    old.slots.iter().enumerate().filter_map(moved).collect()
}

/// The functions of the top level, then those of each function.
fn children(outline: &Outline) -> Vec<Vec<FunctionId>> {
    let mut children = vec![Vec::new(); outline.functions.len() + 1];
    for (id, function) in outline.functions.iter().enumerate() {
        children[function.parent.map_or(0, |parent| parent + 1)].push(id);
    }
    children
}

fn candidates<'a>(
    Side { outline, code }: Side<'a>,
    functions: &[FunctionId],
) -> Vec<Candidate<'a>> {
    let candidate = |&id: &FunctionId| {
        let function = &outline.functions[id];
        Candidate {
            id,
            label: function.label,
            context: function.context,
            body: function.whole,
            text: function.span.of(code),
        }
    };
    functions.iter().map(candidate).collect()
}

fn without_slots(outline: &Outline, functions: &mut Vec<Candidate>) {
    let mut in_slot = vec![false; outline.functions.len()];
    for slot in &outline.slots {
        if let Init::Function(function) = slot.init {
            in_slot[function] = true;
        }
    }
    functions.retain(|function| !in_slot[function.id]);
}
