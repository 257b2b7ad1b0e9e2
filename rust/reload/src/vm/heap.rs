//! Allocation and the write barrier, by the collector's own rules.
//!
//! Lua exports neither. Nothing here runs the collector or raises a Lua error.

use std::ffi::c_int;
use std::ptr;

use mlua::ffi;

use super::version::layout::{
    BIT_ISCOLLECTABLE, BLACKBIT, GCObject, GCSatomic, LClosure, LUA_TPROTO, Proto, TString, TValue,
    UpVal, WHITE0BIT, WHITE1BIT, global_State, lua_State,
};
use super::version::{self, string_start};

const WHITE: u8 = 1 << WHITE0BIT | 1 << WHITE1BIT;
const BLACK: u8 = 1 << BLACKBIT;

/// The bits of a tag that give the basic type. The two above them give the variant.
const BASIC_TYPE: u8 = 0x0F;
/// A Lua closure is the first variant of a function, and a short string the first of a string.
pub const LUA_CLOSURE: u8 = ffi::LUA_TFUNCTION as u8;
const SHORT_STRING: u8 = ffi::LUA_TSTRING as u8;

/// The memory of one open Lua state.
#[derive(Clone, Copy)]
pub struct Heap(*mut global_State);

impl Heap {
    /// # Safety
    /// `state` is a thread of a checked VM, which stays open while the result is used.
    pub unsafe fn of(state: *mut ffi::lua_State) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { (*state.cast::<lua_State>()).l_G })
    }

    pub fn global(&self) -> &global_State {
        // SAFETY: the state is open, and callers let go of this before Lua runs.
        unsafe { &*self.0 }
    }

    fn allocate(self, tag: u8, size: usize) -> mlua::Result<*mut u8> {
        let global = self.global();
        // SAFETY: this is the call that Lua makes for a new block, and it is counted as Lua counts it.
        unsafe {
            let block = global.frealloc.map_or(ptr::null_mut(), |f| {
                f(global.ud, ptr::null_mut(), tag.into(), size)
            });
            if block.is_null() {
                return Err(mlua::Error::MemoryError("not enough memory".into()));
            }
            (*self.0).GCdebt += size as isize;
            block.write_bytes(0, size);
            Ok(block.cast())
        }
    }

    /// An array for a prototype to own. An empty one is null.
    pub fn zeroed<T>(self, count: usize) -> mlua::Result<*mut T> {
        match count {
            0 => Ok(ptr::null_mut()),
            _ => Ok(self.allocate(0, count * size_of::<T>())?.cast()),
        }
    }

    /// A copy of `items` for a prototype to own, with its size.
    pub fn copy<T: Copy>(self, items: &[T]) -> mlua::Result<(*mut T, c_int)> {
        let (copy, count) = (self.zeroed::<T>(items.len())?, items.len() as c_int);
        // SAFETY: `copy` was just allocated with that length.
        unsafe { array_mut(copy, count) }.copy_from_slice(items);
        Ok((copy, count))
    }

    /// # Safety
    /// `items` came from [`Heap::zeroed`] with that count, and nothing points to it any more.
    pub unsafe fn free<T>(self, items: *mut T, count: usize) {
        let (global, size) = (self.global(), count * size_of::<T>());
        if let Some(reallocate) = global.frealloc {
            // SAFETY: the caller's promise.
            unsafe {
                reallocate(global.ud, items.cast(), size, 0);
                (*self.0).GCdebt -= size as isize;
            }
        }
    }

    /// A new white object with all its fields zero, which the collector can already free.
    pub fn object<T>(self, tag: u8, size: usize) -> mlua::Result<*mut T> {
        let object = self.allocate(tag, size)?.cast::<GCObject>();
        // SAFETY: every object starts with this header, and a new one goes first in the list.
        unsafe {
            (*object).tt = tag;
            (*object).marked = (*self.0).currentwhite & WHITE;
            (*object).next = (*self.0).allgc;
            (*self.0).allgc = object;
        }
        Ok(object.cast())
    }

    pub fn prototype(self) -> mlua::Result<*mut Proto> {
        self.object(LUA_TPROTO as u8, size_of::<Proto>())
    }

    /// A closure with room for `count` upvalues, all null.
    pub fn closure(self, proto: *mut Proto, count: u8) -> mlua::Result<*mut LClosure> {
        let size =
            std::mem::offset_of!(LClosure, upvals) + usize::from(count) * size_of::<*mut UpVal>();
        let closure: *mut LClosure = self.object(LUA_CLOSURE, size)?;
        // SAFETY: it was just allocated, and both fields lie before the upvalues.
        unsafe { ((*closure).p, (*closure).nupvalues) = (proto, count) };
        Ok(closure)
    }

    /// Whether an object is garbage that the sweep has not reached. What it points to may be freed.
    ///
    /// # Safety
    /// `object` is still allocated.
    pub unsafe fn is_dead<T>(self, object: *const T) -> bool {
        // SAFETY: the caller's promise.
        let marked = unsafe { (*object.cast::<GCObject>()).marked };
        marked & WHITE & !self.global().currentwhite != 0
    }

    /// Tells the collector that `owner` now points to `target`.
    ///
    /// # Safety
    /// Both are alive. `target` is null, a string, a closure or a prototype.
    pub unsafe fn barrier<T>(self, owner: *mut Proto, target: *mut T) {
        let (owner, target) = (owner.cast::<GCObject>(), target.cast::<GCObject>());
        // SAFETY: the caller's promise. C closures keep their list link where Lua closures do.
        unsafe {
            if (*owner).marked & BLACK == 0 || target.is_null() || (*target).marked & WHITE == 0 {
                return;
            }
            let global = &mut *self.0;
            if u32::from(global.gcstate) > GCSatomic {
                if version::is_incremental(global) {
                    (*owner).marked = (*owner).marked & !BLACK | global.currentwhite & WHITE;
                }
                return;
            }
            (*target).marked &= !WHITE;
            version::inherit_age(&*owner, &mut *target);
            let link = match (*target).tt & BASIC_TYPE {
                SHORT_STRING => return (*target).marked |= BLACK,
                LUA_CLOSURE => &raw mut (*target.cast::<LClosure>()).gclist,
                _ => &raw mut (*target.cast::<Proto>()).gclist,
            };
            (*link, global.gray) = (global.gray, target);
        }
    }
}

