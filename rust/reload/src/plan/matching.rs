//! Pairs old things with new ones, and says where that would be a guess.

use std::hash::Hash as Key;

use rustc_hash::FxHashMap;

use crate::hash::Hash;
use crate::syntax;

/// Above this many look-alikes, their order is all that is compared.
const MOST_COMPARED: usize = 64;

/// A one-to-one relation between the indices of two lists.
#[derive(Debug)]
pub struct Pairs {
    to_new: Vec<Option<u32>>,
    to_old: Vec<Option<u32>>,
}

impl Pairs {
    pub fn new(old: usize, new: usize) -> Self {
        Self {
            to_new: vec![None; old],
            to_old: vec![None; new],
        }
    }

    /// Pairs the two, unless either has a partner.
    pub fn join(&mut self, old: usize, new: usize) -> bool {
        let free = self.to_new[old].is_none() && self.to_old[new].is_none();
        if free {
            (self.to_new[old], self.to_old[new]) = (Some(new as u32), Some(old as u32));
        }
        free
    }

    pub fn release(&mut self, new: usize) {
        if let Some(old) = self.to_old[new].take() {
            self.to_new[old as usize] = None;
        }
    }

    pub fn old(&self, new: usize) -> Option<usize> {
        self.to_old[new].map(|old| old as usize)
    }

    pub fn successor(&self, old: usize) -> Option<usize> {
        self.to_new[old].map(|new| new as usize)
    }

    /// Each old index with its new one, in the new order.
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.to_old.len()).filter_map(|new| Some((self.old(new)?, new)))
    }

    /// A number for a new index that is its partner's, or else no old index's.
    pub fn common(&self, new: usize) -> usize {
        self.old(new).unwrap_or(self.to_new.len() + new)
    }

    /// The members of a group that have no partner yet.
    pub fn unpaired<T: Member>(&self, (old, new): &Group<T>) -> Group<T> {
        let old = old.iter().filter(|item| self.to_new[item.id()].is_none());
        let new = new.iter().filter(|item| self.to_old[item.id()].is_none());
        (old.copied().collect(), new.copied().collect())
    }

    pub fn join_in_order<T: Member>(&mut self, (old, new): &Group<T>) {
        for (old, new) in old.iter().zip(new) {
            self.join(old.id(), new.id());
        }
    }

    /// Pairs those that are the only ones on each side with their key.
    pub fn join_unique<T: Member, K: Key + Eq>(&mut self, all: &Group<T>, key: impl Fn(&T) -> K) {
        for group in groups(&self.unpaired(all), key) {
            if (group.0.len(), group.1.len()) == (1, 1) {
                self.join_in_order(&group);
            }
        }
    }

    /// Pairs candidates that have the same label. Returns the groups that are left in doubt.
    pub fn join_alike<'a>(&mut self, all: &Group<Candidate<'a>>) -> Vec<Group<Candidate<'a>>> {
        let mut doubts = Vec::new();
        for group in groups(all, |candidate| candidate.label) {
            match (group.0.len(), group.1.len()) {
                (0, _) | (_, 0) => {}
                (1, 1) => self.join_in_order(&group),
                _ => doubts.extend(self.tell_apart(&group)),
            }
        }
        doubts
    }

    fn tell_apart<'a>(&mut self, all: &Group<Candidate<'a>>) -> Option<Group<Candidate<'a>>> {
        let unedited = |candidate: &Candidate| (candidate.context, candidate.body);
        if all.0.len() == all.1.len() {
            for (old, new) in all
                .0
                .iter()
                .zip(&all.1)
                .filter(|(old, new)| unedited(old) == unedited(new))
            {
                self.join(old.id, new.id);
            }
        }
        for twins in groups(&self.unpaired(all), unedited) {
            self.join_in_order(&twins);
        }
        self.join_unique(all, |candidate| candidate.context);
        self.join_unique(all, |candidate| candidate.body);
        self.join_similar(&self.unpaired(all));
        let by_context = groups(&self.unpaired(all), |candidate| candidate.context);
        for group in by_context
            .iter()
            .filter(|(old, new)| old.len() == new.len())
        {
            self.join_in_order(group);
        }
        let rest = self.unpaired(all);
        if rest.0.len() == rest.1.len() {
            self.join_in_order(&rest);
            return None;
        }
        Some(rest).filter(|(old, new)| !old.is_empty() && !new.is_empty())
    }

    /// Pairs two that share most of their words, when neither has a close second.
    fn join_similar(&mut self, (old, new): &Group<Candidate>) {
        if old.len().max(new.len()) > MOST_COMPARED {
            return;
        }
        let words = |candidate: &Candidate| {
            let mut words: Vec<_> = syntax::words(candidate.text).collect();
            words.sort_unstable();
            words.dedup();
            words
        };
        let new_words: Vec<_> = new.iter().map(words).collect();
        let row = |old: Vec<Hash>| {
            new_words
                .iter()
                .map(|new| distance(&old, new))
                .collect::<Vec<_>>()
        };
        let distances: Vec<_> = old.iter().map(words).map(row).collect();
        for (i, row) in distances.iter().enumerate() {
            for (j, &near) in row.iter().enumerate().filter(|&(_, &near)| near <= 0.5) {
                let in_row = row
                    .iter()
                    .enumerate()
                    .filter(|&(other, _)| other != j)
                    .map(|(_, &far)| far);
                let in_column = distances
                    .iter()
                    .enumerate()
                    .filter(|&(other, _)| other != i)
                    .map(|(_, row)| row[j]);
                if in_row.chain(in_column).all(|far| far > 2.0 * near + 0.1) {
                    self.join(old[i].id, new[j].id);
                }
            }
        }
    }
}

/// The share of the words of two sorted sets that only one of them has.
fn distance(one: &[Hash], other: &[Hash]) -> f32 {
    let shared = one
        .iter()
        .filter(|word| other.binary_search(word).is_ok())
        .count();
    1.0 - 2.0 * shared as f32 / (one.len() + other.len()).max(1) as f32
}

/// Old members and new members, each in source order.
pub type Group<T> = (Vec<T>, Vec<T>);

pub trait Member: Copy {
    fn id(&self) -> usize;
}

/// An index with a key.
impl<K: Copy> Member for (usize, K) {
    fn id(&self) -> usize {
        self.0
    }
}

#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub id: usize,
    /// Only candidates with the same label can be the same thing.
    pub label: Hash,
    /// What surrounds it.
    pub context: Hash,
    pub body: Hash,
    pub text: &'a [u8],
}

impl Member for Candidate<'_> {
    fn id(&self) -> usize {
        self.id
    }
}

/// Splits a group by key, in the order in which the keys first appear.
pub fn groups<T: Copy, K: Key + Eq>((old, new): &Group<T>, key: impl Fn(&T) -> K) -> Vec<Group<T>> {
    let mut places = FxHashMap::with_capacity_and_hasher(old.len(), Default::default());
    let mut groups: Vec<Group<T>> = Vec::with_capacity(old.len());
    let sides = old
        .iter()
        .map(|item| (item, true))
        .chain(new.iter().map(|item| (item, false)));
    for (item, is_old) in sides {
        let place = *places.entry(key(item)).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Group::default());
        }
        let (old, new) = &mut groups[place];
        if is_old { old } else { new }.push(*item);
    }
    groups
}
