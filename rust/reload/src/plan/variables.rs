//! Pairs file-level locals. Those that share a name are told apart by the code around them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::matching::{Group, Pairs, groups};
use crate::hash::{Hash, mix};
use crate::outline::{Form, Init, Outline, SlotId, StatementId};
use crate::syntax::{ENV, RESULT, VariableId};

type Named = (VariableId, Hash);
type Clues = FxHashSet<Hash>;

pub fn pair(old: &Outline, new: &Outline) -> Pairs {
    let mut pairs = Pairs::new(old.variables.len(), new.variables.len());
    pairs.join(ENV, ENV);
    pairs.join(RESULT, RESULT);
    let named = |outline: &Outline| {
        outline
            .variables
            .iter()
            .map(|variable| variable.hash)
            .enumerate()
            .skip(2)
            .collect()
    };
    let all = (named(old), named(new));
    let mut users = None;
    for group in groups(&all, |&(_, name)| name) {
        match (&group.0[..], &group.1[..]) {
            ([], _) | (_, []) => {}
            (&[(one, _)], &[(other, _)])
                if old.blocks[one].is_none() || new.blocks[other].is_none() =>
            {
                pairs.join(one, other);
            }
            _ => {
                let (old_users, new_users) =
                    users.get_or_insert_with(|| (self::users(old), self::users(new)));
                vote(
                    &mut pairs,
                    &group,
                    |v| surroundings(old, old_users, v),
                    |v| surroundings(new, new_users, v),
                );
                let (mut before, mut after) = pairs.unpaired(&group);
                before.retain(|&(variable, _)| old.blocks[variable].is_none());
                after.retain(|&(variable, _)| new.blocks[variable].is_none());
                pairs.join_in_order(&(before, after));
            }
        }
    }
    // A function, or a table that has functions, is never replaced, not even to give it another name.
    let rest = pairs.unpaired(&all);
    if !rest.0.is_empty() && !rest.1.is_empty() {
        let (before, after) = (contents(old), contents(new));
        let of =
            |all: &FxHashMap<_, Clues>, variable| all.get(&variable).cloned().unwrap_or_default();
        vote(&mut pairs, &rest, |v| of(&before, v), |v| of(&after, v));
    }
    pairs
}

/// The old name of each variable that has a new one.
pub fn renamed(old: &Outline, new: &Outline, pairs: &Pairs) -> FxHashMap<VariableId, Hash> {
    let names = pairs
        .iter()
        .map(|(before, after)| (after, old.variables[before].hash));
    names
        .filter(|&(variable, name)| new.variables[variable].hash != name)
        .collect()
}

/// Pairs two variables when each shares more clues with the other than with any third.
fn vote(
    pairs: &mut Pairs,
    group: &Group<Named>,
    old: impl Fn(VariableId) -> Clues,
    new: impl Fn(VariableId) -> Clues,
) {
    let clued = |members: &[Named], clues: &dyn Fn(VariableId) -> Clues| -> Vec<Named> {
        members
            .iter()
            .flat_map(|&(id, _)| clues(id).into_iter().map(move |clue| (id, clue)))
            .collect()
    };
    let all = (clued(&group.0, &old), clued(&group.1, &new));
    let mut votes = FxHashMap::<_, u32>::default();
    for (before, after) in groups(&all, |&(_, clue)| clue) {
        if let ([(one, _)], [(other, _)]) = (&before[..], &after[..]) {
            *votes.entry((*one, *other)).or_default() += 1;
        }
    }
    // For each variable on either side: its most votes, and how many candidates have that many.
    let mut best = FxHashMap::<_, (u32, u32)>::default();
    for (&(one, other), &count) in &votes {
        for side in [(true, one), (false, other)] {
            let (most, ties) = best.entry(side).or_default();
            *ties = if count > *most {
                1
            } else {
                *ties + u32::from(count == *most)
            };
            *most = count.max(*most);
        }
    }
    for (&(one, other), &count) in &votes {
        if best[&(true, one)] == (count, 1) && best[&(false, other)] == (count, 1) {
            pairs.join(one, other);
        }
    }
    // Variables in copies of the same block have only their order.
    let sum = |(id, _): &Named, clues: Clues| (*id, clues.into_iter().fold(0, Hash::wrapping_add));
    let (before, after) = pairs.unpaired(group);
    let sums: Group<Named> = (
        before.iter().map(|v| sum(v, old(v.0))).collect(),
        after.iter().map(|v| sum(v, new(v.0))).collect(),
    );
    for twins in groups(&sums, |&(_, sum)| sum)
        .iter()
        .filter(|twins| twins.0.first().is_some_and(|&(_, sum)| sum != 0))
    {
        pairs.join_in_order(twins);
    }
}

/// For each variable, the statements that mention it.
fn users(outline: &Outline) -> Vec<Vec<StatementId>> {
    let mut users = vec![Vec::new(); outline.variables.len()];
    for (id, statement) in outline.statements.iter().enumerate() {
        for variable in outline.uses_in(statement.span) {
            if users[variable].last() != Some(&id) {
                users[variable].push(id);
            }
        }
    }
    users
}

fn surroundings(outline: &Outline, users: &[Vec<StatementId>], variable: VariableId) -> Clues {
    let block = outline.blocks[variable].clone();
    let mut clues = Clues::default();
    let mut whole_block = Hash::from(block.is_some());
    for id in block
        .unwrap_or_default()
        .chain(
            outline
                .declaration(variable)
                .map(|it| outline.slots[it].statement),
        )
        .chain(users[variable].iter().copied())
    {
        let statement = &outline.statements[id];
        whole_block = mix(whole_block, statement.hash);
        // `local n = 0` says nothing about which `n` this is.
        let is_plain = |slot: SlotId| {
            outline.slots[slot].path.keys.is_empty() && outline.slots[slot].init == Init::Literal
        };
        if statement.slots().is_empty() || !statement.slots().all(is_plain) {
            clues.insert(statement.hash);
        }
        clues.extend(
            outline
                .closures_in(statement.span)
                .map(|function| outline.functions[function].whole),
        );
    }
    clues.insert(whole_block);
    clues
}

/// For each variable: the functions that it is or that are defined on it, and whether the module returns it.
fn contents(outline: &Outline) -> FxHashMap<VariableId, Clues> {
    let mut contents = FxHashMap::<_, Clues>::default();
    for (id, slot) in outline.slots.iter().enumerate() {
        match (
            slot.init,
            outline.key(id),
            outline.reads_in(outline.own_text(id)),
        ) {
            (Init::Function(function), Some(key), _) => {
                let clue = mix(key.hash, outline.functions[function].whole);
                contents.entry(slot.path.root).or_default().insert(clue);
            }
            (Init::Function(function), None, _) if slot.path.root != RESULT => {
                let clue = outline.functions[function].whole;
                contents.entry(slot.path.root).or_default().insert(clue);
            }
            (Init::Computed { alias: true, .. }, None, [read])
                if read.path.keys.is_empty()
                    && matches!(outline.statements[slot.statement].form, Form::Return(_)) =>
            {
                contents.entry(read.path.root).or_default().insert(1);
            }
            _ => {}
        }
    }
    contents
}
