//! Exchanges bodies between prototypes, and leaves every frame in the code that it is running.

use std::collections::hash_map::Entry;
use std::mem::swap;

use mlua::ffi;
use rustc_hash::FxHashMap;

use super::body::Likeness;
use super::heap::{self, Heap};
use super::version::layout::{CallInfo, LClosure, Proto, TValue, lua_State};
use super::{Prototype, Workshop, version};

/// A prototype that closures point to, and one that holds what it should have instead.
/// Doing the same exchange again undoes it.
#[derive(Clone, Copy)]
pub struct Swap<'w> {
    pub(super) live: Prototype<'w>,
    pub(super) spare: Prototype<'w>,
    pub(super) likeness: Likeness,
}

impl Workshop<'_> {
    /// Does all the swaps, or none if memory runs out.
    pub fn exchange(&self, swaps: &[Swap]) -> mlua::Result<()> {
        let mut stand_ins = FxHashMap::default();
        let (mut frames, homes) = self.frames_near(swaps);
        // SAFETY: no Lua runs and nothing is collected from here to the end, so frames stay put and
        // the new closures survive until they are on a stack, which needs no barrier.
        unsafe {
            for (_, closure) in &mut frames {
                if let Some(&home) = homes.get(&(**closure).p) {
                    *closure = match stand_ins.entry(*closure) {
                        Entry::Occupied(known) => *known.get(),
                        Entry::Vacant(new) => *new.insert(stand_in(self.heap, *closure, home)?),
                    };
                }
            }
            for (slot, closure) in frames {
                *slot = heap::closure_value(closure);
            }
        }
        for swap in swaps {
            self.swap_bodies(swap);
        }
        Ok(())
    }

    /// The function slot and the closure of each frame that seems to be in code that is about to
    /// move, and for each prototype the one that will hold its code.
    fn frames_near(
        &self,
        swaps: &[Swap],
    ) -> (
        Vec<(*mut TValue, *mut LClosure)>,
        FxHashMap<*mut Proto, *mut Proto>,
    ) {
        let bodies = swaps
            .iter()
            .filter(|swap| swap.likeness == Likeness::Different);
        let pairs = bodies.flat_map(|swap| [(swap.live, swap.spare), (swap.spare, swap.live)]);
        let (mut ranges, mut homes) = (Vec::new(), FxHashMap::default());
        for (from, to) in pairs {
            ranges.push(from.code().as_ptr_range());
            homes.insert(from.0, to.0);
        }
        let mut slots = Vec::new();
        ranges.sort_unstable_by_key(|range| range.start);
        if !ranges.is_empty() {
            self.lua_frames(
                |_| true,
                |thread, call| {
                    // SAFETY: this is a Lua frame. Its position rules most frames out without
                    // touching their stack or their closure.
                    let position = unsafe { call.u.l.savedpc };
                    let started = ranges.partition_point(|range| range.start <= position);
                    if started > 0 && position <= ranges[started - 1].end {
                        slots.push(version::function_slot(thread, call));
                    }
                },
            );
        }
        // SAFETY: the slot of a Lua frame holds a live Lua closure.
        let with_closure = |slot: *mut TValue| (slot, unsafe { (*slot).value_.gc.cast() });
        (slots.into_iter().map(with_closure).collect(), homes)
    }

    /// How many of its present children `live` must keep in place for frames on the C stack.
    pub(super) fn pinned_children(&self, live: Prototype) -> usize {
        if live.child_pointers().is_empty() {
            return 0;
        }
        let pinned = self.pinned.get_or_init(|| {
            let mut pinned = FxHashMap::default();
            self.lua_frames(
                |thread| i32::from(thread.status) == ffi::LUA_OK,
                |thread, call| {
                    // SAFETY: this is a Lua frame, so it has a live Lua closure.
                    unsafe {
                        let closure =
                            heap::object_in(&*version::function_slot(thread, call)).cast();
                        let cached = (*original(closure).unwrap_or(closure)).p;
                        let most: &mut usize = pinned.entry(cached).or_default();
                        *most = (*most).max((*(*closure).p).sizep as usize);
                    }
                },
            );
            pinned
        });
        pinned.get(&live.0).copied().unwrap_or(0)
    }

    /// Visits one level of a batch of threads at a time, so that their cache misses overlap.
    fn lua_frames(
        &self,
        wanted: impl Fn(&lua_State) -> bool,
        mut visit: impl FnMut(&lua_State, &CallInfo),
    ) {
        let mut level = Vec::new();
        // SAFETY: these threads are alive, and their frames are linked down to their own base.
        self.tracker.threads(self.heap, |batch| unsafe {
            let threads = batch.iter().map(|&thread| &*thread);
            let threads = threads.filter(|thread| wanted(thread) && !thread.ci.is_null());
            level.extend(threads.map(|thread| (thread, thread.ci)));
            while !level.is_empty() {
                level.retain(|&(thread, call)| !std::ptr::eq(call, &raw const thread.base_ci));
                level.iter().for_each(|&(_, call)| heap::warm(call));
                for (thread, call) in &mut level {
                    if version::is_lua(&**call) {
                        visit(thread, &**call);
                    }
                    *call = (**call).previous;
                }
            }
        });
    }

    fn swap_bodies(
        &self,
        Swap {
            live,
            spare,
            likeness,
        }: &Swap,
    ) {
        // SAFETY: the workshop keeps both alive, they are distinct, and the frames have been moved.
        let (one, other) = unsafe { (&mut *live.0, &mut *spare.0) };
        macro_rules! swap_fields {
            ($($field:ident),*) => { $(swap(&mut one.$field, &mut other.$field);)* };
        }
        version::swap_lines(one, other);
        swap_fields!(linedefined, lastlinedefined, source);
        if *likeness == Likeness::Different {
            swap_fields!(numparams, is_vararg, maxstacksize, code, sizecode);
            swap_fields!(k, sizek, p, sizep, locvars, sizelocvars);
        }
        for owner in [live, spare] {
            let constants = owner.constants().iter().map(heap::object_in);
            let children = owner.child_pointers().iter().map(|child| child.cast());
            let names = owner.locals().iter().map(|local| local.varname.cast());
            for target in constants
                .chain(children)
                .chain(names)
                .chain([owner.raw().source.cast()])
            {
                // SAFETY: until now one of the two kept each of these alive.
                unsafe { self.heap.barrier(owner.0, target) };
            }
        }
    }
}

