//! Lua functions that the engine can call later. Each has a proxy object, since a delegate can name nothing else.
//!
//! A callback is one owner, function and signature, so the same pair always finds the same proxy. A reload keeps a
//! function's identity, so it runs the new code and still matches. It lives until its owner dies, or until it has
//! left every delegate that it was added to.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::call_lua::Receiver;
use super::engine::{Object, Pinned, Signature, Slot, Type, Weak};
use super::lua::{Index, Kind, Ref, Stack};
use super::{ffi, marshal, objects};

/// Where a callback has been put: an object's address, and the offset of a delegate in it.
pub type Site = (usize, u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    owner: usize,
    function: usize,
    signature: usize,
}

struct Callback {
    key: Key,
    owner: Weak,
    function: Ref,
    signature: Rc<Signature>,
    proxy: Pinned,
    sites: BTreeSet<Site>,
    /// Whether it has gone where we cannot see it leave, such as to a timer.
    escaped: bool,
}

#[derive(Default)]
pub struct Callbacks {
    by_proxy: FxHashMap<usize, Callback>,
    by_key: FxHashMap<Key, usize>,
    by_owner: BTreeSet<(usize, usize)>,
    by_site: BTreeSet<(Site, usize)>,
}

/// What is needed to run a callback.
pub struct Target {
    pub owner: Receiver,
    pub function: Ref,
    pub signature: Rc<Signature>,
}

/// An owner and a function, as a script gave them.
pub struct Listener {
    owner: Object,
    function: Index,
    signature: Rc<Signature>,
}

impl Listener {
    pub fn new(
        stack: Stack,
        owner: Object,
        function: Index,
        signature: Rc<Signature>,
    ) -> Result<Self, String> {
        if stack.kind(function) != Kind::Function {
            return Err(marshal::expected("a function", stack, function));
        }
        Ok(Self {
            owner,
            function,
            signature,
        })
    }

    /// Reads the owner at `index`, and the function after it, for a delegate of type `ty`.
    pub fn read(stack: Stack, index: Index, ty: &Type) -> Result<Self, String> {
        let owner = objects::live(stack, index).map_err(|error| format!("the owner: {error}"))?;
        Self::new(stack, owner, index + 1, signature_of(ty)?)
    }

    fn key(&self, stack: Stack) -> Key {
        Key {
            owner: self.owner.address(),
            function: stack.identity(self.function),
            signature: self
                .signature
                .reflected()
                .map_or(Rc::as_ptr(&self.signature) as usize, |it| it.0.address()),
        }
    }

    pub fn find(&self, stack: Stack) -> Option<Object> {
        let callbacks = stack.state().callbacks.borrow();
        let proxy = callbacks.by_key.get(&self.key(stack))?;
        Some(callbacks.by_proxy[proxy].proxy.object)
    }

    /// The proxy, noted as being at `site`, or as having escaped.
    pub fn place(self, stack: Stack, site: Option<Site>) -> Result<Object, String> {
        stack.state().check_open()?;
        let key = self.key(stack);
        let proxy = match self.find(stack) {
            Some(known) => known,
            None => {
                Object::from_engine(ffi::MakeProxy(&self.owner)).ok_or("no proxy could be made")?
            }
        };
        let callbacks = &mut *stack.state().callbacks.borrow_mut();
        callbacks.by_key.insert(key, proxy.address());
        callbacks.by_owner.insert((key.owner, proxy.address()));
        let callback = callbacks
            .by_proxy
            .entry(proxy.address())
            .or_insert_with(|| Callback {
                key,
                owner: self.owner.weak(),
                function: stack.keep_copy(self.function),
                signature: self.signature.clone(),
                proxy: proxy.pin(),
                sites: BTreeSet::new(),
                escaped: false,
            });
        callback.signature = self.signature;
        callback.escaped |= site.is_none();
        callback.sites.extend(site);
        callbacks
            .by_site
            .extend(site.map(|site| (site, proxy.address())));
        Ok(proxy)
    }
}

pub fn signature_of(ty: &Type) -> Result<Rc<Signature>, String> {
    let function = ty
        .of
        .and_then(Weak::get)
        .ok_or("the delegate's signature has been unloaded")?;
    Ok(Signature::of(function))
}

/// Reads `{owner, function}` into a delegate.
pub fn read_pair(stack: Stack, table: Index, to: Slot) -> Result<(), String> {
    stack.get_item(table, 1);
    stack.get_item(table, 2);
    to.bind(Some(
        Listener::read(stack, stack.top() - 1, to.ty)?.place(stack, None)?,
    ));
    Ok(())
}

impl Callbacks {
    /// Nothing if the owner has been destroyed.
    pub fn target(&self, proxy: usize) -> Option<Target> {
        let callback = self.by_proxy.get(&proxy)?;
        let signature = match callback.signature.is_current() {
            true => callback.signature.clone(),
            false => Signature::of(callback.signature.function_now()?),
        };
        Some(Target {
            owner: Receiver::Object(callback.owner.get()?),
            function: callback.function,
            signature,
        })
    }

    fn release(&mut self, stack: Stack, proxy: usize) {
        let Some(callback) = self.by_proxy.remove(&proxy) else {
            return;
        };
        self.by_key.remove(&callback.key);
        self.by_owner.remove(&(callback.key.owner, proxy));
        for site in callback.sites {
            self.by_site.remove(&(site, proxy));
        }
        stack.release(callback.function);
        ffi::RetireProxy(&callback.proxy.object);
    }

    fn leave(&mut self, stack: Stack, site: Site, proxy: usize) {
        self.by_site.remove(&(site, proxy));
        if let Some(callback) = self.by_proxy.get_mut(&proxy)
            && callback.sites.remove(&site)
            && callback.sites.is_empty()
            && !callback.escaped
        {
            self.release(stack, proxy);
        }
    }

    fn between(&self, first: Site, last: Site) -> Vec<(Site, usize)> {
        self.by_site
            .range((first, 0)..=(last, usize::MAX))
            .copied()
            .collect()
    }
}

/// The proxies at a site.
pub fn at(stack: Stack, site: Site) -> Vec<Object> {
    let callbacks = stack.state().callbacks.borrow();
    let found = callbacks.between(site, site).into_iter();
    found
        .map(|(_, proxy)| callbacks.by_proxy[&proxy].proxy.object)
        .collect()
}

pub fn leave(stack: Stack, site: Site, proxy: Object) {
    stack
        .state()
        .callbacks
        .borrow_mut()
        .leave(stack, site, proxy.address());
}

/// Follows the deletion of an owner, or of an object that has delegates.
pub fn forget(stack: Stack, address: usize) {
    let mut callbacks = stack.state().callbacks.borrow_mut();
    while let Some(&(_, proxy)) = callbacks
        .by_owner
        .range((address, 0)..=(address, usize::MAX))
        .next()
    {
        callbacks.release(stack, proxy);
    }
    for (site, proxy) in callbacks.between((address, 0), (address, u32::MAX)) {
        callbacks.leave(stack, site, proxy);
    }
}

pub fn close(stack: Stack) {
    let mut callbacks = stack.state().callbacks.borrow_mut();
    while let Some(&(_, proxy)) = callbacks.by_owner.first() {
        callbacks.release(stack, proxy);
    }
}
