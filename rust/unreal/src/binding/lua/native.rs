//! The door through which Lua calls the binding: no panic leaves it, and errors leave it as strings.

use std::ffi::{CStr, c_int};

use mlua::ffi::{self, lua_State};

use super::Stack;
use crate::binding::{latent, lifetime};

/// The number of results, or an error message.
pub type Answer = Result<c_int, String>;
pub type Native = ffi::lua_CFunction;

const YIELD: c_int = -1;
const RAISE: c_int = -2;

/// The chunk names of the binding's own Lua start with this. Errors point at the script that called them.
const OWN_CHUNK: &[u8] = b"=UnLua";

/// Makes a `lua_CFunction` of a function, or of a closure that captures nothing.
pub fn native<F: Fn(Stack) -> Answer + Copy>(_body: F) -> Native {
    const { assert!(size_of::<F>() == 0) };
    enter::<F>
}

/// Suspends the coroutine once the native function has returned. `latent::resumed` then gets the ticket.
pub fn yield_to_engine(stack: Stack, ticket: i32) -> Answer {
    stack.push_integer(ticket.into());
    Ok(YIELD)
}

unsafe extern "C-unwind" fn enter<F: Fn(Stack) -> Answer + Copy>(lua: *mut lua_State) -> c_int {
    // SAFETY: `F` has no bytes, and `native` was given one. Lua calls this with a running thread.
    unsafe { run(lua, std::mem::zeroed::<F>()) }
}

unsafe extern "C-unwind" fn resume(
    lua: *mut lua_State,
    _: c_int,
    ticket: ffi::lua_KContext,
) -> c_int {
    // SAFETY: Lua calls this with a running thread.
    unsafe { run(lua, |stack| latent::resumed(stack, ticket as i32)) }
}

#[inline(always)]
unsafe fn run(lua: *mut lua_State, body: impl Fn(Stack) -> Answer + Copy) -> c_int {
    // SAFETY: these functions exist only in a state where the binding is installed.
    let stack = unsafe { Stack::new(lua) };
    let answer = crate::guard::catch("a call from Lua", || {
        lifetime::settle();
        body(stack).unwrap_or_else(|message| push_error(stack, &message))
    });
    match answer.unwrap_or_else(|| push_error(stack, "internal error in LuaHotfix: see the log")) {
        // SAFETY: the message is on the stack, and nothing here has a destructor.
        RAISE => unsafe { ffi::lua_error(lua) },
        YIELD => {
            let ticket = stack.integer(-1).unwrap_or_default() as ffi::lua_KContext;
            stack.set_top(0);
            // SAFETY: the caller checked that the thread can yield, and nothing here has a destructor.
            unsafe { ffi::lua_yieldk(lua, 0, ticket, Some(resume)) }
        }
        results => results,
    }
}

#[cold]
fn push_error(stack: Stack, message: &str) -> c_int {
    stack.set_top(0);
    stack.push_str(&(script_position(stack).unwrap_or_default() + message));
    RAISE
}

/// The file and line of the nearest caller that is a script.
fn script_position(stack: Stack) -> Option<String> {
    // SAFETY: zero is a valid `lua_Debug`, and Lua fills in the strings that are read.
    unsafe {
        let mut frame: ffi::lua_Debug = std::mem::zeroed();
        for level in 1..8 {
            if ffi::lua_getstack(stack.raw(), level, &mut frame) == 0 {
                break;
            }
            ffi::lua_getinfo(stack.raw(), c"Sl".as_ptr(), &mut frame);
            if frame.currentline > 0
                && !CStr::from_ptr(frame.source)
                    .to_bytes()
                    .starts_with(OWN_CHUNK)
            {
                let file = CStr::from_ptr(frame.short_src.as_ptr()).to_string_lossy();
                return Some(format!("{file}:{}: ", frame.currentline));
            }
        }
    }
    None
}

/// The message handler of every call into Lua.
pub(super) unsafe extern "C-unwind" fn traceback(lua: *mut lua_State) -> c_int {
    // SAFETY: a handler has the error at index 1. A `__tostring` that raises skips no destructor here.
    unsafe {
        let message = ffi::luaL_tolstring(lua, 1, std::ptr::null_mut());
        ffi::luaL_traceback(lua, lua, message, 1);
    }
    1
}
