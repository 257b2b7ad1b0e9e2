//! What is particular to Lua 5.4.

#[allow(warnings, clippy::all, clippy::undocumented_unsafe_blocks)]
pub mod layout;

use std::mem::swap;

use layout::{
    AGEBITS, CIST_C, CallInfo, G_OLD0, G_SURVIVAL, GCObject, KGC_INC, LUA_TUPVAL, Proto, TString,
    TValue, UpVal, global_State, lua_State,
};

use super::heap::{Heap, array, array_mut};

pub const NUMBER: i32 = 504;
/// What a searcher puts before the places that it tried.
pub const MISS_PREFIX: &str = "";

/// # Safety
/// `state` is a live thread.
pub unsafe fn version_of(state: *mut mlua::ffi::lua_State) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { mlua::ffi::lua_version(state) as i32 }
}

pub fn is_lua(call: &CallInfo) -> bool {
    u32::from(call.callstatus) & CIST_C == 0
}

/// The stack slot of the function that `call` runs.
pub fn function_slot(_thread: &lua_State, call: *const CallInfo) -> *mut TValue {
    // SAFETY: `call` is a frame of the thread, and a live stack position is a pointer.
    unsafe { (*call).func.p.cast() }
}

/// The highest slot in use.
pub fn top_slot(thread: &lua_State) -> *mut TValue {
    // SAFETY: a live stack position is a pointer, and the base frame's function lies below it.
    unsafe { thread.top.p.sub(1).cast() }
}

pub fn string_start(string: *const TString) -> *const u8 {
    string
        .wrapping_byte_add(std::mem::offset_of!(TString, contents))
        .cast()
}

/// Whether two booleans with the same tag are equal. The tag holds the value.
pub fn same_boolean(_: &TValue, _: &TValue) -> bool {
    true
}

pub fn closed_upvalue(heap: Heap, value: TValue) -> mlua::Result<*mut UpVal> {
    let upvalue: *mut UpVal = heap.object(LUA_TUPVAL as u8, size_of::<UpVal>())?;
    // SAFETY: it was just allocated. It is white, so it needs no barrier.
    unsafe {
        (*upvalue).u.value = value;
        (*upvalue).v.p = &raw mut (*upvalue).u.value;
    }
    Ok(upvalue)
}

pub fn upvalue_slot(upvalue: &UpVal) -> *mut TValue {
    // SAFETY: it is an offset only in the middle of a stack's reallocation.
    unsafe { upvalue.v.p }
}

/// Counts one more closure that holds `upvalue`. The collector does that here.
pub fn retain(_: &mut UpVal) {}

/// In generational mode, an object that an old one points to must grow old too.
pub fn inherit_age(owner: &GCObject, target: &mut GCObject) {
    if u32::from(owner.marked) & AGEBITS > G_SURVIVAL {
        target.marked = target.marked & !(AGEBITS as u8) | G_OLD0 as u8;
    }
}

pub fn is_incremental(global: &global_State) -> bool {
    u32::from(global.gckind) == KGC_INC
}

pub fn copy_lines(heap: Heap, from: &Proto, to: &mut Proto) -> mlua::Result<()> {
    // SAFETY: a prototype's arrays have the sizes that it states.
    unsafe {
        (to.lineinfo, to.sizelineinfo) = heap.copy(array(from.lineinfo, from.sizelineinfo))?;
        (to.abslineinfo, to.sizeabslineinfo) =
            heap.copy(array(from.abslineinfo, from.sizeabslineinfo))?;
    }
    Ok(())
}

pub fn same_lines(one: &Proto, other: &Proto) -> bool {
    // SAFETY: a prototype's arrays have the sizes that it states.
    let lines = |proto: &Proto| unsafe {
        let anchors = array(proto.abslineinfo, proto.sizeabslineinfo).iter();
        (
            array(proto.lineinfo, proto.sizelineinfo),
            anchors.map(|anchor| (anchor.pc, anchor.line)),
        )
    };
    let (one, other) = (lines(one), lines(other));
    one.0 == other.0 && one.1.eq(other.1)
}

pub fn swap_lines(one: &mut Proto, other: &mut Proto) {
    swap(&mut one.lineinfo, &mut other.lineinfo);
    swap(&mut one.sizelineinfo, &mut other.sizelineinfo);
    swap(&mut one.abslineinfo, &mut other.abslineinfo);
    swap(&mut one.sizeabslineinfo, &mut other.sizeabslineinfo);
}

/// Moves the instructions down the file. All but a few are relative to `linedefined`.
pub fn shift_lines(proto: &mut Proto, by: i32) {
    // SAFETY: a prototype's arrays have the sizes that it states.
    for anchor in unsafe { array_mut(proto.abslineinfo, proto.sizeabslineinfo) } {
        anchor.line += by;
    }
}