/// The value's type as Lua's API names it, whatever its variant.
pub fn basic_type(value: &TValue) -> c_int {
    (value.tt_ as u32 & u32::from(BASIC_TYPE)) as c_int
}

/// # Safety
/// `items` has `count` elements, or is null with none, for as long as the result is used.
pub unsafe fn array<'a, T>(items: *const T, count: c_int) -> &'a [T] {
    if count == 0 {
        &[]
    } else {
        // SAFETY: the caller's promise.
        unsafe { std::slice::from_raw_parts(items, count as usize) }
    }
}

/// # Safety
/// As for [`array`], and nothing else reads them meanwhile.
pub unsafe fn array_mut<'a, T>(items: *mut T, count: c_int) -> &'a mut [T] {
    if count == 0 {
        &mut []
    } else {
        // SAFETY: the caller's promise.
        unsafe { std::slice::from_raw_parts_mut(items, count as usize) }
    }
}

/// # Safety
/// `closure` is a Lua closure that stays alive while the result is used.
pub unsafe fn upvalues<'a>(closure: *mut LClosure) -> &'a mut [*mut UpVal] {
    // SAFETY: the array at the end of a closure has the length that the closure states.
    unsafe {
        array_mut(
            (&raw mut (*closure).upvals).cast(),
            (*closure).nupvalues.into(),
        )
    }
}

