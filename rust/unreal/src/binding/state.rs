//! What the binding keeps for one Lua state, and the two ways across the border.
//!
//! Nothing here stays borrowed while Lua allocates or the engine runs, since either may call back in.

use std::cell::{Cell, OnceCell, RefCell};
use std::ptr::NonNull;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::lua::{Index, Ref, Stack, Value};
use super::{Host, callbacks, input, latent, lifetime, members, metatables, objects};

/// How deep calls from the engine into Lua may nest. Each level takes several engine frames of native stack.
const MAX_DEPTH: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Open,
    /// The session has ended, but finalizers may still run.
    Closed,
    /// The Lua state has been freed.
    Gone,
}

pub struct State {
    pub lua: mlua::WeakLua,
    pub phase: Cell<Phase>,
    pub host: RefCell<Option<Rc<dyn Host>>>,
    /// The thread that last called the engine. Calls back into Lua go on it, so Lua counts their depth.
    thread: Cell<Stack>,
    depth: Cell<u32>,
    /// The table of Lua functions that the binding calls, from `scripts`.
    pub hooks: OnceCell<Ref>,
    pub objects: RefCell<objects::Objects>,
    pub classes: RefCell<members::Classes>,
    pub metatables: RefCell<metatables::Metatables>,
    /// The values owned by Lua that can point to objects.
    pub holders: RefCell<FxHashSet<NonNull<Value>>>,
    pub callbacks: RefCell<callbacks::Callbacks>,
    pub waiting: RefCell<latent::Waiting>,
    pub input: RefCell<input::Receivers>,
}

struct Defer<F: FnMut()>(F);

impl<F: FnMut()> Drop for Defer<F> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0();
    }
}

impl State {
    pub fn new(lua: &mlua::Lua, main: Stack, host: Rc<dyn Host>) -> Self {
        Self {
            lua: lua.weak(),
            phase: Cell::new(Phase::Open),
            host: RefCell::new(Some(host)),
            thread: Cell::new(main),
            depth: Cell::new(0),
            hooks: OnceCell::new(),
            objects: RefCell::default(),
            classes: RefCell::default(),
            metatables: RefCell::default(),
            holders: RefCell::default(),
            callbacks: RefCell::default(),
            waiting: RefCell::default(),
            input: RefCell::default(),
        }
    }

    pub fn host(&self) -> Result<Rc<dyn Host>, String> {
        self.host.borrow().clone().ok_or_else(closed)
    }

    pub fn check_open(&self) -> Result<(), String> {
        (self.phase.get() == Phase::Open)
            .then_some(())
            .ok_or_else(closed)
    }

    /// From the engine into Lua. The stack is put back afterwards.
    #[inline(always)]
    pub fn enter<R>(&self, body: impl FnOnce(Stack) -> Result<R, String>) -> Result<R, String> {
        let depth = self.depth.get();
        if depth >= MAX_DEPTH {
            return Err(format!(
                "runaway recursion: calls between Lua and the engine are nested {MAX_DEPTH} deep"
            ));
        }
        self.check_open()?;
        lifetime::settle();
        let stack = self.thread.get();
        stack.reserve(24)?;
        let top = stack.top();
        self.depth.set(depth + 1);
        let _restore = Defer(|| {
            self.depth.set(depth);
            stack.set_top(top);
        });
        body(stack)
    }

    /// Runs housekeeping that has no caller to fail to, if the Lua state still exists.
    pub fn maintain(&self, body: impl FnOnce(Stack)) {
        lifetime::settle();
        let stack = self.thread.get();
        if self.phase.get() != Phase::Gone && stack.reserve(24).is_ok() {
            let top = stack.top();
            let _restore = Defer(|| stack.set_top(top));
            body(stack);
        }
    }
}

fn closed() -> String {
    "this Lua state has been closed".into()
}

impl Stack {
    /// From Lua into engine code that may call Lua again, or move any value.
    #[inline(always)]
    pub fn leave<R>(self, body: impl FnOnce() -> Result<R, String>) -> Result<R, String> {
        self.refuse_in_finalizer()?;
        let state = self.state();
        let before = state.thread.replace(self);
        let _restore = Defer(|| {
            state.thread.set(before);
            lifetime::settle();
        });
        body()
    }

    /// Pushes a field of the hooks table, and gives its index.
    pub fn push_hook(self, name: &str) -> Index {
        self.push_ref(*self.state().hooks.get().expect("set at install"));
        let at = self.top();
        self.get_field(at, name);
        self.collapse(at);
        at
    }

    /// Calls a hook with what `arguments` pushes, and leaves its first result.
    pub fn call_hook(
        self,
        name: &str,
        arguments: impl FnOnce() -> Result<(), String>,
    ) -> Result<Index, String> {
        self.reserve(16)?;
        let at = self.push_hook(name);
        arguments()?;
        self.call(self.top() - at, 0)?;
        self.set_top(at);
        Ok(at)
    }
}
