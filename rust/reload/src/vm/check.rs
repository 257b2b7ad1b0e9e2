//! Refuses a VM whose structs are not those that bindgen described.
//!
//! Each pointer is compared with one that the public API gives before anything is read through it.

use std::ptr;

use mlua::{Function, Lua, ffi};

use super::heap::{self, Heap, array};
use super::version::layout::{OP_CLOSURE, OP_GETUPVAL, POS_OP, SIZE_OP, lua_State};
use super::version::{self, function_slot};

const PROBE: &str = "local held = {}
return function(a, b)
  return held, function() end, 0x123456789A, 0.1, 'probe'
end";

pub fn mismatch(part: &str) -> mlua::Error {
    let (major, minor) = (version::NUMBER / 100, version::NUMBER % 100);
    mlua::Error::runtime(format!(
        "luahotfix needs an unmodified Lua {major}.{minor}, and this one differs in {part}"
    ))
}

pub fn vm(lua: &Lua) -> mlua::Result<()> {
    // SAFETY: the state is open.
    if unsafe { version::version_of(lua.state()) } != version::NUMBER {
        return Err(mismatch("its version"));
    }
    let probe: Function = lua.load(PROBE).eval()?;
    let mut differing = None;
    // SAFETY: the probe is the only argument, and no destructor is live if memory runs out.
    unsafe {
        lua.exec_raw::<()>(&probe, |state| {
            differing = if !state_matches(state) {
                Some("the layout of its state")
            } else if !collector_matches(state) {
                Some("the layout of its collector")
            } else if !function_matches(state) {
                Some("the layout of its functions")
            } else {
                None
            }
        })?;
    }
    differing.map_or(Ok(()), |part| Err(mismatch(part)))
}

/// # Safety
/// `state` is running a C function that has one Lua closure as its argument.
unsafe fn state_matches(state: *mut ffi::lua_State) -> bool {
    // SAFETY: every Lua's thread is larger than the fields read here.
    unsafe {
        let thread = &*state.cast::<lua_State>();
        let mut frame = std::mem::zeroed::<version::layout::lua_Debug>();
        if ffi::lua_getstack(state, 0, (&raw mut frame).cast()) == 0 || frame.i_ci != thread.ci {
            return false;
        }
        let argument = version::top_slot(thread);
        if function_slot(thread, thread.ci).wrapping_add(1) != argument
            || version::is_lua(&*thread.ci)
        {
            return false;
        }
        let mut base = thread.ci;
        while !(*base).previous.is_null() {
            base = (*base).previous;
        }
        let closure = heap::closure_in(&*argument).map(|closure| closure.cast_const().cast());
        if closure != Some(ffi::lua_topointer(state, -1))
            || !ptr::eq(base, &raw const thread.base_ci)
        {
            return false;
        }
        let mut data = ptr::null_mut();
        let allocator = ffi::lua_getallocf(state, &mut data) as usize;
        ffi::lua_rawgeti(state, ffi::LUA_REGISTRYINDEX, ffi::LUA_RIDX_MAINTHREAD);
        let main = ffi::lua_tothread(state, -1);
        ffi::lua_pop(state, 1);
        let heap = Heap::of(state);
        let global = heap.global();
        let counted = ffi::lua_gc(state, ffi::LUA_GCCOUNT, 0) as isize;
        global.frealloc.map(|f| f as usize) == Some(allocator)
            && global.ud == data
            && global.mainthread == main.cast()
            // The count is -1 inside a finalizer.
            && (counted < 0 || (global.totalbytes + global.GCdebt) >> 10 == counted)
    }
}

/// # Safety
/// `state` matches, and is running a C function.
unsafe fn collector_matches(state: *mut ffi::lua_State) -> bool {
    // SAFETY: only the objects that are pushed here are read, and no destructor is live.
    unsafe {
        let pushed = || heap::object_in(&*version::top_slot(&*state.cast()));
        let heap = Heap::of(state);
        // A step of the collector can come between making an object and looking at it.
        let newest_is_first = (0..8).any(|_| {
            ffi::lua_createtable(state, 0, 0);
            let is_first =
                heap.global().allgc == pushed() && heap.global().currentwhite == (*pushed()).marked;
            ffi::lua_pop(state, 1);
            is_first
        });
        ffi::lua_pushstring(state, c"not enough memory".as_ptr());
        let ends_in_place = heap.global().memerrmsg == pushed().cast();
        ffi::lua_pop(state, 1);
        newest_is_first && ends_in_place
    }
}

/// # Safety
/// The probe is on top of the stack of a state that matches.
unsafe fn function_matches(state: *mut ffi::lua_State) -> bool {
    // SAFETY: the counts are checked before the arrays that they describe are read.
    unsafe {
        let closure = ffi::lua_topointer(state, -1).cast_mut().cast();
        let [held] = heap::upvalues(closure) else {
            return false;
        };
        if ffi::lua_upvalueid(state, -1, 1) != held.cast() {
            return false;
        }
        let proto = &*(*closure).p;
        let counts = (
            proto.numparams,
            proto.sizeupvalues,
            proto.sizek,
            proto.sizep,
            proto.sizelocvars,
        );
        if counts != (2, 1, 3, 1, 2) || (proto.linedefined, proto.lastlinedefined) != (2, 4) {
            return false;
        }
        let opcodes = array(proto.code, 2)
            .iter()
            .map(|instruction| instruction >> POS_OP & ((1 << SIZE_OP) - 1));
        let constants = array(proto.k, 3);
        opcodes.eq([OP_GETUPVAL, OP_CLOSURE])
            && constants[0].value_.i == 0x12_3456_789A
            && constants[1].value_.n == 0.1
            && heap::bytes(heap::object_in(&constants[2]).cast()) == b"probe"
            && heap::bytes((*proto.upvalues).name) == b"held"
            && heap::bytes(array(proto.locvars, 2)[1].varname) == b"b"
    }
}
