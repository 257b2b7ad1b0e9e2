//! The process's one table of hooks. Classes are shared by every Lua state, so their hooks are too.

use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::rc::{Rc, Weak};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::classify::{Member, Site};
use crate::binding::Signature;
use crate::bridge;
use crate::engine::{Id, outcome};

/// A place where calls go to our thunk. Dropping it puts the class back as it was.
pub struct Hook {
    site: Site,
    /// The `UFunction` that runs the thunk: the site's function, or an alias of it.
    entry: Id,
}

/// What a thunk needs. A running call holds this and not the hook, which may come out beneath it.
#[derive(Clone)]
pub struct Route {
    pub function: Id,
    pub signature: Rc<Signature>,
}

struct Table {
    by_site: FxHashMap<Site, Weak<Hook>>,
    by_entry: FxHashMap<Id, Route>,
}

thread_local! {
    static TABLE: ManuallyDrop<RefCell<Table>> = const {
        ManuallyDrop::new(RefCell::new(Table {
            by_site: FxHashMap::with_hasher(FxBuildHasher),
            by_entry: FxHashMap::with_hasher(FxBuildHasher),
        }))
    };
}

/// Hooks every place that `member` needs, sharing the hooks that exist.
pub fn hold(member: Member) -> Result<Vec<Rc<Hook>>, String> {
    let existing = |site| TABLE.with(|table| table.borrow().by_site.get(&site)?.upgrade());
    member
        .sites()
        .map(|site| existing(site).map_or_else(|| install(site), Ok))
        .collect()
}

#[inline]
pub fn route(entry: Id) -> Option<Route> {
    TABLE.with(|table| table.borrow().by_entry.get(&entry).cloned())
}

fn install(site: Site) -> Result<Rc<Hook>, String> {
    let (function, entry) = match site {
        Site::InPlace(function) => {
            outcome(bridge::HookInPlace(function.0))?;
            (function, function)
        }
        Site::Alias { class, function } => {
            let mut entry = 0;
            outcome(bridge::AddAlias(class.0, function.0, &mut entry))?;
            (function, Id(entry))
        }
    };
    let signature = Signature::of(entry.get().expect("a function that was just hooked exists"));
    let hook = Rc::new(Hook { site, entry });
    TABLE.with(|table| {
        let mut table = table.borrow_mut();
        table.by_site.insert(site, Rc::downgrade(&hook));
        table.by_entry.insert(
            entry,
            Route {
                function,
                signature,
            },
        );
    });
    Ok(hook)
}

impl Drop for Hook {
    fn drop(&mut self) {
        TABLE.with(|table| {
            let mut table = table.borrow_mut();
            table.by_site.remove(&self.site);
            table.by_entry.remove(&self.entry);
        });
        bridge::RemoveHook(self.entry.0);
    }
}
