//! Reading prototypes, and the few changes made to ones that have not run yet.

use std::marker::PhantomData;

use mlua::{Function, Lua, ffi};

use super::heap::{self, Heap, array, array_mut};
use super::version::layout::{Proto, TValue, Upvaldesc};
use super::version::{shift_lines, top_slot};
use crate::instrument::MARKER;

/// A prototype that the workshop `'w` keeps alive.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Prototype<'w>(pub(super) *mut Proto, pub(super) PhantomData<&'w ()>);

/// Where a new closure finds one of its upvalues.
#[derive(Clone, Copy)]
pub struct Descriptor<'w>(pub(super) Upvaldesc, PhantomData<&'w ()>);

impl<'w> Prototype<'w> {
    /// Callers let go of the result before anything changes the prototype.
    pub(super) fn raw(&self) -> &Proto {
        // SAFETY: the workshop keeps it alive.
        unsafe { &*self.0 }
    }

    pub(super) fn child_pointers(&self) -> &[*mut Proto] {
        // SAFETY: a prototype's arrays have the sizes that it states.
        unsafe { array(self.raw().p, self.raw().sizep) }
    }

    pub(super) fn code(&self) -> &[u32] {
        // SAFETY: as above.
        unsafe { array(self.raw().code, self.raw().sizecode) }
    }

    pub(super) fn constants(&self) -> &[TValue] {
        // SAFETY: as above.
        unsafe { array(self.raw().k, self.raw().sizek) }
    }

    /// A body that is exchanged stays in the workshop, so these live as long as their parent.
    pub fn children(&self) -> impl DoubleEndedIterator<Item = Prototype<'w>> {
        self.child_pointers()
            .iter()
            .map(|&child| Prototype(child, PhantomData))
    }

    /// Every function inside this one, in the order in which they start.
    pub fn descendants(self) -> Vec<Prototype<'w>> {
        let mut found = Vec::new();
        let mut waiting: Vec<_> = self.children().rev().collect();
        while let Some(next) = waiting.pop() {
            waiting.extend(next.children().rev());
            found.push(next);
        }
        found
    }

    pub fn descriptors(self) -> impl ExactSizeIterator<Item = Descriptor<'w>> + Clone {
        // SAFETY: a prototype's arrays have the sizes that it states, and this one never changes.
        let all = unsafe { array(self.raw().upvalues, self.raw().sizeupvalues) };
        all.iter()
            .map(|&descriptor| Descriptor(descriptor, PhantomData))
    }

    /// Moves a function that was just compiled, and those inside it, down the file.
    pub fn move_down(self, lines: u32) {
        for function in self.descendants().into_iter().chain([self]) {
            // SAFETY: the workshop keeps it alive, and only line numbers change.
            let proto = unsafe { &mut *function.0 };
            proto.linedefined += lines as i32;
            proto.lastlinedefined += lines as i32;
            shift_lines(proto, lines as i32);
        }
    }

    /// Replaces the marker among this function's constants by `callback`.
    pub fn plant(self, lua: &Lua, callback: &Function) -> mlua::Result<()> {
        let is_marker = |constant: &TValue| {
            let is_string = heap::basic_type(constant) == ffi::LUA_TSTRING;
            // SAFETY: it is a string that the prototype keeps alive.
            is_string && unsafe { heap::bytes(heap::object_in(constant).cast()) } == MARKER
        };
        // SAFETY: the callback is on top of the stack. The marker is only ever loaded into a register,
        // which works for any value, and the collector marks constants of any type.
        unsafe {
            lua.exec_raw(callback, |state| {
                let callback = *top_slot(&*state.cast());
                let constants = array_mut(self.raw().k, self.raw().sizek).iter_mut();
                constants
                    .filter(|constant| is_marker(constant))
                    .for_each(|constant| *constant = callback);
                Heap::of(state).barrier(self.0, heap::object_in(&callback));
            })
        }
    }
}

impl<'w> Descriptor<'w> {
    pub fn name(&self) -> &'w [u8] {
        // SAFETY: the prototype that it came from keeps the name alive.
        unsafe { heap::bytes(self.0.name) }
    }

    /// The same variable, for a parent whose upvalue `i` is at `positions[i]`.
    pub fn through(mut self, positions: &[u8]) -> Self {
        if self.0.instack == 0 {
            self.0.idx = positions[usize::from(self.0.idx)];
        }
        self
    }
}

impl PartialEq for Descriptor<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.0.instack, self.0.idx) == (other.0.instack, other.0.idx)
    }
}

/// Keeps what a reload will need of a chunk and lets its top-level code go: the children that
/// `wanted` picks, and its `_ENV` as the only upvalue. The result must never be called.
///
/// `callback` takes the place of the chunk's marker.
pub fn shelve(
    lua: &Lua,
    chunk: &Function,
    wanted: &[bool],
    callback: &Function,
) -> mlua::Result<Function> {
    let unexpected = || mlua::Error::runtime("the compiled chunk does not match its source");
    let closure = heap::closure_of(lua, chunk)?.ok_or_else(unexpected)?;
    // SAFETY: `chunk` keeps the closure and its prototype alive.
    let (main, upvalues) = unsafe {
        (
            Prototype((*closure).p, PhantomData),
            heap::upvalues(closure),
        )
    };
    let (&mut [env], true) = (upvalues, main.child_pointers().len() == wanted.len()) else {
        return Err(unexpected());
    };
    main.plant(lua, callback)?;
    let children = main.child_pointers().iter().zip(wanted);
    let children: Vec<_> = children
        .filter_map(|(&child, &wanted)| wanted.then_some(child))
        .collect();
    heap::new_function(lua, |heap| {
        // SAFETY: all that is written to is new and white.
        unsafe {
            let shelf = &mut *heap.prototype()?;
            (shelf.p, shelf.sizep) = heap.copy(&children)?;
            (shelf.upvalues, shelf.sizeupvalues) = (heap.zeroed(1)?, 1);
            let closure = heap.closure(shelf, 1)?;
            heap::share(closure, 0, env);
            Ok(closure)
        }
    })
}
