//! Keeps alive every prototype that one transaction handles.

use std::cell::{Cell as Counter, OnceCell};
use std::marker::PhantomData;

use mlua::{Function, Lua, Value};
use rustc_hash::FxHashMap;

use super::heap::{self, Heap, array, array_mut};
use super::version::layout::Proto;
use super::{Cell, Prototype, Tracker, WeakPrototype};

pub struct Workshop<'a> {
    pub lua: &'a Lua,
    pub tracker: &'a Tracker,
    pub(super) heap: Heap,
    /// How many children each prototype must keep for the interpreter's C frames.
    pub(super) pinned: OnceCell<FxHashMap<*mut Proto, usize>>,
    /// A prototype without code, whose children are those being kept. Unused places are null.
    shelf: *mut Proto,
    used: Counter<usize>,
    _anchor: Function,
}

impl<'a> Workshop<'a> {
    pub fn new(lua: &'a Lua, tracker: &'a Tracker) -> mlua::Result<Self> {
        let heap = tracker.heap(lua)?;
        let mut shelf = std::ptr::null_mut();
        let anchor = heap::new_function(lua, |heap| {
            shelf = heap.prototype()?;
            heap.closure(shelf, 0)
        })?;
        let (pinned, used) = Default::default();
        Ok(Self {
            lua,
            tracker,
            heap,
            pinned,
            shelf,
            used,
            _anchor: anchor,
        })
    }

    /// # Safety
    /// `proto` is alive, or no collection has run since it was allocated.
    pub(super) unsafe fn keep(&self, proto: *mut Proto) -> mlua::Result<Prototype<'_>> {
        let used = self.used.get();
        // SAFETY: the anchor keeps the shelf alive, and its array came from the heap.
        unsafe {
            let shelf = &mut *self.shelf;
            if used == shelf.sizep as usize {
                let room = (2 * used).max(64);
                let larger = self.heap.zeroed(room)?;
                array_mut(larger, used as i32).copy_from_slice(array(shelf.p, shelf.sizep));
                self.heap.free(shelf.p, used);
                (shelf.p, shelf.sizep) = (larger, room as i32);
            }
            *shelf.p.add(used) = proto;
            self.heap.barrier(self.shelf, proto);
        }
        self.used.set(used + 1);
        Ok(Prototype(proto, PhantomData))
    }

    pub fn prototype(&self, function: &Function) -> mlua::Result<Prototype<'_>> {
        let closure = heap::closure_of(self.lua, function)?;
        let closure = closure.ok_or_else(|| mlua::Error::runtime("not a Lua function"))?;
        // SAFETY: `function` keeps the closure and its prototype alive.
        unsafe { self.keep((*closure).p) }
    }

    /// The prototype, unless it has become garbage.
    pub fn revive(&self, weak: &WeakPrototype) -> mlua::Result<Option<Prototype<'_>>> {
        // SAFETY: the tracker knows that it is allocated. Garbage that the collector has not yet
        // condemned is whole, and may be pointed to again.
        unsafe {
            let alive = self
                .tracker
                .find(weak)
                .filter(|&proto| !self.heap.is_dead(proto));
            alive.map(|proto| self.keep(proto)).transpose()
        }
    }

    pub fn downgrade(&self, prototype: Prototype) -> WeakPrototype {
        self.tracker.follow(prototype.0)
    }

    /// Whether `value` is a closure of that prototype.
    pub fn is_instance(&self, value: &Value, weak: &WeakPrototype) -> mlua::Result<bool> {
        let closure = value
            .as_function()
            .map(|function| heap::closure_of(self.lua, function));
        // SAFETY: `value` keeps the closure alive.
        let proto = closure
            .transpose()?
            .flatten()
            .map(|closure| unsafe { (*closure).p });
        Ok(proto.is_some() && proto == self.tracker.find(weak))
    }

    /// A closure of `prototype` over `cells`, one per upvalue.
    pub fn closure(&self, prototype: Prototype, cells: &[&Cell]) -> mlua::Result<Function> {
        let cells: Vec<_> = cells.iter().copied().map(Some).collect();
        self.partial_closure(prototype, &cells)
    }

    /// The same, but the result must never be called if a cell is missing.
    pub(super) fn partial_closure(
        &self,
        prototype: Prototype,
        cells: &[Option<&Cell>],
    ) -> mlua::Result<Function> {
        assert_eq!(cells.len(), prototype.descriptors().len());
        heap::new_function(self.lua, |heap| {
            let closure = heap.closure(prototype.0, cells.len() as u8)?;
            for (index, cell) in cells.iter().enumerate() {
                if let Some(cell) = cell {
                    // SAFETY: the closure is new, and a cell keeps its upvalue alive.
                    unsafe { heap::share(closure, index, cell.upvalue()) };
                }
            }
            Ok(closure)
        })
    }
}
