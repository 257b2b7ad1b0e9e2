//! What the session needs to know about a module: its parents, and the functions that it has through them.

use mlua::{Function, Table, Value};
use rustc_hash::FxHashSet;

/// How many levels of `Super` are followed. It also ends a chain that loops.
pub(super) const MAX_LINEAGE: usize = 64;

/// The module, then its `Super`, and so on.
pub fn lineage(module: &Table) -> Vec<Table> {
    let parent = |module: &Table| module.raw_get::<Table>("Super").ok();
    std::iter::successors(Some(module.clone()), parent)
        .take(MAX_LINEAGE)
        .collect()
}

/// The functions that `self` finds in the module and its parents. A nearer field of any type hides a farther one.
pub fn functions(module: &Table) -> Vec<(String, Function)> {
    let mut seen = FxHashSet::default();
    let mut found = Vec::new();
    for level in lineage(module) {
        for (key, value) in level.pairs::<Value, Value>().flatten() {
            if let Some(name) = key.as_string().and_then(|key| key.to_str().ok())
                && seen.insert(name.to_owned())
                && let Value::Function(function) = value
            {
                found.push((name.to_owned(), function));
            }
        }
    }
    found
}

/// Why a function with this name will not be called as it is in UnLua, if so.
pub fn unsupported(name: &str) -> Option<String> {
    let feature = if name.ends_with("_RPC") {
        "network RPCs"
    } else if name.starts_with("AnimNotify_") {
        "animation notifies"
    } else {
        return None;
    };
    Some(format!(
        "{name} will not be called: {feature} are not supported yet"
    ))
}
