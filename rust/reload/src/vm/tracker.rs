//! Knows which threads exist and which old prototypes still do, by sitting in front of the allocator.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::ptr;
use std::rc::Rc;

use mlua::{Lua, ffi};
use rustc_hash::{FxHashMap, FxHashSet};

use super::check;
use super::heap::{self, Heap};
use super::version::layout::{Proto, lua_State};

/// What Lua passes as the old size of a new thread's block.
const THREAD: usize = ffi::LUA_TTHREAD as usize;

/// Enough threads for their cache misses to overlap, and few enough to stay in the cache.
const BATCH: usize = 64;

pub struct Tracker {
    inner: ffi::lua_Alloc,
    inner_data: *mut c_void,
    /// The size of a thread's block, and the place of the thread in it. Hosts can change both.
    thread_size: Cell<usize>,
    thread_offset: Cell<usize>,
    threads: RefCell<Blocks>,
    /// Each followed prototype with its serial number, which tells it from a later one at its address.
    prototypes: RefCell<FxHashMap<*mut c_void, u64>>,
    serial: Cell<u64>,
    /// The main thread, until the tracker is taken out.
    main: Cell<Option<*mut ffi::lua_State>>,
}

/// A set of blocks that is quickest when, as in a sweep, the newest leave first.
#[derive(Default)]
struct Blocks {
    young: Vec<*mut c_void>,
    old: FxHashSet<*mut c_void>,
}

impl Blocks {
    fn remove(&mut self, block: *mut c_void) {
        while let Some(newest) = self.young.pop() {
            if newest == block {
                return;
            }
            self.old.insert(newest);
        }
        self.old.remove(&block);
    }

    fn iter(&self) -> impl Iterator<Item = *mut c_void> {
        self.young.iter().chain(&self.old).copied()
    }
}

/// A prototype that the collector is free to take.
#[derive(Clone, Copy)]
pub struct WeakPrototype(*mut Proto, u64);

/// Takes the tracker out when the state closes, before a loaded library's code goes away.
struct Guard(Rc<Tracker>);

impl Drop for Guard {
    fn drop(&mut self) {
        self.0.remove();
    }
}

impl Tracker {
    /// Checks that the VM is one that we know, and starts to track it.
    pub fn install(lua: &Lua) -> mlua::Result<Rc<Self>> {
        check::vm(lua)?;
        let mut inner_data = ptr::null_mut();
        // SAFETY: the VM has been checked and is open.
        let (heap, inner) = unsafe {
            (
                Heap::of(lua.state()),
                ffi::lua_getallocf(lua.state(), &mut inner_data),
            )
        };
        let main = heap.global().mainthread;
        let tracker = Rc::new(Self {
            inner,
            inner_data,
            thread_size: Cell::new(0),
            thread_offset: Cell::new(0),
            threads: RefCell::default(),
            prototypes: RefCell::default(),
            serial: Cell::new(0),
            main: Cell::new(Some(main.cast())),
        });
        // SAFETY: the allocator owns one count of the tracker until `remove`.
        unsafe {
            ffi::lua_setallocf(
                main.cast(),
                allocate,
                Rc::into_raw(tracker.clone()).cast_mut().cast(),
            )
        };
        let guard = lua.create_any_userdata(Guard(tracker.clone()))?;
        lua.set_named_registry_value("luahotfix.tracker", guard)?;

        let sample = lua.create_thread(lua.load("").into_function()?)?;
        let sample = sample.to_pointer().addr();
        let offset = |block: *mut c_void| {
            sample
                .checked_sub(block.addr())
                .filter(|&offset| offset < tracker.thread_size.get())
        };
        let offset = tracker.threads.borrow().iter().find_map(offset);
        let offset = offset.ok_or_else(|| check::mismatch("how threads are allocated"))?;
        tracker.thread_offset.set(offset);

        // The one pass over the heap: for the coroutines that were made before we came.
        tracker.threads.take();
        let mut object = heap.global().allgc;
        // SAFETY: the list holds every thread but perhaps the main one, and no Lua runs meanwhile.
        while let Some(header) = unsafe { object.as_ref() } {
            if usize::from(header.tt) == THREAD && object != main.cast() {
                tracker
                    .threads
                    .borrow_mut()
                    .old
                    .insert(object.wrapping_byte_sub(offset).cast());
            }
            object = header.next;
        }
        Ok(tracker)
    }

