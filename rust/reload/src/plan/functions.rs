//! Pairs functions: those of the top level through their slots and statements, then those inside.

use super::Side;
use super::matching::{Candidate, Group, Pairs};
use crate::outline::{Form, Init, Outline, Slot, SlotId};
use crate::syntax::FunctionId;
use crate::text::Span;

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
        pairs.join_alike(&anonymous);
        let moved = |outline: &Outline, some: &[Candidate]| {
            some.iter()
                .map(|c| (c.id, (outline.functions[c.id].short_label, c.body)))
                .collect()
        };
        let moved: Group<_> = (moved(before, &all.0), moved(after, &all.1));
        pairs.join_unique(&moved, |&(_, name_and_body)| name_and_body);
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

/// The function in `M.f = function`, in `M.f = wrap(function)`, or in `local function f` for `M.f = f`.
fn function_of(outline: &Outline, slot: SlotId) -> Option<FunctionId> {
    let mut value = outline.slots[slot].value;
    match (outline.slots[slot].init, outline.reads_in(value)) {
        (Init::Constructor, _) => return None,
        (Init::Computed { alias: true, .. }, [read]) if read.path.keys.is_empty() => {
            let declaration = outline.declaration(read.path.root)?;
            value = Some(declaration)
                .filter(|slot| matches!(slot.init, Init::Function(_)))?
                .value;
        }
        _ => {}
    }
    let mut functions = outline.closures_in(value);
    functions.next().filter(|_| functions.next().is_none())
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
