//! Which modules take part in a reload, and in what order.

use std::rc::Rc;

use mlua::Lua;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::hash::Hash;
use crate::live::{Edit, Module};
use crate::plan::{Dirty, Plan};
use crate::{Failure, compile};

/// Through how many modules in a row an edited constant is followed.
const MOST_ROUNDS: usize = 16;

/// The order of loading, and how many modules in a row had to come before.
type Turn = (u64, usize);

/// Adds an edit for each of `loaded` whose top level read a value that may change, and sorts them all.
pub fn complete<'a>(
    lua: &Lua,
    edits: Vec<Edit>,
    loaded: impl Iterator<Item = &'a Rc<Module>> + Clone,
) -> Result<Vec<Edit>, Failure> {
    let insists = edits.iter().any(|edit| edit.plan.insists);
    let first = |edit: Edit| (edit.module.name.clone(), ((edit.module.order, 0), edit));
    let mut all: FxHashMap<Rc<str>, (Turn, Edit)> = edits.into_iter().map(first).collect();
    let mut exports = FxHashMap::<Hash, (Turn, Rc<str>)>::default();
    for _ in 0..MOST_ROUNDS {
        let known = exports.len();
        for (turn, edit) in all.values() {
            for &address in &edit.plan.exports {
                let name = edit.module.name.clone();
                exports.entry(address).or_insert((*turn, name));
            }
        }
        if exports.len() == known {
            break;
        }
        for module in loaded.clone() {
            let listed = all.get(&module.name);
            let running = module.version();
            let version = listed.map_or(&running, |it| &it.1.plan.new);
            // An edited module keeps its turn, so it can follow only those that come before it.
            let fixed = listed.filter(|it| !it.1.only_follows()).map(|it| it.0);
            let requires = match fixed {
                Some(_) => &version.analysis()?.outline.requires[..],
                None => &[],
            };
            let source = |address: &Hash| {
                let (turn, name) = exports.get(address)?;
                let is_before = fixed.is_none_or(|own| *turn < own)
                    || requires.iter().any(|required| **required == **name);
                is_before.then_some((*address, *turn))
            };
            let imports: Vec<_> = version.imports.iter().filter_map(source).collect();
            if imports.len() <= listed.map_or(0, |it| it.1.plan.dirty.count()) {
                continue;
            }
            let after = imports
                .iter()
                .map(|&(_, (order, depth))| (order, depth + 1));
            let turn = fixed.unwrap_or(after.fold((module.order, 0), Turn::max));
            let dirty = Dirty::after(&module.name, imports.iter().map(|it| it.0));
            let mut plan = Plan::new(running.clone(), version.source.clone(), dirty)?;
            plan.insists = insists;
            let chunk = compile(lua, &plan.new.source)?;
            let module = module.clone();
            all.insert(
                module.name.clone(),
                (
                    turn,
                    Edit {
                        module,
                        plan,
                        chunk,
                    },
                ),
            );
        }
    }
    let turns: FxHashMap<_, _> = all.iter().map(|(name, it)| (name.clone(), it.0)).collect();
    let edits = all.into_values().map(|it| it.1).collect();
    in_require_order(edits, |edit| (turns[&edit.module.name], edit.module.order))
}

/// Sorts by turn, except that a module waits for those that its new text requires.
fn in_require_order(
    mut edits: Vec<Edit>,
    turn: impl Fn(&Edit) -> (Turn, u64),
) -> Result<Vec<Edit>, Failure> {
    edits.sort_unstable_by_key(turn);
    let places: FxHashMap<_, _> = edits
        .iter()
        .enumerate()
        .map(|(place, edit)| (edit.module.name.clone(), place))
        .collect();
    let mut ranks = vec![0; edits.len()];
    let mut seen = FxHashSet::default();
    let mut rank = 0;
    let mut waiting: Vec<_> = (0..edits.len()).rev().map(|place| (place, false)).collect();
    while let Some((place, ready)) = waiting.pop() {
        if ready {
            rank += 1;
            ranks[place] = rank;
        } else if seen.insert(place) {
            waiting.push((place, true));
            let requires = edits[place]
                .plan
                .new
                .analysis()?
                .outline
                .requires
                .iter()
                .rev();
            let required = requires.filter_map(|name| places.get(&**name));
            waiting.extend(
                required
                    .filter(|&&it| !edits[it].only_follows())
                    .map(|&it| (it, false)),
            );
        }
    }
    edits.sort_unstable_by_key(|edit| ranks[places[&edit.module.name]]);
    Ok(edits)
}
