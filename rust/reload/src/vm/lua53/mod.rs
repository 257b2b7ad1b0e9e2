//! What is particular to Lua 5.3.
//!
//! Its prototypes cache their last closure. That stays right, since descriptors never change.

#[allow(warnings, clippy::all, clippy::undocumented_unsafe_blocks)]
pub mod layout;

use std::mem::swap;

use layout::{
    CIST_LUA, CallInfo, GCObject, Proto, TString, TValue, UTString, UpVal, global_State, lua_State,
};

use super::heap::{Heap, array, array_mut};

pub const NUMBER: i32 = 503;
/// What a searcher puts before the places that it tried.
pub const MISS_PREFIX: &str = "\n\t";

/// # Safety
/// `state` is a live thread.
pub unsafe fn version_of(state: *mut mlua::ffi::lua_State) -> i32 {
    // SAFETY: the caller's promise. Lua 5.3 returns the address of a static.
    unsafe { *mlua::ffi::lua_version(state) as i32 }
}

pub fn is_lua(call: &CallInfo) -> bool {
    u32::from(call.callstatus) & CIST_LUA != 0
}

/// The stack slot of the function that `call` runs.
pub fn function_slot(thread: &lua_State, call: *const CallInfo) -> *mut TValue {
    // SAFETY: `call` is a frame of the thread.
    let frame = unsafe { &*call };
    if i32::from(thread.status) == mlua::ffi::LUA_YIELD && std::ptr::eq(thread.ci, call) {
        // A yield borrows `func` to hide the frame's values, and keeps the real one here.
        return thread.stack.wrapping_byte_offset(frame.extra);
    }
    frame.func
}

/// The highest slot in use.
pub fn top_slot(thread: &lua_State) -> *mut TValue {
    thread.top.wrapping_sub(1)
}

pub fn string_start(string: *const TString) -> *const u8 {
    string.wrapping_byte_add(size_of::<UTString>()).cast()
}

/// Whether two booleans are equal.
pub fn same_boolean(one: &TValue, other: &TValue) -> bool {
    // SAFETY: the caller has checked the tags.
    unsafe { one.value_.b == other.value_.b }
}

/// The caller must give the result to a closure at once, which then owns it.
pub fn closed_upvalue(heap: Heap, value: TValue) -> mlua::Result<*mut UpVal> {
    let upvalue: *mut UpVal = heap.zeroed(1)?;
    // SAFETY: it was just allocated.
    unsafe {
        (*upvalue).u.value = value;
        (*upvalue).v = &raw mut (*upvalue).u.value;
    }
    Ok(upvalue)
}

pub fn upvalue_slot(upvalue: &UpVal) -> *mut TValue {
    upvalue.v
}

/// Counts one more closure that holds `upvalue`.
pub fn retain(upvalue: &mut UpVal) {
    upvalue.refcount += 1;
}

/// There are no generations.
pub fn inherit_age(_: &GCObject, _: &mut GCObject) {}

pub fn is_incremental(_: &global_State) -> bool {
    true
}

fn lines(proto: &Proto) -> &[i32] {
    // SAFETY: a prototype's arrays have the sizes that it states.
    unsafe { array(proto.lineinfo, proto.sizelineinfo) }
}

pub fn copy_lines(heap: Heap, from: &Proto, to: &mut Proto) -> mlua::Result<()> {
    (to.lineinfo, to.sizelineinfo) = heap.copy(lines(from))?;
    Ok(())
}

pub fn same_lines(one: &Proto, other: &Proto) -> bool {
    lines(one) == lines(other)
}

pub fn swap_lines(one: &mut Proto, other: &mut Proto) {
    swap(&mut one.lineinfo, &mut other.lineinfo);
    swap(&mut one.sizelineinfo, &mut other.sizelineinfo);
}

/// Moves the instructions down the file.
pub fn shift_lines(proto: &mut Proto, by: i32) {
    // SAFETY: a prototype's arrays have the sizes that it states.
    for line in unsafe { array_mut(proto.lineinfo, proto.sizelineinfo) } {
        *line += by;
    }
}