/// Gives `closure` one of its upvalues.
///
/// # Safety
/// `closure` is new, `index` is one of its empty upvalues, and `upvalue` is alive.
pub unsafe fn share(closure: *mut LClosure, index: usize, upvalue: *mut UpVal) {
    // SAFETY: the caller's promise. A new closure is white, so it needs no barrier.
    unsafe {
        version::retain(&mut *upvalue);
        upvalues(closure)[index] = upvalue;
    }
}

/// # Safety
/// `string` is null, or stays alive while the result is used.
pub unsafe fn bytes<'a>(string: *const TString) -> &'a [u8] {
    // SAFETY: the caller's promise. The tag says which of the two lengths is in use.
    unsafe {
        let length = match string.as_ref() {
            None => return &[],
            Some(header) if header.tt == SHORT_STRING => header.shrlen.into(),
            Some(header) => header.u.lnglen,
        };
        std::slice::from_raw_parts(string_start(string), length)
    }
}

/// The object that `value` points to, or null.
pub fn object_in(value: &TValue) -> *mut GCObject {
    match value.tt_ as u32 & BIT_ISCOLLECTABLE {
        0 => ptr::null_mut(),
        // SAFETY: the tag says that this is the field in use.
        _ => unsafe { value.value_.gc },
    }
}

/// The Lua closure in `value`, if it is one.
pub fn closure_in(value: &TValue) -> Option<*mut LClosure> {
    let tag = u32::from(LUA_CLOSURE) | BIT_ISCOLLECTABLE;
    (value.tt_ as u32 == tag).then(|| object_in(value).cast())
}

pub fn closure_value(closure: *mut LClosure) -> TValue {
    TValue {
        value_: version::layout::Value { gc: closure.cast() },
        tt_: (u32::from(LUA_CLOSURE) | BIT_ISCOLLECTABLE) as _,
    }
}

/// Pushes a closure.
///
/// # Safety
/// The stack has a free slot, and no collection has run since `closure` was last reachable or new.
pub unsafe fn push(state: *mut ffi::lua_State, closure: *mut LClosure) {
    // SAFETY: the caller's promise. Stacks need no barrier.
    unsafe {
        ffi::lua_pushnil(state);
        *version::top_slot(&*state.cast()) = closure_value(closure);
    }
}

/// The closure behind a handle, if it is a Lua function.
pub fn closure_of(
    lua: &mlua::Lua,
    function: &mlua::Function,
) -> mlua::Result<Option<*mut LClosure>> {
    let mut closure = None;
    // SAFETY: the argument is on top of the stack, and nothing here raises an error.
    unsafe {
        lua.exec_raw::<()>(function, |state| {
            closure = closure_in(&*version::top_slot(&*state.cast()))
        })?
    };
    Ok(closure)
}

/// Anchors the closure that `make` allocates, before the collector can run.
pub fn new_function(
    lua: &mlua::Lua,
    make: impl FnOnce(Heap) -> mlua::Result<*mut LClosure>,
) -> mlua::Result<mlua::Function> {
    let mut outcome = Ok(());
    // SAFETY: a C function has free slots, and `make` runs no Lua, so nothing here raises an error.
    let function = unsafe {
        lua.exec_raw((), |state| {
            outcome = make(Heap::of(state)).map(|closure| push(state, closure))
        })
    };
    outcome.and(function)
}

/// Starts to bring both ends of an object into the cache.
pub fn warm<T>(object: *const T) {
    for byte in [
        object.cast::<i8>(),
        object.wrapping_add(1).cast::<i8>().wrapping_sub(1),
    ] {
        // SAFETY: a prefetch reads nothing and cannot fault.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            std::arch::x86_64::_mm_prefetch(byte, std::arch::x86_64::_MM_HINT_T0);
        }
        // SAFETY: as above.
        #[cfg(target_arch = "aarch64")]
        unsafe {
            std::arch::asm!("prfm pldl1keep, [{}]", in(reg) byte, options(nostack, readonly, preserves_flags));
        }
    }
}