/// A closure over the same variables as `closure`, but of `home`.
///
/// It holds the closure that it stands in for in one extra upvalue, which keeps that alive for an
/// interpreter that has it in a C local, and lets an undo put it back without allocating.
///
/// # Safety
/// `closure` and `home` are alive and have the same descriptors.
unsafe fn stand_in(
    heap: Heap,
    closure: *mut LClosure,
    home: *mut Proto,
) -> mlua::Result<*mut LClosure> {
    // SAFETY: the caller's promise; the stand-in is new.
    unsafe {
        let real = original(closure).unwrap_or(closure);
        if (*real).p == home {
            return Ok(real);
        }
        let shared = heap::upvalues(real);
        let count = u8::try_from(shared.len() + 1).map_err(|_| {
            mlua::Error::runtime(
                "a running function that uses 255 outer variables cannot be changed",
            )
        })?;
        let stand_in = heap.closure(home, count)?;
        for (index, &upvalue) in shared.iter().enumerate() {
            heap::share(stand_in, index, upvalue);
        }
        heap::share(
            stand_in,
            shared.len(),
            version::closed_upvalue(heap, heap::closure_value(real))?,
        );
        Ok(stand_in)
    }
}

/// The closure that `closure` stands in for, if it does.
///
/// # Safety
/// `closure` is a live Lua closure that has been called.
unsafe fn original(closure: *mut LClosure) -> Option<*mut LClosure> {
    // SAFETY: only a stand-in has more upvalues than its prototype describes.
    unsafe {
        let extra = *heap::upvalues(closure).get((*(*closure).p).sizeupvalues as usize)?;
        heap::closure_in(&*version::upvalue_slot(&*extra))
    }
}
