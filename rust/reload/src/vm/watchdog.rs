//! Stops an endless loop in the code that a reload runs.

use std::cell::Cell;
use std::ffi::{CStr, c_int};
use std::time::{Duration, Instant};

use mlua::ffi;
use rustc_hash::FxHashMap;

use super::Workshop;

const INTERVAL: c_int = 1_000;
/// Lua runs this many instructions in about a second.
const MOST_INSTRUCTIONS: u32 = 200_000_000;
/// For loops that spend their time in the host.
const LONGEST: Duration = Duration::from_secs(5);
const MESSAGE: &CStr = c"this ran for too long and was stopped; is it an endless loop?";

thread_local! {
    /// The instructions left, and the deadline.
    static BUDGET: Cell<Option<(u32, Instant)>> = const { Cell::new(None) };
}

type Hook = (Option<ffi::lua_Hook>, c_int, c_int);

/// Watches every thread, and those that they make, until it is dropped.
pub struct Watchdog<'w> {
    workshop: &'w Workshop<'w>,
    /// Hooks of debuggers and profilers, to be put back.
    displaced: FxHashMap<*mut ffi::lua_State, Hook>,
    outer: Option<(u32, Instant)>,
}

impl<'w> Watchdog<'w> {
    pub fn arm(workshop: &'w Workshop<'w>) -> Self {
        let mut displaced = FxHashMap::default();
        each_thread(workshop, |thread| {
            // SAFETY: the thread is alive, and setting a hook neither allocates nor raises.
            unsafe {
                if let hook @ Some(_) = ffi::lua_gethook(thread) {
                    displaced.insert(
                        thread,
                        (
                            hook,
                            ffi::lua_gethookmask(thread),
                            ffi::lua_gethookcount(thread),
                        ),
                    );
                }
                ffi::lua_sethook(thread, Some(count), ffi::LUA_MASKCOUNT, INTERVAL);
            }
        });
        let outer = BUDGET.replace(Some((MOST_INSTRUCTIONS, Instant::now() + LONGEST)));
        Self {
            workshop,
            displaced,
            outer,
        }
    }
}

impl Drop for Watchdog<'_> {
    fn drop(&mut self) {
        BUDGET.set(self.outer);
        each_thread(self.workshop, |thread| {
            let (hook, mask, interval) = self.displaced.get(&thread).copied().unwrap_or_default();
            // SAFETY: as in `arm`.
            unsafe {
                if ffi::lua_gethook(thread)
                    .is_some_and(|now| std::ptr::fn_addr_eq(now, count as ffi::lua_Hook))
                {
                    ffi::lua_sethook(thread, hook, mask, interval);
                }
            }
        });
    }
}

fn each_thread(workshop: &Workshop, mut visit: impl FnMut(*mut ffi::lua_State)) {
    let tracker = workshop.tracker;
    tracker.threads(workshop.heap, |batch| {
        batch.iter().for_each(|thread| visit(thread.cast()))
    });
}

#[inline(never)]
unsafe extern "C-unwind" fn count(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
    let Some((left, deadline)) = BUDGET.get() else {
        return;
    };
    let left = if Instant::now() < deadline {
        left.saturating_sub(INTERVAL as u32)
    } else {
        0
    };
    BUDGET.set(Some((left, deadline)));
    if left == 0 {
        // SAFETY: a hook may raise an error and has free slots, and no destructor is live.
        unsafe {
            // From now on every instruction fails, so that `pcall` cannot keep the loop going.
            ffi::lua_sethook(state, Some(count), ffi::LUA_MASKCOUNT, 1);
            ffi::luaL_where(state, 0);
            ffi::lua_pushstring(state, MESSAGE.as_ptr());
            ffi::lua_concat(state, 2);
            ffi::lua_error(state);
        }
    }
}