    /// Stops tracking. Nothing can be reloaded afterwards.
    pub fn remove(&self) {
        let Some(main) = self.main.take() else { return };
        let mut data = ptr::null_mut();
        // SAFETY: the guard gets here before the state is freed. If another allocator has come to sit
        // in front of ours, it still calls us, so we stay, and so does its count.
        unsafe {
            ffi::lua_getallocf(main, &mut data);
            if ptr::eq(data.cast(), self) {
                ffi::lua_setallocf(main, self.inner, self.inner_data);
                Rc::decrement_strong_count(data.cast::<Self>());
            }
        }
    }

    /// The heap of `lua`, if that is the tracked state and its allocations still come through here.
    pub(super) fn heap(&self, lua: &Lua) -> mlua::Result<Heap> {
        let (state, size) = (lua.state(), self.thread_size.get());
        let main = self
            .main
            .get()
            .ok_or_else(|| mlua::Error::runtime("the Lua state is closing"))?;
        let mut data = ptr::null_mut();
        // SAFETY: `lua` is open. The block is asked for and given back as a thread's would be.
        let (heap, seen) = unsafe {
            let allocate = ffi::lua_getallocf(state, &mut data);
            let seen = ptr::eq(data.cast(), self) || {
                let block = allocate(data, ptr::null_mut(), THREAD, size);
                let seen = self.threads.borrow().young.last() == Some(&block);
                allocate(data, block, if block.is_null() { 0 } else { size }, 0);
                seen
            };
            (Heap::of(state), seen)
        };
        if seen && heap.global().mainthread == main.cast() {
            return Ok(heap);
        }
        Err(mlua::Error::runtime(
            "the host has replaced the allocator of this Lua state",
        ))
    }

    /// Visits the threads that are not known to be garbage, a batch at a time. `visit` must not
    /// allocate in the Lua state.
    pub(super) fn threads(&self, heap: Heap, mut visit: impl FnMut(&[*mut lua_State])) {
        let (blocks, offset) = (self.threads.borrow(), self.thread_offset.get());
        let mut all = blocks
            .iter()
            .map(|block| block.wrapping_byte_add(offset).cast::<lua_State>());
        let mut batch = vec![heap.global().mainthread];
        while !batch.is_empty() {
            batch
                .iter()
                .for_each(|&thread| heap::warm(thread.cast::<[u8; 40]>()));
            // SAFETY: a block leaves the set when it is freed.
            batch.retain(|&thread| !unsafe { heap.is_dead(thread) });
            visit(&batch);
            batch.clear();
            batch.extend(all.by_ref().take(BATCH));
        }
    }

    pub(super) fn follow(&self, proto: *mut Proto) -> WeakPrototype {
        self.serial.set(self.serial.get() + 1);
        let mut prototypes = self.prototypes.borrow_mut();
        WeakPrototype(
            proto,
            *prototypes.entry(proto.cast()).or_insert(self.serial.get()),
        )
    }

    pub(super) fn find(&self, &WeakPrototype(proto, serial): &WeakPrototype) -> Option<*mut Proto> {
        (self.prototypes.borrow().get(&proto.cast()) == Some(&serial)).then_some(proto)
    }

    pub fn is_allocated(&self, weak: &WeakPrototype) -> bool {
        self.find(weak).is_some()
    }

    #[inline(never)]
    unsafe extern "C" fn notice(&self, block: *mut c_void, old: usize, new: usize) -> *mut c_void {
        // SAFETY: this passes on a call that Lua made.
        let result = unsafe { (self.inner)(self.inner_data, block, old, new) };
        if block.is_null() {
            if old == THREAD && self.thread_size.get() == 0 {
                self.thread_size.set(new);
            }
            if old == THREAD && new == self.thread_size.get() && !result.is_null() {
                self.threads.borrow_mut().young.push(result);
            }
        } else if new == 0 {
            if old == self.thread_size.get() {
                self.threads.borrow_mut().remove(block);
            }
            if old == size_of::<Proto>() && self.serial.get() != 0 {
                self.prototypes.borrow_mut().remove(&block);
            }
        }
        result
    }
}

/// Every allocation of the game comes through here, so nearly all leave by a tail call.
unsafe extern "C" fn allocate(
    data: *mut c_void,
    block: *mut c_void,
    old: usize,
    new: usize,
) -> *mut c_void {
    // SAFETY: `data` is the tracker that `install` gave a count to, and the call is Lua's own.
    unsafe {
        let tracker = &*data.cast::<Tracker>();
        if (old == THREAD) | (old == size_of::<Proto>()) | (old == tracker.thread_size.get()) {
            return tracker.notice(block, old, new);
        }
        (tracker.inner)(tracker.inner_data, block, old, new)
    }
}
