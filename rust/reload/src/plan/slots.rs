//! Pairs slots by the place that they assign.

use super::matching::{Candidate, Group, Pairs, groups};
use super::places::{Addresses, Places};
use super::{Side, lists};
use crate::hash::{Hash, mix};
use crate::outline::{Init, KeyForm, Outline, Path, Read, SlotId};

pub fn pair(old: Side, new: Side, places: &Places) -> Pairs {
    let (before, after) = (old.outline, new.outline);
    let mut pairing = Pairing {
        old,
        new,
        places,
        pairs: Pairs::new(before.slots.len(), after.slots.len()),
        loose: Group::default(),
    };
    let all = |outline: &Outline, places: &Addresses| {
        let all = outline.outermost(0..outline.slots.len());
        all.filter(|&slot| Some(slot) != places.forwarded)
            .partition(|&slot| places.table(slot).is_none())
    };
    let (old, new): ((Vec<_>, Vec<_>), (Vec<_>, Vec<_>)) =
        (all(before, &places.old), all(after, &places.new));
    pairing.by_address(&(old.0, new.0));
    // Where tables have had one name, their slots can be paired once the tables are.
    pairing.by_address(&(old.1, new.1));
    // What is left may have moved between a constructor and a statement of its own.
    let loose = std::mem::take(&mut pairing.loose);
    pairing.by_address(&loose);
    pairing.pairs
}

struct Pairing<'a> {
    old: Side<'a>,
    new: Side<'a>,
    places: &'a Places<'a>,
    pairs: Pairs,
    /// Slots that have found no partner.
    loose: Group<SlotId>,
}

impl<'a> Pairing<'a> {
    fn by_address(&mut self, (old, new): &Group<SlotId>) {
        let Places {
            old: these,
            new: those,
        } = self.places;
        let before = |&slot: &SlotId| candidate(self.old, slot, these, |it| it);
        let after = |&slot: &SlotId| candidate(self.new, slot, those, |it| self.pairs.common(it));
        let all: Group<_> = (
            old.iter().map(before).collect(),
            new.iter().map(after).collect(),
        );
        // Of identical assignments, the last is the one whose value the game has.
        let backwards = |some: &[Candidate<'a>]| some.iter().rev().copied().collect();
        for doubt in self
            .pairs
            .join_alike(&(backwards(&all.0), backwards(&all.1)))
        {
            self.pairs.join_in_order(&doubt);
        }
        let rest = self.pairs.unpaired(&all);
        if !rest.0.is_empty() {
            groups(&all, |slot| slot.label)
                .iter()
                .for_each(|group| self.uncover(group));
        }
        self.descend(&all, |slot| slot.id);
    }

    /// Deleting the last of several assignments to a place is an edit, back to the one before.
    fn uncover(&mut self, (old, new): &Group<Candidate>) {
        let certain = |outline: &Outline, slot: &&Candidate| {
            outline.statements[outline.slots[slot.id].statement]
                .guard
                .is_none()
        };
        let old = old.last().filter(|slot| certain(self.old.outline, slot));
        let new = new.last().filter(|slot| certain(self.new.outline, slot));
        if let Some((old, new)) = old
            .zip(new)
            .filter(|(old, _)| self.pairs.successor(old.id).is_none())
            .filter(|(old, _)| !self.places.old.is_table(old.id))
            .filter(|(_, new)| {
                !matches!(
                    self.new.outline.slots[new.id].init,
                    Init::Computed { pure: false, .. }
                )
            })
        {
            self.pairs.release(new.id);
            self.pairs.join(old.id, new.id);
        }
    }

    /// Goes into the tables that have been paired, and sets the unpaired slots aside.
    fn descend<T>(&mut self, (old, new): &Group<T>, id: impl Fn(&T) -> SlotId) {
        self.loose.0.extend(
            old.iter()
                .map(&id)
                .filter(|&slot| self.pairs.successor(slot).is_none()),
        );
        for slot in new.iter().map(&id) {
            match self.pairs.old(slot) {
                Some(old) => self.fields(old, slot),
                None => self.loose.1.push(slot),
            }
        }
    }

    fn fields(&mut self, old: SlotId, new: SlotId) {
        let (before, after) = (self.old.outline, self.new.outline);
        let is_leaf = before.slots[old].end == old + 1 && after.slots[new].end == new + 1;
        if is_leaf || before.slots[old].hash != after.slots[new].hash {
            return;
        }
        let mut all = (keyed(before, old), keyed(after, new));
        let same_keys = all
            .0
            .iter()
            .map(|field| field.1)
            .eq(all.1.iter().map(|field| field.1));
        if same_keys {
            self.pairs.join_in_order(&all);
        } else {
            for mut group in groups(&all, |&(_, key)| key) {
                // Of two fields with one key, the later counts.
                group.0.reverse();
                group.1.reverse();
                self.pairs.join_in_order(&group);
            }
        }
        let rows = (before.list(old), after.list(new));
        if let Some(aligned) = lists::align(self.old, self.new, &rows) {
            rows.1.iter().for_each(|&row| self.pairs.release(row));
            for (old, new) in aligned.iter() {
                self.pairs.join(rows.0[old], rows.1[new]);
                self.fields(rows.0[old], rows.1[new]);
            }
            let is_named = |outline: &Outline, field| {
                !matches!(
                    outline.key(field).map(|key| key.form),
                    Some(KeyForm::Position(_))
                )
            };
            all.0.retain(|&(field, _)| is_named(before, field));
            all.1.retain(|&(field, _)| is_named(after, field));
        }
        self.descend(&all, |&(field, _)| field);
    }
}

fn keyed(outline: &Outline, table: SlotId) -> Vec<(SlotId, Hash)> {
    let key = |field| Some((field, outline.key(field)?.hash));
    outline.fields(table).filter_map(key).collect()
}

fn candidate<'a>(
    Side { outline, code }: Side<'a>,
    id: SlotId,
    places: &Addresses,
    number: impl Fn(SlotId) -> usize,
) -> Candidate<'a> {
    let slot = &outline.slots[id];
    let guard = outline.statements[slot.statement].guard;
    let is_function = matches!(slot.init, Init::Function(_));
    let mut body = outline.with_bodies(slot.text, slot.value);
    let mut context = mix(guard.map_or(0, |guard| guard.hash), is_function.into());
    let mut text = slot.value;
    if places.is_table(id) {
        // One `s = {}` is told from the next by where it is stored, and then by what fills it.
        let next = outline.history.around(id).1.first();
        let end = next.map_or(outline.statements.len(), |&it| outline.slots[it].statement);
        let name = outline.addresses(&slot.path).last();
        let is_inside = |path: &Path| outline.addresses(path).any(|it| Some(it) == name);
        let is_whole = |read: &Read| outline.addresses(&read.path).last() == name;
        let mut is_unbroken = true;
        for statement in &outline.statements[slot.statement..end] {
            let reads = outline.reads_in(statement.span);
            let mut assigned = outline.outermost(statement.slots());
            let uses = reads.iter().any(|read| is_inside(&read.path))
                || assigned.any(|it| is_inside(&outline.slots[it].path));
            is_unbroken &= uses;
            if uses {
                body = mix(body, statement.hash);
            }
            if is_unbroken {
                text.end = statement.span.end;
            }
            if reads.iter().any(is_whole) {
                context = mix(context, statement.hash);
            }
        }
    }
    Candidate {
        id,
        label: mix(
            places.of(id),
            places.table(id).map_or(0, |it| number(it) as Hash + 1),
        ),
        context,
        body,
        text: text.of(code),
    }
}
