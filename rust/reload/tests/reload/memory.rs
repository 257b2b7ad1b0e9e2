//! Reloads and rollbacks during which each allocation fails in turn.

use std::cell::Cell;
use std::ffi::c_void;
use std::ops::Range;

use luahotfix_reload::{Failure, Reloader, Report};
use mlua::{Function, Lua, ffi};

use crate::harness::{COLLECTORS, NoFiles, driver, script};

const OLD: &str = "5 1 1 1 nil 1 nil";
const NEW: &str = "25 21 2 nil 2 2 2";

struct Allocator {
    inner: ffi::lua_Alloc,
    count: Cell<usize>,
    failing: Cell<(usize, usize)>,
}

unsafe extern "C" fn allocate(
    data: *mut c_void,
    block: *mut c_void,
    old: usize,
    new: usize,
) -> *mut c_void {
    // SAFETY: the allocator outlives the state, and Lua's own allocator takes no data.
    unsafe {
        let allocator = &*data.cast::<Allocator>();
        if new > 0 && (block.is_null() || new > old) {
            let (first, end) = allocator.failing.get();
            if (first..end).contains(&allocator.count.replace(allocator.count.get() + 1)) {
                return std::ptr::null_mut();
            }
        }
        (allocator.inner)(std::ptr::null_mut(), block, old, new)
    }
}

/// Runs `test` in a state that a host owns. `starved` fails a range of one action's allocations,
/// and says whether the action got that far.
fn with_state(
    test: impl FnOnce(&Lua, &dyn Fn(Range<usize>, &dyn Fn() -> bool) -> (bool, bool)) -> bool,
) -> bool {
    // SAFETY: the state is closed here, after every handle on it is gone.
    unsafe {
        let state = ffi::luaL_newstate();
        let inner = ffi::lua_getallocf(state, std::ptr::null_mut());
        let allocator = Allocator {
            inner,
            count: Cell::new(0),
            failing: Cell::new((0, 0)),
        };
        ffi::lua_setallocf(state, allocate, (&raw const allocator).cast_mut().cast());
        ffi::luaL_openlibs(state);
        let starved = |failing: Range<usize>, action: &dyn Fn() -> bool| {
            allocator.count.set(0);
            allocator.failing.set((failing.start, failing.end));
            let done = action();
            allocator.failing.set((0, 0));
            (done, allocator.count.get() > failing.start)
        };
        let reached = test(Lua::get_or_init_from_ptr(state), &starved);
        ffi::lua_close(state);
        reached
    }
}

type Action = fn(&Reloader, &Lua) -> Result<Report, Failure>;

fn reload(reloader: &Reloader, lua: &Lua) -> Result<Report, Failure> {
    reloader.reload(lua, &[])
}

/// Lua collects and tries once more, so it takes two failures in a row to fail one allocation.
fn fail_each_allocation(action: Action, (before, after): (&str, &str)) {
    let mut refused = 0;
    for (first, collector) in (0..).zip(COLLECTORS.iter().cycle()) {
        let reached = with_state(|lua, starved| {
            let reloader = Reloader::install(lua, NoFiles).unwrap();
            let (describe, finish): (Function, Function) = script(lua, "starved.lua")
                .call(driver(lua, collector))
                .unwrap();
            if before == NEW {
                reload(&reloader, lua).unwrap();
            }
            let (done, reached) = starved(first..first + 2, &|| action(&reloader, lua).is_ok());
            assert_eq!(
                describe.call::<String>(()).unwrap(),
                if done { after } else { before },
                "allocation {first}"
            );
            if !done {
                refused += 1;
                action(&reloader, lua).unwrap();
                assert_eq!(
                    describe.call::<String>(()).unwrap(),
                    after,
                    "after allocation {first}"
                );
            }
            finish.call::<()>(()).unwrap();
            reached
        });
        if !reached {
            break;
        }
    }
    assert!(refused > 50, "only {refused} attempts ran out of memory");
}

#[test]
fn a_reload_that_runs_out_of_memory_changes_nothing() {
    fail_each_allocation(reload, (OLD, NEW));
}

#[test]
fn a_rollback_that_runs_out_of_memory_changes_nothing() {
    fail_each_allocation(Reloader::rollback, (NEW, OLD));
}
