//! The process's one table of hooks. Classes are shared by every Lua state, so their hooks are too.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::classify::{Member, Site};
use crate::binding::{GameThread, Signature};
use crate::bridge;
use crate::engine::{Id, outcome};

/// A place where calls go to our thunk. Dropping it puts the class back as it was.
pub struct Hook {
    site: Site,
    /// The `UFunction` that runs the thunk: the site's function, or an alias of it.
    entry: Id,
    address: usize,
}

/// What a thunk needs. A running call holds this and not the hook, which may come out beneath it.
#[derive(Clone)]
pub struct Route {
    entry: Id,
    pub function: Id,
    pub signature: Rc<Signature>,
}

static HOOKS: GameThread<RefCell<FxHashMap<Site, Weak<Hook>>>> =
    GameThread::new(RefCell::new(FxHashMap::with_hasher(FxBuildHasher)));

/// Keyed by the entry's address, which is quicker to come by than its id. A later function at a collected one's
/// address runs our thunk only once it has been hooked, and that replaces the route.
static ROUTES: GameThread<RefCell<FxHashMap<usize, Route>>> =
    GameThread::new(RefCell::new(FxHashMap::with_hasher(FxBuildHasher)));

/// Hooks every place that `member` needs, sharing the hooks that exist.
pub fn hold(member: Member) -> Result<Vec<Rc<Hook>>, String> {
    let existing = |site| HOOKS.borrow().get(&site)?.upgrade();
    member
        .sites()
        .map(|site| existing(site).map_or_else(|| install(site), Ok))
        .collect()
}

#[inline(always)]
pub fn route(entry_address: usize) -> Option<Route> {
    ROUTES.borrow().get(&entry_address).cloned()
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
    let object = entry.get().expect("a function that was just hooked exists");
    // An alias has the same parameters, under the name of a class that no user knows.
    let (address, signature) = (
        object.address(),
        Signature::of(function.get().unwrap_or(object)),
    );
    let hook = Rc::new(Hook {
        site,
        entry,
        address,
    });
    HOOKS.borrow_mut().insert(site, Rc::downgrade(&hook));
    ROUTES.borrow_mut().insert(
        address,
        Route {
            entry,
            function,
            signature,
        },
    );
    Ok(hook)
}

impl Drop for Hook {
    fn drop(&mut self) {
        HOOKS.borrow_mut().remove(&self.site);
        if route(self.address).is_some_and(|route| route.entry == self.entry) {
            ROUTES.borrow_mut().remove(&self.address);
        }
        bridge::RemoveHook(self.entry.0);
    }
}
